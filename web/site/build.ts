// Makes build/web/ from the WebAssembly in build/wasm/, the native demos, and the manual.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";
import type { Bytes } from "../page/protocol";
import type { DemoData } from "../page/site";
import { packCompiler } from "./compiler";
import { demoPage } from "./demo-page";
import { type Demo, drawThumbnail, programOf, readDemos, readTemplate } from "./demos";
import { fromManifest, readText, ROOT, SITE, WEB } from "./folders";
import { LOGO, type Page, wholePage } from "./frame";
import { galleryPage } from "./gallery-page";
import { Manual } from "./manual";
import { noticesPage, packSource } from "./notices-page";

/** The packages from npm that have gone into a script. */
const shipped = new Set<string>();

/** Scripts are plain ones and not modules, since only those load straight from the disk. */
async function bundle(entry: string, constants: Record<string, unknown> = {}): Promise<string> {
  const values = Object.entries(constants).map(([name, v]) => [name, JSON.stringify(v)] as const);
  const { outputFiles, metafile } = await build({
    entryPoints: [join(WEB, entry)],
    define: { ...Object.fromEntries(values), "import.meta.url": "location.href" },
    external: ["node:*"],
    target: ["chrome105", "firefox121", "safari16.4"],
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
  for (const path of Object.keys(metafile.inputs)) {
    const name = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1];
    if (name) shipped.add(name);
  }
  return outputFiles[0]?.text ?? "";
}

function write(name: string, text: string): void {
  writeFileSync(join(SITE, name), text);
}

/** As page/pack.ts does. A program travels inside a script, which even a page on the disk may load. */
function packed(program: Bytes): string {
  return deflateSync(program, { level: 9 }).toString("base64url");
}

function dataOf({ name, program, sources }: Demo): string {
  const data: DemoData = { name, program: packed(program), sources };
  return `const kinemaDemo = ${JSON.stringify(data)};`;
}

function versionQueryOf(contents: (Uint8Array | string)[]): string {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  for (const folder of ["page", "style"])
    for (const file of readdirSync(join(WEB, folder)))
      hash.update(readFileSync(join(WEB, folder, file)));
  hash.update(readText(WEB, "package-lock.json"));
  return `?v=${hash.digest("hex").slice(0, 8)}`;
}

async function writeScripts(
  demos: Demo[],
  versionQuery: string,
  compilerBytes: number,
): Promise<void> {
  const forPages = {
    DEMO_NAMES: demos.map(({ name }) => name),
    VERSION_QUERY: versionQuery,
    ENGINE_WORKER: await bundle("page/engine-worker.ts"),
  };
  const forCompiler = {
    COMPILER_BYTES: compilerBytes,
    COMPILE_FLAGS: fromManifest("compile").flat(),
    LINK_FLAGS: fromManifest("link").flat(),
  };
  const forEditor = { HEADER_TEXT: readText(ROOT, "common/kinema.h") };
  write("page.js", await bundle("page/demo.ts", forPages));
  write("gallery.js", await bundle("page/gallery.ts", forPages));
  write("editor.js", await bundle("page/editor.ts", forEditor));
  write("compiler/worker.js", await bundle("page/compiler-worker.ts", forCompiler));
  write("style.css", await bundle("style/style.css"));
}

async function main(): Promise<void> {
  const demos = await readDemos();
  const all = [...demos, await readTemplate()];
  const manual = new Manual(demos);
  rmSync(SITE, { recursive: true, force: true });
  for (const folder of ["pictures", "programs"]) mkdirSync(join(SITE, folder), { recursive: true });

  const compiler = packCompiler();
  const programs = new Map(all.map((demo) => [`programs/${demo.name}.js`, dataOf(demo)]));
  programs.set("programs/explain.js", `const kinemaExplain = "${packed(programOf("explain"))}";`);
  for (const [name, text] of programs) write(name, text);
  const versionQuery = versionQueryOf([...compiler.contents, ...programs.values()]);
  await writeScripts(all, versionQuery, compiler.bytes);

  const writePage = (name: string, page: Page): void =>
    write(`${name}.html`, wholePage(page, versionQuery));
  for (const demo of all) writePage(demo.name, demoPage(demo, manual));
  for (const demo of demos)
    drawThumbnail(demo, manual.moment(demo), join(SITE, "pictures", `${demo.name}.png`));
  writePage("index", galleryPage(manual));
  writePage("notices", noticesPage([...shipped].sort()));
  write("logo.svg", LOGO.text);
  packSource();
}

await main();
