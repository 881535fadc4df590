// The user's text. It is stored at every keystroke, so that no crash or reload can lose it.
import crc32 from "crc-32";
import { unpackPart } from "./link";
import { pack, textOf, utf8 } from "./pack";
import type { Sources } from "./site";

/** Only text, and only for files that the demo has. */
function readChanges(json: string, original: Sources): Sources {
  const entries = Object.entries(JSON.parse(json) as object);
  const isSource = (entry: [string, unknown]): entry is [string, string] =>
    Object.hasOwn(original, entry[0]) && typeof entry[1] === "string";
  if (!entries.every(isSource)) throw new Error("its code is for another demo");
  return Object.fromEntries(entries);
}

export class Draft {
  sources: Sources;
  private readonly key: string;

  /** Code from a link has a draft of its own, and so never replaces the user's earlier work. */
  private constructor(
    readonly original: Sources,
    linked: Sources,
    code?: string,
  ) {
    this.key = `kinema ${location.pathname}${code ? ` ${crc32.str(code)}` : ""}`;
    this.sources = { ...original, ...(this.readStored() ?? linked) };
  }

  /** `code` is the packed part of a link, if the page was opened by one. */
  static async open(original: Sources, code?: string): Promise<Draft> {
    const linked = code ? readChanges(textOf(await unpackPart(code, "code")), original) : {};
    return new Draft(original, linked, code);
  }

  get changes(): Sources {
    const entries = Object.entries(this.sources);
    return Object.fromEntries(entries.filter(([path, text]) => text !== this.original[path]));
  }

  get isChanged(): boolean {
    return Object.keys(this.changes).length > 0;
  }

  packed(): Promise<string> {
    return pack(utf8(JSON.stringify(this.changes)));
  }

  /** False if the browser will not store it. */
  write(path: string, text: string): boolean {
    this.sources[path] = text;
    try {
      localStorage.setItem(this.key, JSON.stringify(this.changes));
      return true;
    } catch {
      return false;
    }
  }

  /** Two tabs of one demo share the draft. Otherwise each would overwrite the other's work. */
  onChangeElsewhere(listener: () => void): void {
    addEventListener("storage", ({ key }) => {
      const changes = key === this.key && this.readStored();
      if (!changes) return;
      this.sources = { ...this.original, ...changes };
      listener();
    });
  }

  private readStored(): Sources | undefined {
    try {
      const json = localStorage.getItem(this.key);
      return json === null ? undefined : (JSON.parse(json) as Sources);
    } catch {
      return undefined; // storage is switched off
    }
  }
}
