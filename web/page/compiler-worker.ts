// Clang and its linker, on a thread of their own. They see only the files that site/compiler.ts packed.
import "./compiler-fetch";
import { commands, Exit, runLLVM, type Tree } from "@yowasp/clang";
import type { FromCompiler, ToCompiler } from "./compiler";
import type { Bytes } from "./protocol";

/** Those that built the site's own demos, from web/CMakeLists.txt. */
declare const COMPILE_FLAGS: string[];
declare const LINK_FLAGS: string[];

const COMPILE = [
  ...["-std=c11", "-Wall", "-Wno-unused-function", "-fno-color-diagnostics"],
  "-fno-finite-loops", // or else clang would quietly end `while (t != 1) t += 0.1;`
  ...[...COMPILE_FLAGS, "-c", "demo.c", "-o", "demo.o"],
];
const LINK = [
  ...[...LINK_FLAGS, "--entry=_initialize", "-L/usr/lib", "/usr/lib/crt1-reactor.o"],
  ...["demo.o", "--whole-archive", "-lengine", "--no-whole-archive"],
  ...["-lkinema", "-lfftw", "-lc", "-lbuiltins", "-o", "demo.wasm"],
];

async function build({ demo, source }: ToCompiler): Promise<FromCompiler> {
  let messages = "";
  const decoder = new TextDecoder();
  const note = (bytes: Uint8Array | null): void => {
    if (bytes) messages += decoder.decode(bytes, { stream: true });
  };
  const options = { stdout: note, stderr: note, decodeASCII: false };
  try {
    await runLLVM(undefined, {}, { fetchProgress: () => undefined }); // this only fetches it
    const compiled = await commands.clang(COMPILE, { "demo.c": source }, options);
    const lessons = demo === "template" ? [] : [`/usr/lib/${demo}-lessons.o`];
    const linked = (await commands["wasm-ld"]([...lessons, ...LINK], compiled, options)) as Tree;
    return { messages, program: linked["demo.wasm"] as Bytes };
  } catch (error) {
    if (error instanceof Exit) return { messages };
    return { failure: error instanceof Error ? error.message : String(error) };
  }
}

onmessage = async ({ data }: MessageEvent<ToCompiler>) => postMessage(await build(data));
