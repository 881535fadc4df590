// A file that is dropped on a page, or chosen: a scene, a screenshot, a table or a demo's source.
import { byId } from "./dom";
import { explain } from "./explain";
import { hashOf, LONGEST_LINK } from "./link";
import { MOST_BYTES, pack, textOf, utf8 } from "./pack";
import { isPng, readScene } from "./png";
import { attempt, clearProblem, reasonOf } from "./problems";
import type { Bytes, Flag } from "./protocol";

/** The demo of this page, and how it opens a scene. The gallery has none. */
export interface Here {
  name: string;
  open(text: Bytes, fileName: string): Promise<void>;
}

/** Enough to find an English word in any encoding: UTF-16 has a zero beside each such letter. */
function roughText(bytes: Bytes): string {
  const text = textOf(bytes.subarray(0, 1 << 20));
  return text.replaceAll("\0", "").replace(/^\ufffd+/, "");
}

function isScene(name: string, text: string): boolean {
  return /\.ini$/i.test(name) || /^\s*\[\s*(scene|settings|view|input|sweep)\s*\]/im.test(text);
}

function goToPage(demo: string, parts: Flag[]): void {
  const hash = hashOf(parts);
  if (hash.length > LONGEST_LINK)
    throw new Error(`it is too long to pass on. Open the page of ${demo}, and drop it there`);
  location.href = `${demo}.html${hash}`;
}

/** The demo itself reads the scene. This only finds out which demo that is. */
async function openScene(bytes: Bytes, name: string, here?: Here): Promise<void> {
  const named = /^\s*["']?demo["']?\s*[=:]\s*["'“‘]?([\w-]+)/im
    .exec(roughText(bytes))?.[1]
    ?.toLowerCase();
  const isElsewhere = named && named !== here?.name && DEMO_NAMES.includes(named);
  if (isElsewhere)
    goToPage(named, [
      ["file", name],
      ["scene", await pack(bytes)],
    ]);
  else if (here) await here.open(bytes, name);
  else if (named)
    throw new Error(
      `it is for the demo '${named}', which this site does not have. If that is your own, run its code, and drop the file on that page`,
    );
  else throw new Error("it does not name its demo. Open that demo's page, and drop it there");
}

async function openScreenshot(bytes: Bytes, name: string, here?: Here): Promise<void> {
  const scene = await readScene(bytes);
  if (!scene)
    throw new Error("it has no scene inside. No demo saved it, or an editor has stripped its text");
  await openScene(scene, name, here);
}

/** It arrives as code in a link does, and so cannot replace the user's own edits. */
async function openSource(text: string): Promise<void> {
  if (!/\bkn_demo\b/.test(text))
    throw new Error(
      "it is a program, but no kinema demo. Make it print its positions, and drop that table here",
    );
  goToPage("template", [["code", await pack(utf8(JSON.stringify({ "template.c": text })))]]);
}

async function openFile(file: File, here?: Here): Promise<void> {
  if (file.size > MOST_BYTES) throw new Error("it is larger than the limit of 64 MB");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = roughText(bytes);
  if (isPng(bytes)) await openScreenshot(bytes, file.name, here);
  else if (file.type.startsWith("image/")) throw new Error("only a PNG can have a scene inside");
  else if (/\.(c|cc|cpp|h)$/i.test(file.name)) await openSource(text);
  else if (isScene(file.name, text)) await openScene(bytes, file.name, here);
  else await explain(bytes, file.name);
}

function open(files: FileList | null | undefined, here?: Here): void {
  const file = files?.[0];
  if (!file) return;
  clearProblem();
  const work = files.length > 1 ? Promise.reject(new Error("drop one file at a time")) : null;
  attempt(
    (work ?? openFile(file, here)).catch((error: unknown) => {
      const reason = reasonOf(error);
      if (!reason) throw error; // the demo has stopped, which has been told
      throw new Error(reason.includes(file.name) ? reason : `“${file.name}”: ${reason}`);
    }),
  );
}

export function setUpOpening(here?: Here): void {
  const chooser = byId<HTMLInputElement>("chooser");
  byId("open").onclick = () => chooser.click();
  chooser.onchange = () => {
    open(chooser.files, here);
    chooser.value = ""; // so that the same file can be chosen again
  };

  // These listen on the way down, or else the editor would take a dropped file as text.
  const listen = (type: "dragover" | "dragleave" | "drop"): void => {
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") open(event.dataTransfer.files, here);
    };
    addEventListener(type, handle, { capture: true });
  };
  listen("dragover");
  listen("dragleave");
  listen("drop");
}
