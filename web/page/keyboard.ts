// The keys: those of a real keyboard, the buttons that stand in for a demo's own, and their list.
import { byId, make } from "./dom";
import type { Key } from "./protocol";
import type { Session } from "./session";

/** The codes of ui/keys.h, by the browser's name for the key and by the demo's. */
const CODES = new Map(
  Object.entries({
    ...{ ArrowLeft: 1, ArrowRight: 2, ArrowUp: 3, ArrowDown: 4, Backspace: 8, Enter: 13 },
    ...{ left: 1, right: 2, up: 3, down: 4, enter: 13, space: 32 },
  }),
);

const ARROWS = new Map(Object.entries({ left: "←", right: "→", up: "↑", down: "↓" }));

export function codeOf(name: string): number | undefined {
  const isAscii = /^[ -~]$/.test(name);
  return isAscii ? name.toLowerCase().charCodeAt(0) : CODES.get(name);
}

/** With no Latin letters on the keyboard, a key is the letter that an American one has there. */
function codeOfEvent(event: KeyboardEvent): number | undefined {
  return codeOf(event.key) ?? codeOf(/^Key([A-Z])$/.exec(event.code)?.[1] ?? "");
}

let ownCodes: (number | undefined)[] = [];
/** The focus was last moved by Tab, and not by a click. */
let isTabbing = false;

/** Someone who has tabbed to a control wants to work it. Someone who has only clicked a slider or a
 * list wants the next key to go to the demo, as a lesson says. */
export function isForDemo(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (!(target instanceof Element)) return true;
  if (target.closest("dialog, input[type=text], .cm-editor")) return false;
  const isArrow = key.startsWith("Arrow");
  if (!isTabbing && isArrow && ownCodes.includes(codeOfEvent(event))) return true;
  if (target.matches("select")) return !isTabbing && /^\w$/.test(key);
  if (target.matches("input[type=range], .panel")) return !isArrow;
  return !(target.matches("button, a, summary, input") && (key === " " || key === "Enter"));
}

function buttonFor(session: Session, key: Key): HTMLButtonElement {
  const code = codeOf(key.own) ?? 0;
  const face = make("kbd", {}, ARROWS.get(key.own) ?? key.label);
  const held = make("button", { type: "button" }, face, key.does);
  held.dataset["key"] = key.own;
  const send = (kind: "down" | "up"): void => {
    held.classList.toggle("held", kind === "down");
    session.act("key", kind, code);
  };
  const works = (event: KeyboardEvent): boolean => [" ", "Enter"].includes(event.key);
  held.onpointerdown = (event) => {
    held.setPointerCapture(event.pointerId);
    send("down");
  };
  held.onlostpointercapture = () => send("up");
  held.onkeydown = (event) => void (works(event) && !event.repeat && send("down"));
  held.onkeyup = (event) => void (works(event) && send("up"));
  held.oncontextmenu = () => false;
  return held;
}

/** What the page itself does for a key, where the demo has not taken it. */
export type PageKeys = Record<string, [does: string, act: () => void]>;

function listKeys(keys: Key[], pageKeys: PageKeys): void {
  const rows = keys.map(({ label, does }) => [label, does]);
  for (const [letter, [does]] of Object.entries(pageKeys))
    if (!keys.some((key) => key.own === letter)) rows.push([letter.toUpperCase(), does]);
  byId("key-list").replaceChildren(
    ...rows.flatMap(([label = "", does = ""]) => [make("dt", {}, label), make("dd", {}, does)]),
  );
}

export function setUpKeyboard(session: Session, pageKeys: PageKeys): void {
  session.on("described", ({ keys }) => {
    const own = keys.filter((key) => key.own);
    ownCodes = own.map((key) => codeOf(key.own));
    byId("own-keys").replaceChildren(...own.map((key) => buttonFor(session, key)));
    listKeys(keys, pageKeys);
  });

  const held = new Set<number>();
  addEventListener("pointerdown", () => (isTabbing = false));
  addEventListener("keydown", (event) => {
    isTabbing ||= event.key === "Tab";
    const code = codeOfEvent(event);
    if (!code || event.ctrlKey || event.metaKey || event.altKey || !isForDemo(event)) return;
    event.preventDefault();
    const pageKey = ownCodes.includes(code) ? undefined : pageKeys[String.fromCharCode(code)];
    held.add(code);
    if (!pageKey) session.act("key", event.repeat ? "repeat" : "down", code);
    else if (!event.repeat) pageKey[1]();
  });
  addEventListener("keyup", (event) => {
    const code = codeOfEvent(event);
    if (code && held.delete(code)) session.act("key", "up", code);
  });
  addEventListener("blur", () => void (session.isRunning && session.act("letGo")));
}
