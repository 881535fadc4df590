// The Save menu: a picture with its scene inside, the table of numbers, and the scene.
import { byId, download } from "./dom";
import { addScene } from "./png";
import { attempt, showProblem } from "./problems";
import { fileOf } from "./protocol";
import { Renderer } from "./renderer";
import type { Session } from "./session";

const fileName = (ending: string): string => `kinema-${kinemaDemo.name}.${ending}`;

export async function savePicture(session: Session): Promise<void> {
  const { picture, reply } = await session.screenshot();
  download(fileName("png"), await addScene(await Renderer.print(picture), fileOf(reply)));
}

async function saveTable(session: Session): Promise<void> {
  const reply = await session.ask("table");
  download(fileName("csv"), new Blob([fileOf(reply)], { type: "text/csv" }));
  const { every } = reply.data;
  if (every > 1) showProblem(`The run is long, so the table has one row for every ${every} steps.`);
}

async function saveScene(session: Session): Promise<void> {
  const reply = await session.ask("recording", false);
  download(fileName("ini"), new Blob([fileOf(reply)], { type: "application/octet-stream" }));
}

export function setUpSaving(session: Session): void {
  const dialog = byId<HTMLDialogElement>("save-dialog");
  byId("save").onclick = () => dialog.showModal();
  const ways = { "save-png": savePicture, "save-csv": saveTable, "save-scene": saveScene };
  for (const [id, save] of Object.entries(ways))
    byId(id).onclick = () => {
      dialog.close();
      if (session.isRunning) attempt(save(session));
      else showProblem("There is nothing to save, since the demo is not running.");
    };
}
