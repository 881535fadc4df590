// CodeMirror, set up for C. It is a script of its own, which is fetched when the code is first shown.
import { indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, Prec, type Text, type TransactionSpec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { Mark } from "./compiler";
import type { Sources } from "./site";

/** The text of kinema.h, which is shown beside the demo's files, to be read. */
declare const HEADER_TEXT: string;
const HEADER = "kinema.h";

export interface EditorListener {
  changed(path: string, text: string): void;
  run(): void;
}

function diagnosticOf(text: Text, { line, column, severity, message }: Mark): Diagnostic {
  const { from, to } = text.line(Math.max(1, Math.min(line, text.lines)));
  return { from: Math.max(from, Math.min(from + column - 1, to - 1)), to, severity, message };
}

export class Editor {
  /** Each file keeps its own cursor and its own history of undo. */
  private readonly states = new Map<string, EditorState>();
  private readonly view: EditorView;
  path = "";

  constructor(
    parent: HTMLElement,
    sources: Sources,
    private readonly listener: EditorListener,
  ) {
    for (const [path, text] of Object.entries({ ...sources, [HEADER]: HEADER_TEXT }))
      this.states.set(path, this.newState(path, text));
    this.view = new EditorView({ parent });
  }

  get paths(): string[] {
    return [...this.states.keys()];
  }

  show(path: string): void {
    if (this.path) this.states.set(this.path, this.view.state);
    const state = this.states.get(path);
    if (!state || path === this.path) return;
    this.path = path;
    this.view.setState(state);
    this.view.dispatch({ scrollIntoView: true });
  }

  /** As one change, which Undo takes back. */
  replace(path: string, text: string): void {
    this.update(path, ({ doc }) =>
      doc.toString() === text ? {} : { changes: { from: 0, to: doc.length, insert: text } },
    );
  }

  mark(marks: Mark[]): void {
    for (const path of this.paths)
      this.update(path, (state) => {
        const own = marks.filter((mark) => mark.path === path);
        return setDiagnostics(
          state,
          own.map((mark) => diagnosticOf(state.doc, mark)),
        );
      });
  }

  /** Puts the cursor on a mark in the file that is shown. */
  goTo(mark: Mark): void {
    const anchor = diagnosticOf(this.view.state.doc, mark).from;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.view.dispatch({ selection: { anchor }, effects });
  }

  private update(path: string, change: (state: EditorState) => TransactionSpec): void {
    const state = this.states.get(path);
    if (path === this.path) this.view.dispatch(change(this.view.state));
    else if (state) this.states.set(path, state.update(change(state)).state);
  }

  private newState(path: string, doc: string): EditorState {
    const run = (): boolean => {
      this.listener.run();
      return true;
    };
    const extensions = [
      Prec.highest(keymap.of(["Mod-Enter", "Mod-s"].map((key) => ({ key, run })))),
      basicSetup,
      keymap.of([indentWithTab]),
      indentUnit.of("    "),
      cpp(),
      syntaxHighlighting(classHighlighter), // code.css gives the colours, light and dark
      lintGutter(),
      EditorState.readOnly.of(path === HEADER),
      EditorView.contentAttributes.of({ "aria-label": `The text of ${path}` }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) this.listener.changed(path, state.doc.toString());
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}

declare global {
  var KinemaEditor: typeof Editor;
}
globalThis.KinemaEditor = Editor;
