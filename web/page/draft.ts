// The user's text. It is stored at every keystroke, so that no crash or reload can lose it.
import crc32 from "crc-32";
import { unpackPart } from "./link";
import { pack, textOf, utf8 } from "./pack";
import type { Sources } from "./site";

/** One host may have several copies of the site, each in its own folder. */
const KEY_START = `kinema ${location.pathname.replace(/[^/]*$/, "")} `;

export interface Stored {
  demo: string;
  /** The page that opens it. */
  address: string;
  isFromLink: boolean;
  time: number;
  /** The files that differ from the demo's own. */
  changes: Sources;
}

function readStored(key: string): Stored | undefined {
  try {
    return (JSON.parse(localStorage.getItem(key) ?? "null") as Stored | null) ?? undefined;
  } catch {
    return undefined; // storage is switched off
  }
}

/** The latest comes first. */
export function listDrafts(): Stored[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY_START));
    const drafts = keys.flatMap((key) => readStored(key) ?? []);
    return drafts.filter((d) => Object.keys(d.changes).length > 0).sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

/** Only text, and only for files that the demo has. */
function readChanges(json: string): Sources {
  const entries = Object.entries(JSON.parse(json) as object);
  const isSource = (entry: [string, unknown]): entry is [string, string] =>
    Object.hasOwn(kinemaDemo.sources, entry[0]) && typeof entry[1] === "string";
  if (!entries.every(isSource)) throw new Error("its code is for another demo");
  return Object.fromEntries(entries);
}

export class Draft {
  sources: Sources;
  /** The text before the user changed it: the demo's own, or that of a link. */
  readonly received: Sources;
  private readonly key: string;

  /** Code from a link has a draft of its own, and so never replaces the user's earlier work. */
  private constructor(
    linked: Sources,
    private readonly code?: string,
  ) {
    this.key = `${KEY_START}${kinemaDemo.name}${code ? ` ${crc32.str(code)}` : ""}`;
    this.received = { ...kinemaDemo.sources, ...linked };
    this.sources = { ...kinemaDemo.sources, ...(readStored(this.key)?.changes ?? linked) };
  }

  /** `code` is the packed part of a link, if the page was opened by one. */
  static async open(code?: string): Promise<Draft> {
    return new Draft(code ? readChanges(textOf(await unpackPart(code, "code"))) : {}, code);
  }

  get changes(): Sources {
    const entries = Object.entries(this.sources);
    return Object.fromEntries(entries.filter(([path, text]) => text !== kinemaDemo.sources[path]));
  }

  get isChanged(): boolean {
    return Object.keys(this.changes).length > 0;
  }

  get isAsReceived(): boolean {
    return Object.entries(this.sources).every(([path, text]) => text === this.received[path]);
  }

  packed(): Promise<string> {
    return pack(utf8(JSON.stringify(this.changes)));
  }

  /** False if the browser will not store it. */
  write(path: string, text: string): boolean {
    // Text that came from another tab must not go back there, where it may be out of date by now.
    if (text === this.sources[path]) return true;
    this.sources[path] = text;
    const { name } = kinemaDemo;
    const stored: Stored = {
      demo: name,
      address: `${name}.html${this.code ? `#code=${this.code}` : ""}`,
      isFromLink: !!this.code,
      time: Date.now(),
      changes: this.changes,
    };
    try {
      localStorage.setItem(this.key, JSON.stringify(stored));
      return true;
    } catch {
      return false;
    }
  }

  /** Two tabs of one demo share the draft. Otherwise each would overwrite the other's work. */
  onChangeElsewhere(listener: () => void): void {
    addEventListener("storage", ({ key }) => {
      const stored = key === this.key && readStored(key);
      if (!stored) return;
      this.sources = { ...kinemaDemo.sources, ...stored.changes };
      listener();
    });
  }
}
