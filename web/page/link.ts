// The part of an address after the #: flags, and perhaps a packed scene and packed code.
import { TooLarge, unpack } from "./pack";
import type { Bytes, Flag } from "./protocol";
import type { Start } from "./session";

/** Browsers take about 2 MB. */
export const LONGEST_LINK = 2_000_000;

/** These are the page's own, and no flags. `file` is the name that a scene came with. */
const PAGE_PARTS = ["scene", "file", "code"];

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // a % that was typed by hand; the demo will say what is wrong with the value
  }
}

/** URLSearchParams would turn the + of 1e+5 into a space. */
export function partsOf(hash: string): Flag[] {
  const parts = hash.replace(/^#/, "").split("&").filter(Boolean);
  return parts.map((part) => {
    const [name = "", ...value] = decode(part).split("=");
    return [name.replace(/^-+/, ""), value.join("=")];
  });
}

export function partOf(hash: string, name: string): string | undefined {
  return partsOf(hash).find(([other]) => other === name)?.[1];
}

/** Commas, colons and the like are left as they are, so that a link can be read. */
export function hashOf(parts: Flag[]): string {
  const encode = (text: string): string =>
    encodeURIComponent(text).replace(/%(2C|2F|3A|3D)/g, decodeURIComponent);
  const words = parts.map(([name, value]) => encode(name) + (value && `=${encode(value)}`));
  return words.length > 0 ? `#${words.join("&")}` : "";
}

export async function unpackPart(text: string, what: string): Promise<Bytes> {
  try {
    return await unpack(text);
  } catch (error) {
    if (error instanceof TooLarge) throw error;
    throw new Error(`its ${what} is damaged. Was the link cut short when it was copied?`);
  }
}

export async function startOf(hash: string): Promise<Start> {
  const flags = partsOf(hash).filter(([name]) => !PAGE_PARTS.includes(name));
  const packed = partOf(hash, "scene");
  if (packed === undefined) return { flags };
  const name = partOf(hash, "file") || "its scene";
  return { flags, scene: { text: await unpackPart(packed, "scene"), name } };
}

/** "./run orbit --load precession" as "orbit.html#load=precession". Undefined if no page does that. */
export function linkForCommand(command: string, demos: string[]): string | undefined {
  const [, demo = "", rest = ""] = /^\.\/run (\w+)((?: [^|<>]*)?)$/.exec(command) ?? [];
  const needsFiles = /--(csv|check|screenshot|compare|record|dump|gif|convergence|bench|scenes)\b/;
  if (!demos.includes(demo) || needsFiles.test(rest)) return undefined;
  const flags = rest.split(" --").slice(1);
  return `${demo}.html${hashOf(partsOf(flags.map((f) => f.replace(" ", "=")).join("&")))}`;
}
