// Play, pause and the timeline, and the readouts under them.
import { byId, make, setText } from "./dom";
import { openPanel, type Panel, showPanel } from "./panels";
import { attempt } from "./problems";
import type { Status } from "./protocol";
import type { Session } from "./session";
import { Slider } from "./slider";

/** Numbers that change faster than this cannot be read. */
const READOUT_MS = 200;

/** A longer name, such as "angular momentum", does not fit one column beside its value. */
const SHORT_NAME_LETTERS = 12;

function showReadouts({ readouts, caption }: Status): void {
  const list = byId("readouts");
  if (list.children.length !== readouts.length)
    list.replaceChildren(...readouts.map(() => make("div", {}, make("dt"), make("dd"))));
  list.querySelectorAll("dt, dd").forEach((cell, i) => setText(cell, readouts.flat()[i] ?? ""));
  readouts.forEach(([name], i) => {
    list.children[i]?.classList.toggle("wide", name.length > SHORT_NAME_LETTERS);
  });
  setText(byId("caption"), caption);
}

function showPaused(isPaused: boolean): void {
  const pause = byId("pause");
  pause.classList.toggle("is-paused", isPaused);
  pause.title = isPaused ? "Play" : "Pause";
  pause.setAttribute("aria-label", pause.title);
}

let panelBefore: Panel = "settings";

/** The panel makes way too. On an iPhone, which has no full screen for a page, that is all. */
export function toggleFullScreen(): void {
  const enters = document.fullscreenEnabled ? !document.fullscreenElement : openPanel() !== "none";
  if (enters) panelBefore = openPanel();
  showPanel(enters ? "none" : panelBefore);
  if (!document.fullscreenEnabled) return;
  attempt(enters ? document.documentElement.requestFullscreen() : document.exitFullscreen());
}

export function setUpToolbar(session: Session): void {
  for (const name of ["pause", "back", "forward", "restart", "slower", "faster"] as const)
    byId(name).onclick = () => session.command(name);
  byId("full-screen").onclick = toggleFullScreen;

  const timeline = byId<HTMLInputElement>("timeline");
  const slider = new Slider(timeline, (step) => session.change("seek", step));

  session.on("stopped", () => showPaused(true));
  let shownAt = -Infinity;
  session.on("status", (status) => {
    showPaused(status.paused);
    if (!status.paused && performance.now() < shownAt + READOUT_MS) return;
    shownAt = performance.now();
    timeline.min = String(status.first);
    timeline.max = String(status.end);
    slider.show(status.step, status.time);
    setText(byId("time"), status.time);
    showReadouts(status);
  });
}
