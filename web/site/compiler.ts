// Packs the compiler that runs in the page, with the headers and libraries that a demo needs.
import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { readText, ROOT, SITE, WASM, WEB } from "./folders";

const CLANG = join(WEB, "node_modules/@yowasp/clang");
const MODULES = ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"];
const RESOURCES = "llvm-resources.tar";

function whereClangFinds(flag: string): string {
  return execFileSync("clang", ["--target=wasm32-wasi", flag], { encoding: "utf8" }).trim();
}

/** The compiler sees this folder as /usr. Of its own files it keeps only the headers of plain C.
 * The C library is the one that the site's demos have, so an unchanged demo gives the same numbers. */
function packResources(): Buffer {
  const usr = join(WASM, "usr");
  rmSync(usr, { recursive: true, force: true });
  mkdirSync(usr);
  const headers = ["include/__std*", "include/__float*", "include/std*", "include/float.h"];
  headers.push("include/limits.h", "include/inttypes.h", "include/iso646.h", "include/tgmath.h");
  headers.push("include/wasm_simd128.h");
  execFileSync("tar", ["-xf", join(CLANG, "gen", RESOURCES), "-C", usr, "--wildcards", ...headers]);

  const libc = "/usr/lib/wasm32-wasi";
  const files = {
    "include/wasm32-wasip1": "/usr/include/wasm32-wasi",
    "kinema/kinema.h": join(ROOT, "common/kinema.h"),
    "kinema/fftw3.h": join(WASM, "../sources/fftw3/api/fftw3.h"),
    lib: join(WASM, "lib"),
    "lib/libc.a": join(libc, "libc.a"),
    "lib/crt1-reactor.o": join(libc, "crt1-reactor.o"),
    "lib/libbuiltins.a": whereClangFinds("-print-libgcc-file-name"),
  };
  const filter = (path: string): boolean => !path.endsWith("/c++");
  for (const [to, from] of Object.entries(files))
    cpSync(from, join(usr, to), { recursive: true, dereference: true, filter });
  const repeatable = ["--format=ustar", "--sort=name", "--mtime=@0", "--owner=0", "--group=0"];
  const folders = ["include", "kinema", "lib"];
  return execFileSync("tar", ["-c", ...repeatable, "-C", usr, ...folders], { maxBuffer: 1 << 28 });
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
  contents: (Buffer | string)[];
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
