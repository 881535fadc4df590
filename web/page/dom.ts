// Small helpers for the document. All text goes in as text, and never as HTML.

/** An element that a page in site/ has from the start. */
export function byId<E extends HTMLElement = HTMLElement>(id: string): E {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found as E;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return make("button", { type: "button", onclick }, label);
}

/** Writing the same text again would make a screen reader repeat it, and would undo a selection. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A page that is opened from the disk may load a script, but may not fetch a file. */
export function loadScript(src: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const onerror = (): void =>
      reject(new Error("A part of the page could not be fetched. Is the connection up?"));
    document.head.append(make("script", { src, onload: () => resolve(), onerror }));
  });
}

/** Text in which each match of a pattern, with one group, is replaced by an element. */
export function decorate(text: string, pattern: RegExp, wrap: (match: string) => Node): Node[] {
  return text.split(pattern).map((part, i) => (i % 2 ? wrap(part) : new Text(part)));
}
