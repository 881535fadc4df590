// All that is known of each demo: its program, its descriptor, its source and its picture.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import type { Bytes, Description } from "../page/protocol";
import { Sandbox } from "../page/sandbox";
import type { Sources } from "../page/site";
import { BUILD, fromManifest, readText, ROOT, WASM } from "./folders";

export interface Demo {
  name: string;
  description: Description;
  program: Bytes;
  sources: Sources;
}

export function programOf(name: string): Bytes {
  return new Uint8Array(readFileSync(join(WASM, "bin", `${name}.wasm`)));
}

/** The C files, and then the headers that they include. */
function readSources(folder: string, files: string[]): Sources {
  const sources: Sources = {};
  const paths = new Set(files);
  for (const path of paths) {
    const text = (sources[path] = readText(folder, path));
    for (const [, name = ""] of text.matchAll(/^#include "(.*)"/gm)) {
      const header = posix.join(dirname(path), name);
      if (existsSync(join(folder, header))) paths.add(header);
    }
  }
  return sources;
}

async function readDemo(name: string, folder: string, files: string[]): Promise<Demo> {
  const program = programOf(name);
  const sandbox = new Sandbox();
  await sandbox.load(program);
  const description = sandbox.call("describe").data;
  if ("error" in description) throw new Error(`${name}: ${String(description.error)}`);
  return { name, description, program, sources: readSources(folder, files) };
}

export function readDemos(): Promise<Demo[]> {
  const folder = join(ROOT, "demos");
  return Promise.all(
    fromManifest("demo").map(([name = "", ...rest]) => readDemo(name, folder, rest)),
  );
}

export function readTemplate(): Promise<Demo> {
  return readDemo("template", join(ROOT, "demos/template"), ["template.c"]);
}

/** The native demo draws the moment that its page in the manual shows, or else its sixth second. */
export function drawThumbnail(demo: Demo, moment: string | undefined, file: string): void {
  const when = moment ? ["--load", moment] : ["--time", String(6 * demo.description.speed)];
  const hasTrail = demo.description.overlays.some(({ label }) => label === "trail");
  const look = ["--size", "640x440", "--plot", "none", "--show", hasTrail ? "trail" : "none"];
  const flags = [...when, ...look, "--screenshot", file];
  execFileSync(join(BUILD, "bin", demo.name), flags, { stdio: "pipe" });
}
