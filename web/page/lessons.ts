// The card that tells of the open scene, and the list of lessons.
import { button, byId, decorate, make, setText } from "./dom";
import { codeOf } from "./keyboard";
import { revealLearn } from "./panels";
import type { Description, Status } from "./protocol";
import type { Session } from "./session";

/** A note may say "Press C". A phone has no such key, so the letter becomes a button. */
function withKeyButtons(session: Session, note: string): Node[] {
  const words = note.replace("Open the panel with Tab", "Open Settings");
  return decorate(words, /(?<=\b[Pp]ress )([A-Z1-9])\b/, (letter) =>
    Object.assign(
      button(letter, () => {
        session.act("key", "down", codeOf(letter) ?? 0);
        session.act("key", "up", codeOf(letter) ?? 0);
      }),
      { className: "key" },
    ),
  );
}

function showCard(session: Session, { lessons }: Description, status: Status): void {
  const lesson = lessons[status.lesson];
  const next = lesson && lessons[status.lesson + 1];
  byId("scene").hidden = !status.title && !status.note;
  setText(byId("scene-title"), status.title);
  byId("scene-note").replaceChildren(...withKeyButtons(session, status.note));

  // The questions come from the manual, and are already in the list of lessons.
  byId("scene-question").replaceChildren();
  for (const item of document.querySelectorAll<HTMLElement>("[data-lesson]")) {
    const isOpen = item.dataset["lesson"] === lesson?.name;
    const question = item.querySelector(".question");
    item.querySelector("a")?.setAttribute("aria-current", String(isOpen));
    if (isOpen && question) byId("scene-question").append(question.cloneNode(true));
  }
  const link = next && make("a", { href: `#load=${encodeURIComponent(next.name)}` }, next.title);
  byId("next-lesson").replaceChildren(...(link ? ["Next: ", link] : []));
  if (!byId("scene").hidden) revealLearn();
}

export function setUpLessons(session: Session): void {
  let description: Description | undefined;
  let shown = "";
  session.on("described", (latest) => (description = latest));
  session.on("status", (status) => {
    const summary = JSON.stringify([status.lesson, status.title, status.note]);
    if (description && summary !== shown) showCard(session, description, status);
    shown = summary;
  });
}
