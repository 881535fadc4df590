// Explains a table, with the same C as the command `explain`.
import { byId, decorate, loadScript, make, setText } from "./dom";
import { Engine } from "./engine";
import { linkForCommand } from "./link";
import { textOf, unpack } from "./pack";
import { checkBrowser } from "./problems";
import { type Bytes, fileOf } from "./protocol";
import { Renderer } from "./renderer";

/** A fault names the lesson that shows it, as a command. Here that becomes a link. */
function withLessonLinks(words: string): Node[] {
  return decorate(words, /(?<=^ {2}Lesson {2})(\.\/run .*)$/m, (command) => {
    const href = linkForCommand(command, DEMO_NAMES);
    const label = command.replace("./run ", "").replace(" --load", ":");
    return href ? make("a", { href, target: "_blank" }, label) : new Text(command);
  });
}

async function show(engine: Engine, table: Bytes, name: string): Promise<void> {
  const reply = await engine.call("explain", table, name);
  byId("explanation").replaceChildren(...withLessonLinks(textOf(fileOf(reply))));
  // With no WebGL there is no chart, but the words are still of use.
  const chart = await Renderer.print(engine.pictureOf(reply.data.picture, reply.blocks)).catch(
    () => undefined,
  );
  const alt = "The table's path beside the one that the law gives, and its energy.";
  if (chart) byId("explained").append(make("img", { src: URL.createObjectURL(chart), alt }));
}

export async function explain(table: Bytes, name: string): Promise<void> {
  checkBrowser();
  if (typeof kinemaExplain === "undefined") await loadScript(`programs/explain.js${VERSION_QUERY}`);
  const dialog = byId<HTMLDialogElement>("explain-dialog");
  const engine = new Engine(await unpack(kinemaExplain), {
    printed: () => undefined,
    crashed: () => setText(byId("explanation"), "This device has too little memory for the table."),
  });
  setText(byId("explanation"), `Reading ${name}…`);
  byId("explained").replaceChildren();
  dialog.onclose = () => void (dialog.open || engine.stop());
  if (!dialog.open) dialog.showModal();
  try {
    await show(engine, table, name);
  } catch (error) {
    if (engine.isRunning) dialog.close();
    throw error;
  } finally {
    engine.stop();
  }
}
