// The Code panel: the editor, the buttons round it, and what the compiler and the program print.
import { Compiler, type Mark, marksOf } from "./compiler";
import { button, byId, decorate, download, loadScript, make, setText } from "./dom";
import type { Draft } from "./draft";
import type { Editor } from "./editor";
import { joinSources } from "./one-file";
import { openPanel, showPanel } from "./panels";
import { attempt, showProblem } from "./problems";
import type { Bytes } from "./protocol";
import type { Session } from "./session";

/** Characters of what the program has printed. */
const LONGEST_LOG = 20_000;

/** The linker names files that the user has never seen. */
function inPlainWords(messages: string): string {
  if (messages.includes("undefined symbol: kn_demo"))
    return "There is no kn_demo. A demo has no main(): it ends with that descriptor, as the original does.";
  return messages.replace(
    /^wasm-ld: error: \S+ undefined symbol: (\w+)/gm,
    "error: $1 is used, but never defined",
  );
}

export class CodePanel {
  private editor?: Editor;
  private loading?: Promise<Editor>;
  private readonly compiler = new Compiler((percent) => this.showProgress(percent));
  /** The joined text of the program that is running. */
  private running: string;
  /** And that of the last one that did not compile. */
  private refused = "";
  private log = "";

  /** `start` puts a new program in place of the running one. `ownCode` is the user's part, packed. */
  constructor(
    private readonly session: Session,
    private readonly draft: Draft,
    private readonly start: (program: Bytes, ownCode?: string) => Promise<void>,
  ) {
    this.running = joinSources(kinemaDemo.sources, true);
    byId("run").onclick = () => attempt(this.run());
    byId("stop").onclick = () => (this.compiler.isBusy ? this.compiler.stop() : session.stop());
    session.on("printed", (text) => this.print(text));
    byId("download").onclick = () => this.download();
    byId("revert").onclick = () => this.revert();
    byId<HTMLSelectElement>("file").onchange = () =>
      this.editor?.show(byId<HTMLSelectElement>("file").value);
    draft.onChangeElsewhere(() => {
      for (const [path, text] of Object.entries(draft.sources)) this.editor?.replace(path, text);
    });

    const loadIfShown = (): void => void (openPanel() === "code" && attempt(this.loadEditor()));
    document.body.addEventListener("panel", loadIfShown);
    loadIfShown();
    this.showState();
  }

  async run(): Promise<void> {
    if (this.compiler.isBusy) return;
    const text = joinSources(this.draft.sources, true);
    const ownCode = this.draft.isAsReceived ? undefined : this.draft.packed();
    this.showProgress(100);
    try {
      const { messages, program } = await this.compiler.build(text);
      await this.showMessages(inPlainWords(messages), !program);
      this.refused = program ? "" : text;
      if (!program) return;
      this.running = text;
      this.clearLog();
      attempt(this.start(program, await ownCode));
    } finally {
      byId("progress").hidden = true;
      this.session.rest(false);
      this.showState();
    }
  }

  /** The page has gone back to the demo as it came. */
  noteOriginalIsRunning(): void {
    this.running = joinSources(kinemaDemo.sources, true);
    this.showState();
  }

  private print(text: string): void {
    const log = byId("printed");
    this.log = (this.log + text).slice(-LONGEST_LOG);
    setText(log, this.log);
    if (openPanel() === "code") log.scrollTop = log.scrollHeight;
  }

  private clearLog(): void {
    this.log = "";
    this.print("");
  }

  private loadEditor(): Promise<Editor> {
    this.loading ??= loadScript(`editor.js${VERSION_QUERY}`).then(
      () => this.makeEditor(),
      (error: unknown) => {
        this.loading = undefined;
        throw error;
      },
    );
    return this.loading;
  }

  private makeEditor(): Editor {
    const editor = new KinemaEditor(byId("editor"), this.draft.sources, {
      changed: (path, text) => this.keep(path, text),
      run: () => attempt(this.run()),
    });
    byId("file").replaceChildren(...editor.paths.map((path) => make("option", {}, path)));
    this.editor = editor;
    this.showFile(Object.keys(this.draft.changes)[0] ?? editor.paths[0] ?? "");
    return editor;
  }

  private showFile(path: string): void {
    byId<HTMLSelectElement>("file").value = path;
    this.editor?.show(path);
  }

  private keep(path: string, text: string): void {
    if (!this.draft.write(path, text))
      showProblem("This browser will not store your edits. Download them before you leave.");
    this.showState();
  }

  private showState(): void {
    if (this.compiler.isBusy) return;
    setText(byId("code-state"), this.describeState());
    byId("code-tab").classList.toggle("changed", this.draft.isChanged);
  }

  private describeState(): string {
    const text = joinSources(this.draft.sources, true);
    if (text === this.refused)
      return "It did not compile, so the demo from before is still running.";
    if (text !== this.running) return "This text is not running yet.";
    if (this.draft.isChanged) return "Your changes have been compiled.";
    return "Change anything, and press Run or Ctrl+Enter.";
  }

  private showProgress(percent: number): void {
    const bar = byId<HTMLProgressElement>("progress");
    bar.value = percent;
    bar.hidden = percent >= 100;
    this.session.rest(bar.hidden);
    const fetching = "Fetching the compiler. It is 24 MB, and is needed only once.";
    setText(byId("code-state"), bar.hidden ? "Compiling…" : fetching);
  }

  private goTo(mark: Mark): void {
    if (!this.editor?.paths.includes(mark.path)) return;
    this.showFile(mark.path);
    this.editor.goTo(mark);
  }

  /** Each place in the compiler's messages becomes a button that goes there. */
  private async showMessages(messages: string, hasFailed: boolean): Promise<void> {
    const placeButton = (place: string): Node =>
      button(place, () => marksOf(`${place}: error: `).forEach((mark) => this.goTo(mark)));
    byId("messages").replaceChildren(...decorate(messages, /^(\S+:\d+:\d+)(?=: )/m, placeButton));
    if (hasFailed) showPanel("code");
    if (openPanel() !== "code" && !this.editor) return;
    const marks = marksOf(messages);
    (await this.loadEditor()).mark(marks);
    const firstError = marks.find((mark) => mark.severity === "error");
    if (firstError) this.goTo(firstError);
  }

  private download(): void {
    const text = joinSources(this.draft.sources, false);
    download(`${kinemaDemo.name}.c`, new Blob([text], { type: "text/x-c" }));
  }

  private revert(): void {
    const path = this.editor?.path ?? "";
    const original = this.draft.received[path];
    if (original === undefined || original === this.draft.sources[path]) return;
    if (confirm(`Put back the original ${path}? Until you leave the page, Ctrl+Z undoes that.`))
      this.editor?.replace(path, original);
  }
}
