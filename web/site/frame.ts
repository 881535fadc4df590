// What every page has: its head, the logo, icons, and the means to open a file.
import { type Html, html } from "./html";

/** Each is drawn with a round pen on a grid of 24. */
const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  back: "M18 6v12l-8-6zM6 6v12",
  forward: "M6 6v12l8-6zM18 6v12",
  restart: "M5 12a7 7 0 1 0 2.3-5.2L4.5 9.5M4.5 4.5v5h5",
  slower: "M11 7l-6 5 6 5M19 7l-6 5 6 5",
  faster: "M5 7l6 5-6 5M13 7l6 5-6 5",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  open: "M4 7v12h16V9h-9L9 6H4z",
  save: "M12 4v11M7 10l5 5 5-5M5 20h14",
  share: "M10 14l4-4M9 9l-3 3a4 4 0 0 0 6 6l3-3M15 15l3-3a4 4 0 0 0-6-6L9 9",
};

export function icon(name: keyof typeof ICONS): Html {
  return html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true">
    <path d="${ICONS[name]}" />
  </svg>`;
}

/** A thrown ball. */
export const LOGO = html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
  <path
    d="M3 29Q10-9 23 15"
    fill="none"
    stroke="#56b4e9"
    stroke-width="3"
    stroke-linecap="round"
    stroke-dasharray="0.1 5.2"
  />
  <circle cx="24" cy="21" r="7" fill="#e69f00" />
</svg>`;

export const HOME = html`<a class="home" href="index.html" aria-label="kinema: all demos">
  <img src="logo.svg" alt="" width="28" height="28" /><span>kinema</span>
</a>`;

export function dialog(id: string, title: string, body: Html): Html {
  return html`<dialog id="${id}" aria-labelledby="${id}-title">
    <form method="dialog">
      <h2 id="${id}-title">${title}</h2>
      <button>Close</button>
    </form>
    ${body}
  </dialog>`;
}

export const FOR_OPENING = html`<input id="chooser" type="file" hidden /> ${dialog(
    "explain-dialog",
    "What this table shows",
    html`<pre id="explanation" tabindex="0"></pre>
      <div id="explained"></div>`,
  )}`;

export interface Page {
  title: string;
  about: string;
  scripts: string[];
  body: Html;
}

export function wholePage({ title, about, scripts, body }: Page, versionQuery: string): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <meta name="description" content="${about}" />
        <title>${title}</title>
        <link rel="icon" href="logo.svg" />
        <link rel="stylesheet" href="style.css${versionQuery}" />
        ${scripts.map((name) => html`<script defer src="${name}${versionQuery}"></script>`)}
      </head>
      ${body}
    </html>`.text;
}
