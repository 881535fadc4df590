// The compiler fetches its own files. On the site they are packed, since not every host packs what
// it sends. This must be imported first, so that it is the `fetch` that the compiler finds.
import type { FromCompiler } from "./compiler";

/** The size of all those files, unpacked. */
declare const COMPILER_BYTES: number;

const plainFetch = fetch;
let fetched = 0;

function counter(): TransformStream<Uint8Array, Uint8Array> {
  const percent = (): number => Math.floor((100 * fetched) / COMPILER_BYTES);
  return new TransformStream({
    transform(piece, next) {
      const before = percent();
      fetched += piece.length;
      if (percent() > before) postMessage({ percent: percent() } satisfies FromCompiler);
      next.enqueue(piece);
    },
  });
}

self.fetch = async (address) => {
  const response = await plainFetch(`${(address as URL).href}.packed${location.search}`);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const body = response.body.pipeThrough(new DecompressionStream("gzip")).pipeThrough(counter());
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
};
