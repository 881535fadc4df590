// The Share dialog: a link that replays the run, one with only its settings, and an iframe.
import { byId, setText } from "./dom";
import { hashOf, LONGEST_LINK } from "./link";
import { pack } from "./pack";
import { attempt } from "./problems";
import { fileOf, type Flag } from "./protocol";
import type { Session } from "./session";

/** Mail and chat programs may cut a link that is longer. */
const SAFE_LENGTH = 8000;

/** A demo that has crashed can tell nothing, but its code can still be shared. */
async function partsOfRun(session: Session): Promise<{ replay: Flag[]; settings: Flag[] }> {
  if (!session.isRunning || session.busySeconds > 1) return { replay: [], settings: [] };
  const recording = await session.ask("recording", session.status?.paused ?? false);
  const address = await session.ask("address");
  return { replay: [["scene", await pack(fileOf(recording))]], settings: address.data.flags };
}

function noteOn(link: string, hasCode: boolean): string {
  const notes = [];
  if (hasCode) notes.push("These links hold your changes to the code.");
  if (location.protocol === "file:" || /^(localhost|127\.0\.0\.1)$/.test(location.hostname))
    notes.push("This page is on your own computer, so they work only here.");
  if (link.length > LONGEST_LINK) notes.push("The run is too long for a link. Save its scene.");
  else if (link.length > SAFE_LENGTH)
    notes.push(
      "The first link is long, and some programs may cut it short. A saved scene is safer.",
    );
  return notes.join(" ");
}

async function share(session: Session, code: string | undefined): Promise<void> {
  const { replay, settings } = await partsOfRun(session);
  const linkTo = (parts: Flag[]): string =>
    location.href.replace(/#.*/, "") + hashOf(code ? [...parts, ["code", code]] : parts);
  const address = linkTo(settings).replaceAll("&", "&amp;");
  const texts = {
    "replay-link": linkTo(replay),
    "settings-link": linkTo(settings),
    "embed-link": `<iframe src="${address}" title="${kinemaDemo.name}" width="800" height="600" style="max-width: 100%" allowfullscreen></iframe>`,
  };
  for (const [id, text] of Object.entries(texts)) byId<HTMLInputElement>(id).value = text;
  setText(byId("share-note"), noteOn(linkTo(replay), code !== undefined));
  setText(byId("copied"), "");
  byId<HTMLDialogElement>("share-dialog").showModal();
}

async function copy(field: HTMLInputElement): Promise<void> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    setText(byId("copied"), "Copied.");
  } catch {
    setText(byId("copied"), "The text is selected. Copy it as you would any other.");
  }
}

/** `packedCode` gives the edits that belong in a link, if there are any. */
export function setUpSharing(
  session: Session,
  packedCode: () => Promise<string | undefined>,
): void {
  byId("share").onclick = () => attempt(packedCode().then((code) => share(session, code)));
  for (const button of byId("share-dialog").querySelectorAll<HTMLButtonElement>("button[value]"))
    button.onclick = () => attempt(copy(byId(button.value)));
}
