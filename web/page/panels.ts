// Which panel is beside the picture. layout.css lays the page out from that one attribute.
import { byId } from "./dom";

export type Panel = "learn" | "settings" | "view" | "code" | "none";

/** From this width on, Learn has a column of its own. layout.css has the same number. */
const wide = matchMedia("(min-width: 1180px)");

export const isEmbedded = window !== window.parent;

const tabs = (): HTMLButtonElement[] => [...byId("tabs").querySelectorAll("button")];

export function openPanel(): Panel {
  return document.body.dataset["panel"] as Panel;
}

export function showPanel(panel: Panel): void {
  const shown = panel === "learn" && wide.matches ? "settings" : panel;
  document.body.dataset["panel"] = shown;
  for (const tab of tabs()) tab.setAttribute("aria-expanded", String(tab.value === shown));
  document.body.dispatchEvent(new Event("panel"));
}

/** For a scene that has something to say. It never takes the editor away. */
export function revealLearn(): void {
  const isInSight = wide.matches && openPanel() !== "none";
  if (!isInSight && openPanel() !== "code") showPanel("learn");
  byId("learn-panel").scrollTop = 0;
}

export function setUpPanels(): void {
  // The open panel's own button closes it, which gives the picture all the room.
  for (const tab of tabs())
    tab.onclick = () => showPanel(tab.value === openPanel() ? "none" : (tab.value as Panel));
  wide.addEventListener("change", () => showPanel(openPanel()));
  // A link to another page would replace the demo inside its frame.
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[href*='.html']"))
    if (isEmbedded) link.target = "_blank";
  document.body.classList.toggle("embedded", isEmbedded);
  showPanel(isEmbedded ? "none" : openPanel());
}
