// The controls for how a run is shown: overlays, plots, colours and zoom.
import { byId, make, setText } from "./dom";
import type { Choice, Command } from "./protocol";
import type { Session } from "./session";

function checkboxes(session: Session, command: Command, choices: Choice[]): HTMLElement[] {
  return choices.map(({ number, label }) => {
    const onchange = (): void => session.command(command, number);
    const box = make("input", { type: "checkbox", value: String(number), onchange });
    return make("label", {}, box, label.replaceAll("_", " "));
  });
}

function tick(group: HTMLElement, numbers: number[]): void {
  for (const box of group.querySelectorAll("input")) box.checked = numbers.includes(+box.value);
}

export function setUpView(session: Session): void {
  const against = byId<HTMLSelectElement>("against");
  const theme = byId<HTMLSelectElement>("theme");
  against.onchange = () => session.command("against", Number(against.value));
  theme.onchange = () => session.command("theme", theme.selectedIndex);
  for (const name of ["larger", "smaller"] as const)
    byId(name).onclick = () => session.command(name);
  byId("zoom-in").onclick = () => session.act("zoom", Math.SQRT2);
  byId("zoom-out").onclick = () => session.act("zoom", Math.SQRT1_2);
  byId("zoom-back").onclick = () => session.act("zoom", 1 / (session.status?.zoom ?? 1));

  let shown = "";
  let timeLabel = "";
  session.on("described", ({ overlays, columns }) => {
    shown = "";
    timeLabel = columns[0]?.label ?? "";
    byId("overlays").replaceChildren(...checkboxes(session, "overlay", overlays));
    byId("plotted").replaceChildren(...checkboxes(session, "plot", columns.slice(1))); // not t
    against.replaceChildren(
      ...columns.map(({ number, label }) => make("option", { value: String(number) }, label)),
    );
  });
  session.on("status", (status) => {
    // In a sweep, the setting takes the place of time.
    const [sweptName = "", list] = status.sweep.split("=");
    const [first] = against.options;
    if (first) setText(first, list ? sweptName : timeLabel);
    const summary = JSON.stringify([status.shown, status.plotted, status.against, status.theme]);
    if (summary === shown) return;
    shown = summary;
    tick(byId("overlays"), status.shown);
    tick(byId("plotted"), status.plotted);
    against.value = String(status.against);
    theme.selectedIndex = status.theme;
  });
}
