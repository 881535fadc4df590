// The card that tells of the open scene, and the list of lessons.
import { button, byId, decorate, make, setText } from "./dom";
import { codeOf } from "./keyboard";
import { revealLearn, showPanel } from "./panels";
import type { Description, Status } from "./protocol";
import type { Session } from "./session";

/** The V of "Press V", or of "Press C and then V". */
const NAMED_KEY = /(?<=\b[Pp]ress\s|\band\sthen\s(?=[A-Z][.:]))([A-Z1-9])\b/;

/** A phone has no keys, so each key that the text names becomes a button. */
function linkKeys(part: HTMLElement): void {
  const keyButton = (letter: string): Node =>
    make("button", { type: "button", className: "key" }, letter);
  const nodes = [...part.querySelectorAll("p, li")].flatMap((block) => [...block.childNodes]);
  for (const node of nodes)
    if (node instanceof Text) node.replaceWith(...decorate(node.data, NAMED_KEY, keyButton));
}

function pressKey(session: Session, clicked: EventTarget | null): void {
  if (!(clicked instanceof Element) || !clicked.matches(".key")) return;
  for (const kind of ["down", "up"] as const)
    session.act("key", kind, codeOf(clicked.textContent) ?? 0);
}

/** Some notes end with the lesson's question, in nearly the manual's words. It is shown only once. */
function withoutRepeats(note: string, question: string): string {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  const known = new Set(wordsOf(question));
  const isNew = (sentence: string): boolean => {
    const words = wordsOf(sentence);
    return words.filter((word) => known.has(word)).length <= 0.75 * words.length;
  };
  return note
    .split(/(?<=[.?] )/)
    .filter(isNew)
    .join("");
}

function linkTo(lesson: string, words: string): HTMLElement {
  return make("a", { href: `#load=${encodeURIComponent(lesson)}` }, words);
}

/** A setting that a question names becomes a button, which leads to its control. */
function linkSettings(panel: HTMLElement): void {
  for (const name of panel.querySelectorAll(".question :not(a, button) > code")) {
    const text = name.textContent;
    const control = (): HTMLElement | null =>
      document.querySelector(`.setting[data-name="${CSS.escape(text)}"] :is(input, select)`);
    if (!control()) continue;
    const link = button("", () => {
      showPanel("settings");
      control()?.scrollIntoView({ block: "center" });
      control()?.focus();
    });
    link.className = "to-setting";
    name.replaceWith(link);
    link.append(name);
  }
}

function showCard({ lessons }: Description, status: Status): void {
  const lesson = lessons[status.lesson];
  const next = lesson && lessons[status.lesson + 1];
  byId("scene").hidden = !status.title && !status.note;
  setText(byId("scene-title"), status.title);

  // The questions come from the manual, and are already in the list of lessons.
  byId("scene-question").replaceChildren();
  for (const item of document.querySelectorAll<HTMLElement>("[data-lesson]")) {
    const isOpen = item.dataset["lesson"] === lesson?.name;
    const question = item.querySelector(".question");
    item.querySelector("a")?.setAttribute("aria-current", String(isOpen));
    if (isOpen && question) byId("scene-question").append(question.cloneNode(true));
  }
  const note = withoutRepeats(status.note, byId("scene-question").textContent);
  setText(byId("scene-note"), note.replace("Open the panel with Tab", "Open Settings"));
  byId("next-lesson").replaceChildren(
    ...(lesson ? [linkTo(lesson.name, "Start it again")] : []),
    ...(next ? [linkTo(next.name, `Next: ${next.title}`)] : []),
  );
  linkKeys(byId("scene"));
  linkSettings(byId("scene"));
  if (!byId("scene").hidden) revealLearn();
}

export function setUpLessons(session: Session): void {
  let description: Description | undefined;
  let shown = "";
  linkKeys(byId("learn-panel"));
  byId("learn-panel").onclick = ({ target }) => pressKey(session, target);
  session.on("described", (latest) => (description = latest));
  session.on("status", (status) => {
    const summary = JSON.stringify([status.lesson, status.title, status.note]);
    if (description && summary !== shown) showCard(description, status);
    shown = summary;
  });
}
