// Joins a demo's files into one. That is what the page compiles, and also what it downloads, so a
// program that runs here builds on a desktop too.
import type { Sources } from "./site";

const LOCAL_INCLUDE = /^\s*#\s*include\s*"([^"]+)"/;

class Joiner {
  readonly lines: string[] = [];
  private readonly seen = new Set<string>();

  constructor(
    private readonly sources: Sources,
    private readonly marksLines: boolean,
  ) {}

  /** `within` lists the files that are including this one, so that a circle cannot go on for ever. */
  add(path: string, within: string[] = []): void {
    const text = this.sources[path] ?? "";
    const isGuarded = /^#ifndef \w+\r?\n#define /m.test(text);
    if (within.includes(path) || (isGuarded && this.seen.has(path))) return;
    this.seen.add(path);
    this.mark(path, 1);
    text.split("\n").forEach((line, i) => {
      const included = this.includedBy(path, line);
      if (included) {
        this.add(included, [...within, path]);
        this.mark(path, i + 2);
      } else {
        this.lines.push(line);
      }
    });
  }

  /** #line makes the compiler's messages name the user's own file and line. */
  private mark(path: string, line: number): void {
    if (this.marksLines) this.lines.push(`#line ${line} "${path}"`);
  }

  private includedBy(path: string, line: string): string | undefined {
    const name = LOCAL_INCLUDE.exec(line)?.[1];
    const full = name && path.replace(/[^/]*$/, "") + name;
    return full && Object.hasOwn(this.sources, full) ? full : undefined;
  }
}

export function joinSources(sources: Sources, marksLines: boolean): string {
  const joiner = new Joiner(sources, marksLines);
  for (const path of Object.keys(sources)) if (path.endsWith(".c")) joiner.add(path);
  return joiner.lines.join("\n");
}
