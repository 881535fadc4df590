// Keeps the address and the browser's history in step with the run.
//
// The address holds the settings and the view, as flags that a person can read. The whole run, with
// its input and its step, is stored beside it in the history, so that Reload and Back bring it back.
// Edited code that is running comes last in the address, so that a copy of it is a true link.
import { Refusal, Stopped } from "./engine";
import { hashOf, partOf, startOf } from "./link";
import { attempt, clearProblem, reasonOf, showProblem } from "./problems";
import { type Bytes, fileOf, type Flag } from "./protocol";
import type { Session, Start } from "./session";

/** Safari allows 100 changes to the history in 30 seconds. */
const SOONEST_MS = 350;
const WHILE_PLAYING_MS = 1000;
/** Firefox stores at most 16 MB in an entry. */
const LARGEST_MEMORY = 15 << 20;

/** What an entry of the history holds. */
export interface Memory {
  scene: Bytes;
  isPlaying: boolean;
  isEdited: boolean;
  /** The code that came with the page. The address may since have got the user's own. */
  linkedCode?: string | undefined;
}

export function presentMemory(): Memory | undefined {
  return (history.state as Memory | null) ?? undefined;
}

function linkedCodeOfEntry(): string | undefined {
  const memory = presentMemory();
  return memory ? memory.linkedCode : partOf(location.hash, "code");
}

export function startOfMemory({ scene, isPlaying }: Memory): Start {
  return { flags: [], scene: { text: scene, name: "the last run" }, playsOn: isPlaying };
}

/** The demo words its complaints for a command line. */
function inLinkWords(reason: string): string {
  return reason
    .replace(/--help lists them all|--help lists what does/, "the Settings panel has their names")
    .replace(/there is no file ('.*'), nor a built-in scene/, "there is no lesson $1")
    .replace("unknown flag", "there is no setting")
    .replace(/(^|[ '])--(?=[a-z])/g, "$1");
}

export class Address {
  /** The flags that start with the present settings. */
  flags: Flag[] = [];
  /** Whether the running program is the user's own. */
  isEdited = false;
  /** The code that came with the page, packed. */
  readonly linkedCode = linkedCodeOfEntry();
  /** While edited code is on its way, the history must keep the run that belongs to it. */
  isFrozen = false;

  /** The user's changes as of the last Run, packed. */
  private ownCode: string | undefined;
  /** The flags when the address was last written. One that was typed stays until they change. */
  private written?: string;
  /** Moves through the history. While one is under way, the run and the entry do not belong together. */
  private readonly moves = { begun: 0, ended: 0 };
  private storedAt = -Infinity;
  private timer?: number;

  constructor(private readonly session: Session) {
    addEventListener("popstate", () => {
      if (session.isRunning && [this.linkedCode, this.code].includes(linkedCodeOfEntry()))
        attempt(this.arrive().then((complaint) => complaint && showProblem(complaint)));
      else location.reload();
    });
    addEventListener("click", (event) => this.followLink(event));
    session.on("changed", () => this.rememberIn(SOONEST_MS));
    session.on("status", ({ paused }) => void (paused || this.rememberIn(WHILE_PLAYING_MS)));
  }

  /** Opens what the present entry of the history holds. If it cannot, the defaults run, and the
   * result says why. */
  arrive(): Promise<string | undefined> {
    return this.move(() => this.openEntry());
  }

  private move<T>(work: () => Promise<T>): Promise<T> {
    this.moves.begun++;
    return work().finally(() => this.moves.ended++);
  }

  private async openEntry(): Promise<string | undefined> {
    const memory = presentMemory();
    clearProblem();
    try {
      await this.open(memory ? startOfMemory(memory) : await startOf(location.hash));
      return undefined;
    } catch (error) {
      if (error instanceof Stopped) throw error;
      await this.open({ flags: [] });
      const what = partOf(location.hash, "file") ? "file" : "link";
      return `This ${what} cannot be opened: ${inLinkWords(reasonOf(error))}`;
    }
  }

  /** Opens a scene as a new entry of the history, so that Back returns to the run before it. */
  async goTo(start: Start): Promise<void> {
    await this.remember();
    await this.move(async () => {
      await this.open(start).catch((error: unknown) => {
        const isForFlags = error instanceof Refusal && !start.scene;
        throw isForFlags ? new Error(inLinkWords(error.message)) : error;
      });
      history.pushState(null, "", this.addressOf(start.scene ? this.flags : start.flags));
    });
    clearProblem();
    await this.remember();
  }

  /** Someone who has asked for less motion gets a still picture, until they press Play. */
  async open(start: Start): Promise<void> {
    await this.session.open(start);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) await this.session.ask("hold");
    this.flags = (await this.session.ask("address")).data.flags;
    this.written = hashOf(this.flags);
  }

  /** Writes the address anew, for a run that may no longer be the one that it names. */
  rewrite(): Promise<void> {
    this.written = undefined;
    return this.remember();
  }

  /** It is written at once, since code that crashes at its start is worth sending to a teacher. */
  setOwnCode(code: string | undefined): void {
    this.ownCode = code;
    if (!this.holdsCode) history.replaceState(history.state, "", this.addressOf(this.flags));
  }

  /** Drops a run that could not go on, so that a reload does not go back to it. */
  forget(): void {
    this.ownCode = undefined;
    history.replaceState(null, "", this.addressOf([]));
  }

  private get code(): string | undefined {
    return this.ownCode ?? this.linkedCode;
  }

  private get holdsCode(): boolean {
    return partOf(location.hash, "code") === this.code;
  }

  private addressOf(flags: Flag[]): string {
    const { code } = this;
    return location.pathname + location.search + hashOf(code ? [...flags, ["code", code]] : flags);
  }

  /** A link to this same demo keeps the page as it is, with any edited code. */
  private followLink(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const isPlainClick = !(event.ctrlKey || event.metaKey || event.shiftKey);
    if (!link || link.target || !isPlainClick || !this.session.isRunning) return;
    if (!link.getAttribute("href")?.startsWith("#")) return;
    event.preventDefault();
    attempt(startOf(link.hash).then((start) => this.goTo(start)));
  }

  private rememberIn(gap: number): void {
    const wait = this.storedAt + gap - performance.now();
    if (this.timer !== undefined && gap > SOONEST_MS) return;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => attempt(this.remember()), Math.max(0, wait));
  }

  async remember(): Promise<void> {
    const movesBefore = this.moves.ended;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.storedAt = performance.now();
    if (!this.session.isRunning) return;
    const [address, recording] = await Promise.all([
      this.session.ask("address"),
      this.session.ask("recording", true),
    ]);
    // A very long recording is slow to write, so each megabyte adds a second to the wait.
    this.storedAt += fileOf(recording).length / 1000;
    if (this.moves.begun !== movesBefore) return;
    this.flags = address.data.flags;
    const hasChanged = hashOf(this.flags) !== this.written;
    if (this.isFrozen && !hasChanged) return;
    this.isFrozen = false;
    this.written = hashOf(this.flags);
    const { isPlaying } = recording.data;
    const { isEdited, linkedCode } = this;
    const memory: Memory = { scene: fileOf(recording), isPlaying, isEdited, linkedCode };
    const state = memory.scene.length < LARGEST_MEMORY ? memory : null;
    const isStale = hasChanged || !this.holdsCode;
    history.replaceState(state, "", isStale ? this.addressOf(this.flags) : undefined);
  }
}
