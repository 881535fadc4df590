// index.html: every demo and its lessons, by topic.
import type { Demo } from "./demos";
import { FOR_OPENING, HOME, icon, type Page } from "./frame";
import { type Html, html } from "./html";
import type { Manual, Topic } from "./manual";

const ABOUT = "Physics demos that you can play with, measure, and rewrite in C, in your browser.";

function card({ name, description }: Demo): Html {
  const lessons = description.lessons.map(
    (lesson) => html`<li><a href="${name}.html#load=${lesson.name}">${lesson.title}</a></li>`,
  );
  return html`<article class="card">
    <a href="${name}.html">
      <img src="pictures/${name}.png" alt="" width="640" height="440" loading="lazy" />
      <h3>${name}</h3>
    </a>
    <p>${description.about}</p>
    <ul aria-label="Lessons">
      ${lessons}
    </ul>
  </article>`;
}

function section({ title, demos }: Topic, index: number): Html {
  return html`<section id="topic-${String(index + 1)}">
    <h2>${title}</h2>
    <div class="cards">${demos.map(card)}</div>
  </section>`;
}

export function galleryPage(manual: Manual): Page {
  const topics = manual.topics();
  const demos = topics.flatMap((topic) => topic.demos);
  const lessonCount = demos.flatMap((demo) => demo.description.lessons).length;
  const body = html`<body class="reading">
    <header>${HOME}</header>
    <div id="problem" role="alert"></div>
    <main>
      <h1>See how a simulation works</h1>
      <p class="lead">
        ${String(demos.length)} physics demos and ${String(lessonCount)} short lessons. Throw the
        ball, wind time back, and plot any number. Then change the C that moves it, and run it on
        the spot. There is nothing to install.
      </p>
      <p class="actions">
        <a class="button main" href="${demos[0]?.name}.html">${icon("play")}Throw a ball</a>
        <a class="button" href="template.html">Write your own demo</a>
        <button id="open">${icon("open")}Open a file</button>
      </p>
      <section id="drafts" hidden>
        <h2>Your code, in this browser</h2>
        <ul id="draft-list"></ul>
      </section>
      <nav aria-label="Topics">
        ${topics.map(({ title }, i) => html`<a href="#topic-${String(i + 1)}">${title}</a>`)}
      </nav>
      ${topics.map(section)}
      <h2>Bring your own files</h2>
      <p>
        Drop a saved scene or picture on any page to open it. Drop a table of positions from your
        own program, and kinema says which law it follows and what is wrong with it. Your files
        never leave your device.
      </p>
    </main>
    <footer><a href="notices.html">Licences and source</a></footer>
    ${FOR_OPENING}
  </body>`;
  return { title: "kinema: physics demos in C", about: ABOUT, scripts: ["gallery.js"], body };
}
