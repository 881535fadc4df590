// Which program the page runs: the demo as it came, or the user's own. Also what to do when one
// crashes or never answers.
import { type Address, presentMemory, startOfMemory } from "./address";
import { CodePanel } from "./code";
import { byId } from "./dom";
import { Draft } from "./draft";
import { Refusal } from "./engine";
import { startOf } from "./link";
import { unpack } from "./pack";
import { isEmbedded, openPanel, showPanel } from "./panels";
import { attempt, clearProblem, reasonOf, type Remedies, showProblem } from "./problems";
import type { Bytes, Flag } from "./protocol";
import type { Session, Start } from "./session";

/** A call that takes longer may be an endless loop, so the user is offered a way out. */
const PATIENCE_SECONDS = 2;

/** Browsers word these differently, and none for a beginner. */
function inPlainWords(crash: string): string {
  if (/out of bounds/i.test(crash))
    return "it used memory that is not its own. Look for an index past the end of an array, a bad pointer, or a function that calls itself for ever";
  if (/stack|recursion/i.test(crash)) return "a function called itself too many times";
  if (/by zero/i.test(crash)) return "it divided a whole number by zero";
  if (/unreachable/i.test(crash))
    return "it called abort, failed an assert, or did something that C leaves undefined";
  if (/null function|signature/i.test(crash)) return "it called a function through a bad pointer";
  return crash;
}

export class Programs {
  private readonly code: CodePanel;
  private program: Bytes;
  /** The run that a link or a reload holds for edited code, until that code has been compiled. */
  private awaited?: Start;
  private isWarning = false;

  private constructor(
    private readonly session: Session,
    private readonly address: Address,
    private readonly original: Bytes,
    private readonly draft: Draft,
  ) {
    this.program = original;
    this.code = new CodePanel(session, draft, (program, ownCode) => {
      address.setOwnCode(ownCode);
      return this.restart(program, address.flags);
    });
    session.on("stopped", (crash) => this.offerRestart(crash));
    for (const id of ["pause", "restart"])
      byId(id).addEventListener("click", () => void (session.hasStopped && this.startAgain()));
    setInterval(() => this.watch(), 250);
  }

  /** A link with bad code still opens the demo, with the user's own draft. */
  static async start(session: Session, address: Address): Promise<Programs> {
    const code = address.linkedCode;
    let trouble: unknown;
    const draft = await Draft.open(code).catch((error: unknown) => {
      trouble = error;
      return Draft.open();
    });
    const programs = new Programs(session, address, await unpack(kinemaDemo.program), draft);
    const arrival = programs.arrive(code !== undefined && !trouble).then(() => {
      if (trouble) showProblem(`This link cannot be opened: ${reasonOf(trouble)}`);
    });
    attempt(arrival);
    return programs;
  }

  /** Edits go into a link if they are running or in sight, and not if they lie forgotten. */
  async packedCode(): Promise<string | undefined> {
    const isMeant = this.address.isEdited || openPanel() === "code";
    return isMeant && this.draft.isChanged ? this.draft.packed() : undefined;
  }

  private async arrive(hasLinkedCode: boolean): Promise<void> {
    const memory = presentMemory();
    this.address.isFrozen = memory?.isEdited ?? false;
    await this.session.load(this.original);
    // A run of edited code may well have settings that the original lacks, which is no fault.
    const complaint = await this.address.arrive();
    if (memory?.isEdited) {
      this.awaited = startOfMemory(memory);
      showPanel("code");
      attempt(this.code.run());
    } else if (hasLinkedCode) {
      this.awaited = await startOf(location.hash).catch(() => undefined);
      this.offerLinkedCode();
    } else if (complaint && this.draft.isChanged) {
      this.awaited = await startOf(location.hash).catch(() => undefined);
      const run = (): void => attempt(this.code.run());
      showProblem(complaint, { "Try it with my edited code": run, Close: clearProblem });
    } else if (complaint) {
      showProblem(complaint);
    }
  }

  private offerLinkedCode(): void {
    const edits = this.draft.isAsReceived
      ? ""
      : " Your own edits to it are back; Revert drops them.";
    if (!isEmbedded) showPanel("code");
    showProblem(`Changed code has come with this page, and is not running yet.${edits}`, {
      "Run the changed code": () => attempt(this.code.run()),
      Close: clearProblem,
    });
  }

  private async restart(program: Bytes, flags: Flag[]): Promise<void> {
    const awaited = this.awaited;
    clearProblem();
    this.program = program;
    this.awaited = undefined;
    this.address.isEdited = program !== this.original;
    this.address.isFrozen = false;
    await this.session.load(program);
    if (awaited && (await this.opens(awaited))) return this.address.remember();
    await this.openWithMost(flags);
    await this.address.rewrite();
  }

  private async opens(start: Start): Promise<boolean> {
    try {
      await this.address.open(start);
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }

  /** The settings stay as they were, apart from any that the new code no longer takes. */
  private async openWithMost(flags: Flag[]): Promise<void> {
    if (await this.opens({ flags })) return;
    const kept: Flag[] = [];
    await this.address.open({ flags: kept }).catch((error: unknown) => {
      if (error instanceof Refusal) this.session.stop(error.message);
    });
    for (const flag of flags) if (await this.opens({ flags: [...kept, flag] })) kept.push(flag);
  }

  private startAgain(): void {
    attempt(this.restart(this.program, this.address.flags));
  }

  private offerRestart(crash?: string): void {
    const remedies: Remedies = {
      "Start again": () => this.startAgain(),
      [this.address.isEdited ? "Run the original" : "Start with the defaults"]: () => {
        this.code.noteOriginalIsRunning();
        this.address.forget();
        attempt(this.restart(this.original, []));
      },
    };
    const what = crash ? `The demo cannot go on: ${inPlainWords(crash)}.` : "The demo is stopped.";
    this.isWarning = false;
    showProblem(this.address.isEdited ? `${what} Your text is safe.` : what, remedies);
  }

  private watch(): void {
    const isStuck = this.session.busySeconds > PATIENCE_SECONDS;
    if (isStuck === this.isWarning) return;
    this.isWarning = isStuck;
    const doubt = this.address.isEdited ? " Does your code have an endless loop?" : "";
    if (isStuck)
      showProblem(`The demo is taking long.${doubt}`, { Stop: () => this.session.stop() });
    else clearProblem();
  }
}
