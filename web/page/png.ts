// The scene inside a PNG, as formats/png_file.c keeps it. The browser makes the pixels.
// After 8 bytes of signature, a PNG is a row of chunks: length, kind, data, checksum.
import crc32 from "crc-32";
import { deflate, inflate, textOf, TooLarge, utf8 } from "./pack";
import type { Bytes } from "./protocol";

const KEYWORD = "kinema\0";
const SIGNATURE_SIZE = 8;
const HEADER_END = SIGNATURE_SIZE + 25;

export function isPng(bytes: Bytes): boolean {
  return bytes[0] === 0x89;
}

function bigEndian(value: number): Bytes {
  return new Uint8Array([value >> 24, value >> 16, value >> 8, value]);
}

/** The chunk is an iTXt: UTF-8, packed, with no language and no translated keyword. */
export async function addScene(png: Blob, scene: Bytes): Promise<Blob> {
  const parts = [utf8(`iTXt${KEYWORD}\x01\0\0\0`), await deflate(scene)];
  const chunk = new Uint8Array(await new Blob(parts).arrayBuffer());
  const whole = [bigEndian(chunk.length - 4), chunk, bigEndian(crc32.buf(chunk))];
  return new Blob([png.slice(0, HEADER_END), ...whole, png.slice(HEADER_END)], { type: png.type });
}

/** Picture editors may save the scene again as any of the three kinds of text chunk. */
async function readText(kind: string, data: Bytes): Promise<Bytes> {
  if (kind === "tEXt") return data;
  if (kind === "zTXt") return inflate(data.subarray(1));
  const endOfLanguage = data.indexOf(0, 2);
  const text = data.subarray(data.indexOf(0, endOfLanguage + 1) + 1);
  return data[0] ? inflate(text) : text;
}

/** Undefined if it has none. */
export async function readScene(png: Bytes): Promise<Bytes | undefined> {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  for (let at = SIGNATURE_SIZE; at + 12 <= png.length;) {
    const end = at + 8 + view.getUint32(at);
    if (end + 4 > png.length) break;
    const kind = textOf(png.subarray(at + 4, at + 8));
    const data = png.subarray(at + 8, end);
    if (kind === "IEND") return undefined;
    if (/^(tEXt|zTXt|iTXt)$/.test(kind) && textOf(data.subarray(0, KEYWORD.length)) === KEYWORD) {
      const damaged = new Error("the scene inside is damaged");
      if (crc32.buf(png.subarray(at + 4, end)) !== view.getInt32(end)) throw damaged;
      return readText(kind, data.subarray(KEYWORD.length)).catch((error: unknown) => {
        throw error instanceof TooLarge ? error : damaged;
      });
    }
    at = end + 4;
  }
  throw new Error("it is not a whole PNG: the file ends too soon");
}
