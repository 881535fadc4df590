// Packs the compiler that runs in the page, with the headers and libraries that a demo needs.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createTar, parseTar, type TarFileInput } from "nanotar";
import { BUILD, fromManifest, readText, ROOT, SITE, WASM, WEB } from "./folders";

const CLANG = join(WEB, "node_modules/@yowasp/clang");
const MODULES = ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"];
const RESOURCES = "llvm-resources.tar";

function whereClangFinds(flag: string): string {
  return execFileSync("clang", ["--target=wasm32-wasi", flag], { encoding: "utf8" }).trim();
}

/** A file, or a folder and all that is in it, under another name. */
function entriesOf(path: string, name: string): TarFileInput[] {
  if (!statSync(path).isDirectory()) return [{ name, data: readFileSync(path) }];
  const inside = readdirSync(path).filter((entry) => entry !== "c++");
  return [{ name }, ...inside.flatMap((entry) => entriesOf(join(path, entry), `${name}/${entry}`))];
}

/** The compiler sees these files under /usr. Of its own it keeps only the headers of plain C. The C
 * library is the one that the site's demos have, so an unchanged demo gives the same numbers. */
function packResources(): Uint8Array {
  const isPlainHeader = /^include\/(__)?(std|float|limits|inttypes|iso646|tgmath|wasm_simd)[^/]*$/;
  const own = parseTar(new Uint8Array(readFileSync(join(CLANG, "gen", RESOURCES))));
  const ours = {
    "include/wasm32-wasip1": "/usr/include/wasm32-wasi",
    "include/kinema.h": join(ROOT, "common/kinema.h"),
    "include/fftw3.h": join(BUILD, "sources/fftw3/api/fftw3.h"),
    lib: join(WASM, "lib"),
    "lib/libc.a": "/usr/lib/wasm32-wasi/libc.a",
    "lib/crt1-reactor.o": "/usr/lib/wasm32-wasi/crt1-reactor.o",
    "lib/libbuiltins.a": whereClangFinds("-print-libgcc-file-name"),
  };
  const entries = [
    { name: "include" },
    ...own.filter(({ name }) => isPlainHeader.test(name)).map(({ name, data }) => ({ name, data })),
    ...Object.entries(ours).flatMap(([name, path]) => entriesOf(path, name)),
    ...fromManifest("lessons").flatMap(([demo, path = ""]) =>
      entriesOf(path, `lib/${demo}-lessons.o`),
    ),
  ];
  return createTar(entries, { attrs: { mtime: 0 } });
}

/** Packing Clang takes some seconds, so it is done once for each version. */
function packModule(name: string, version: string): Buffer {
  const kept = join(WASM, `${name}-${version}.gz`);
  if (!existsSync(kept)) writeFileSync(kept, gzipSync(readFileSync(join(CLANG, "gen", name))));
  return readFileSync(kept);
}

export interface PackedCompiler {
  /** Of all its files, once they are unpacked. */
  bytes: number;
  /** What changes whenever one of them does. */
  contents: (Uint8Array | string)[];
}

export function packCompiler(): PackedCompiler {
  const folder = join(SITE, "compiler");
  const { version } = JSON.parse(readText(CLANG, "package.json")) as { version: string };
  const resources = packResources();
  let bytes = resources.length;
  mkdirSync(folder);
  writeFileSync(join(folder, `${RESOURCES}.packed`), gzipSync(resources));
  for (const name of MODULES) {
    writeFileSync(join(folder, `${name}.packed`), packModule(name, version));
    bytes += statSync(join(CLANG, "gen", name)).size;
  }
  return { bytes, contents: [version, resources] };
}
