// Bytes to and from a short text that is safe in an address.
import type { Bytes } from "./protocol";

/** As for a scene file. A small link can unpack to far more. */
export const MOST_BYTES = 64 << 20;

export class TooLarge extends Error {}

async function through(bytes: Bytes, filter: GenericTransformStream): Promise<Bytes> {
  let size = 0;
  const limit = new TransformStream<Bytes, Bytes>({
    transform(piece, next) {
      size += piece.length;
      if (size > MOST_BYTES) next.terminate();
      else next.enqueue(piece);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough<Bytes>(filter).pipeThrough(limit);
  const result = new Uint8Array(await new Response(stream).arrayBuffer());
  if (size > MOST_BYTES) throw new TooLarge("it unpacks to more than the limit of 64 MB");
  return result;
}

/** Both use zlib's format, as a PNG does. Its checksum shows when a link has been cut short. */
export function deflate(bytes: Bytes): Promise<Bytes> {
  return through(bytes, new CompressionStream("deflate"));
}

export function inflate(bytes: Bytes): Promise<Bytes> {
  return through(bytes, new DecompressionStream("deflate"));
}

export async function pack(bytes: Bytes): Promise<string> {
  const characters = Array.from(await deflate(bytes), (byte) => String.fromCharCode(byte));
  return btoa(characters.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpack(text: string): Promise<Bytes> {
  const characters = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return inflate(bytes);
}

export function utf8(text: string): Bytes {
  return new TextEncoder().encode(text);
}

export function textOf(bytes: Bytes): string {
  return new TextDecoder().decode(bytes);
}
