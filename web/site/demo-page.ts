// The page of one demo. Its controls are left empty, since they follow the program that is running.
import type { Demo } from "./demos";
import { dialog, FOR_OPENING, HOME, icon, type Page } from "./frame";
import { type Html, html } from "./html";
import type { Manual, Section } from "./manual";

function iconButton(id: string, label: string, picture: Html): Html {
  return html`<button id="${id}" title="${label}" aria-label="${label}">${picture}</button>`;
}

function header(title: string, about: string): Html {
  return html`<header>
    ${HOME}
    <h1>${title}</h1>
    <p>${about}</p>
    <button id="open">${icon("open")}<span>Open</span></button>
    <button id="save">${icon("save")}<span>Save</span></button>
    <button id="share">${icon("share")}<span>Share</span></button>
  </header>`;
}

const PLAYER = html`<main>
  <div id="stage">
    <canvas id="canvas" tabindex="0" role="application" aria-describedby="hint"></canvas>
    <div id="problem" role="alert">
      <noscript><p>This page needs JavaScript.</p></noscript>
    </div>
    <p id="notice" role="status"></p>
  </div>
  <p id="hint"></p>
  <div id="own-keys" role="group" aria-label="The demo's keys"></div>
  <div id="toolbar" role="group" aria-label="Time">
    ${iconButton("pause", "Pause", html`${icon("pause")}${icon("play")}`)}
    ${iconButton("restart", "Restart", icon("restart"))}
    ${iconButton("back", "One step back", icon("back"))}
    ${iconButton("forward", "One step forward", icon("forward"))}
    <input id="timeline" type="range" aria-label="Timeline" min="0" max="0" />
    <span id="time"></span>
    ${iconButton("slower", "Slower", icon("slower"))}
    ${iconButton("faster", "Faster", icon("faster"))}
    ${iconButton("full-screen", "Full screen", icon("expand"))}
  </div>
  <section id="numbers" aria-label="Readouts">
    <p id="caption"></p>
    <dl id="readouts"></dl>
  </section>
</main>`;

const TABS = html`<nav id="tabs" aria-label="Panels">
  ${["Learn", "Settings", "View", "Code"].map((label) => {
    const name = label.toLowerCase();
    return html`<button id="${name}-tab" value="${name}" aria-controls="${name}-panel">
      ${label}
    </button>`;
  })}
</nav>`;

function lessonList(demo: Demo, manual: Manual): Html | undefined {
  const items = demo.description.lessons.map(
    ({ name, title }) =>
      html`<li data-lesson="${name}">
        <a href="#load=${name}">${title}</a>
        <div class="question">${manual.question(demo, name)}</div>
      </li>`,
  );
  if (items.length === 0) return undefined;
  return html`<h2>Lessons</h2>
    <ol class="lessons">
      ${items}
    </ol>`;
}

/** The equations come first. What is for looking up is folded away. */
function learnPanel(demo: Demo, manual: Manual, opening?: Html): Html {
  const [physics, ...rest] = manual.sections(demo);
  const show = ({ title, body }: Section): Html =>
    html`<details ${title === "Things to try" ? "open" : ""}>
      <summary>${title}</summary>
      ${body}
    </details>`;
  return html`<section id="learn-panel" class="panel" aria-label="Learn" tabindex="0">
    <article id="scene" hidden>
      <h2 id="scene-title"></h2>
      <p id="scene-note"></p>
      <div id="scene-question"></div>
      <p id="next-lesson"></p>
    </article>
    ${opening}
    <h2>${physics?.title}</h2>
    ${physics?.body} ${lessonList(demo, manual)} ${rest.map(show)}
    <p class="small"><a href="notices.html">Licences</a></p>
  </section>`;
}

const SETTINGS_PANEL = html`<section id="settings-panel" class="panel" aria-label="Settings">
  <div id="own-settings"></div>
  <h2>How it is computed</h2>
  <div id="shared-settings"></div>
  <form id="sweep-form">
    <h2>Sweep: many runs at once</h2>
    <label class="line"
      >setting
      <select id="sweep-setting"></select
    ></label>
    <label class="line">
      values <input id="sweep-values" type="text" required aria-describedby="sweep-help" />
    </label>
    <p id="sweep-help" class="small">
      A list, such as <code>1,2,4</code>. Or <code>0:1:5</code>, for five runs from 0 to 1.
    </p>
    <button>Sweep</button> <button id="sweep-end" type="button" hidden>End the sweep</button>
  </form>
  <button id="reset">Back to the defaults</button>
</section>`;

