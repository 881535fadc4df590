// Where things are, and what the WebAssembly build has made.
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const WEB = resolve(dirname(fileURLToPath(import.meta.url)), "..");
export const ROOT = dirname(WEB);
export const BUILD = resolve(process.env["KINEMA_BUILD"] ?? join(ROOT, "build"));
export const WASM = join(BUILD, "wasm");
export const SITE = join(BUILD, "web");

export function readText(...path: string[]): string {
  return readFileSync(join(...path), "utf8");
}

/** The lists of one kind that web/CMakeLists.txt wrote, from lines such as "demo|orbit;orbit.c". */
export function fromManifest(kind: "compile" | "link" | "demo" | "lessons"): string[][] {
  const lines = readText(WASM, "manifest.txt").split("\n");
  const wanted = lines.filter((line) => line.startsWith(`${kind}|`));
  return wanted.map((line) => line.slice(kind.length + 1).split(";"));
}
