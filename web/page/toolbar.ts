// Play, pause and the timeline, and the readouts under them.
import { byId, make, setText } from "./dom";
import { attempt } from "./problems";
import type { Status } from "./protocol";
import type { Session } from "./session";

/** Numbers that change faster than this cannot be read. */
const READOUT_MS = 200;

/** A dragged slider sends values faster than a crowd can restart, so all but the last are dropped. */
export function latestOnly(send: (value: number) => Promise<void>): (value: number) => void {
  let isBusy = false;
  let next: number | undefined;
  const work = async (): Promise<void> => {
    isBusy = true;
    try {
      for (let value = next; value !== undefined; value = next) {
        next = undefined;
        await send(value);
      }
    } finally {
      isBusy = false;
    }
  };
  return (value) => {
    next = value;
    if (!isBusy) attempt(work());
  };
}

/** Moves a slider to follow the run, except while the user holds it. */
export function follow(slider: HTMLInputElement, value: number, spoken: string): void {
  if (!slider.matches(":active")) slider.valueAsNumber = value;
  slider.setAttribute("aria-valuetext", spoken);
}

function showReadouts({ readouts, caption }: Status): void {
  const list = byId("readouts");
  if (list.children.length !== readouts.length)
    list.replaceChildren(...readouts.map(() => make("div", {}, make("dt"), make("dd"))));
  list.querySelectorAll("dt, dd").forEach((cell, i) => setText(cell, readouts.flat()[i] ?? ""));
  setText(byId("caption"), caption);
}

export function toggleFullScreen(): void {
  if (document.fullscreenElement) attempt(document.exitFullscreen());
  else if (document.fullscreenEnabled) attempt(document.documentElement.requestFullscreen());
}

export function setUpToolbar(session: Session): void {
  for (const name of ["pause", "back", "forward", "restart", "slower", "faster"] as const)
    byId(name).onclick = () => session.command(name);
  byId("full-screen").hidden = !document.fullscreenEnabled;
  byId("full-screen").onclick = toggleFullScreen;

  const timeline = byId<HTMLInputElement>("timeline");
  const seek = latestOnly((step) => session.change("seek", step));
  timeline.oninput = () => seek(timeline.valueAsNumber);

  let shownAt = -Infinity;
  session.on("status", (status) => {
    const pause = byId("pause");
    pause.classList.toggle("is-paused", status.paused);
    pause.title = status.paused ? "Play" : "Pause";
    pause.setAttribute("aria-label", pause.title);
    if (!status.paused && performance.now() < shownAt + READOUT_MS) return;
    shownAt = performance.now();
    timeline.min = String(status.first);
    timeline.max = String(status.end);
    follow(timeline, status.step, status.time);
    setText(byId("time"), status.time);
    showReadouts(status);
  });
}