const VIEW_PANEL = html`<section id="view-panel" class="panel" aria-label="View">
  <fieldset>
    <legend>Show</legend>
    <div id="overlays"></div>
  </fieldset>
  <fieldset>
    <legend>Plot up to four</legend>
    <div id="plotted"></div>
    <label class="line"
      >against
      <select id="against"></select
    ></label>
  </fieldset>
  <fieldset>
    <legend>Look</legend>
    <label class="line">
      colours
      <select id="theme">
        <option>automatic</option>
        <option>light</option>
        <option>dark</option>
      </select>
    </label>
    <div class="line">
      <span>zoom</span>
      <button id="zoom-out" aria-label="Zoom out">−</button>
      <button id="zoom-back" aria-label="Zoom back to 100%">100%</button>
      <button id="zoom-in" aria-label="Zoom in">+</button>
    </div>
    <div class="line">
      <span>text</span>
      <button id="smaller" aria-label="Smaller text">−</button>
      <button id="larger" aria-label="Larger text">+</button>
    </div>
  </fieldset>
  <details id="keys">
    <summary>Keys</summary>
    <dl id="key-list"></dl>
  </details>
</section>`;

const CODE_PANEL = html`<section id="code-panel" class="panel" aria-label="Code">
  <div class="bar">
    <button id="run" class="main">${icon("play")}Run</button>
    <button id="stop">Stop</button>
    <select id="file" aria-label="File"></select>
    <button id="download" aria-label="Download" title="Download it all as one .c file">
      ${icon("save")}<span>Download</span>
    </button>
    <button id="revert" aria-label="Revert" title="Put back the original text of this file">
      ${icon("restart")}<span>Revert</span>
    </button>
  </div>
  <p id="code-state" role="status"></p>
  <progress id="progress" max="100" aria-labelledby="code-state" hidden></progress>
  <div id="editor"></div>
  <p class="unseen">Tab indents. To leave the editor, press Escape and then Tab.</p>
  <pre id="messages" role="log" aria-label="The compiler's messages"></pre>
  <pre id="printed" aria-label="What the demo prints"></pre>
</section>`;

function choice(id: string, title: string, about: string): Html {
  return html`<button id="${id}" class="choice"><b>${title}</b>${about}</button>`;
}

const SAVE_DIALOG = dialog(
  "save-dialog",
  "Save",
  html`${choice("save-png", "Picture (PNG)", "It has the scene inside, so it opens at this moment.")}
  ${choice("save-csv", "Numbers (CSV)", "A row for each step so far, for a spreadsheet.")}
  ${choice("save-scene", "Scene (INI)", "The settings and all your input, as text that replays.")}`,
);

function linkField(id: string, label: string): Html {
  return html`<label for="${id}">${label}</label>
    <div class="line">
      <input id="${id}" type="text" readonly />
      <button value="${id}" aria-label="Copy: ${label}">Copy</button>
    </div>`;
}

const SHARE_DIALOG = dialog(
  "share-dialog",
  "Share",
  html`${linkField("replay-link", "Replay this run, with your input")}
    ${linkField("settings-link", "Start afresh with these settings")}
    ${linkField("embed-link", "Put it in your own page")}
    <p id="share-note"></p>
    <p id="copied" role="status"></p>`,
);

const HOW_TO_START = html`<h2>A demo of your own</h2>
  <p>
    This is a whole demo, in C. Change a force, press Run, and see what happens. Each setting that
    you add gets a slider. <code>kinema.h</code>, in the list of files, has all that you can use.
  </p>`;

export function demoPage(demo: Demo, manual: Manual): Page {
  const isTemplate = demo.name === "template";
  const title = isTemplate ? "Your own demo" : demo.name;
  const about = isTemplate ? "Change the C, and press Run." : demo.description.about;
  const body = html`<body class="demo" data-panel="${isTemplate ? "code" : "settings"}">
    ${header(title, about)} ${PLAYER} ${TABS}
    ${learnPanel(demo, manual, isTemplate ? HOW_TO_START : undefined)} ${SETTINGS_PANEL}
    ${VIEW_PANEL} ${CODE_PANEL} ${SAVE_DIALOG} ${SHARE_DIALOG} ${FOR_OPENING}
  </body>`;
  return {
    title: `${title} · kinema`,
    about,
    scripts: [`programs/${demo.name}.js`, "page.js"],
    body,
  };
}
