// Reads what the pages show from the manual in docs/, so that each thing is written only once.
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { Marked } from "marked";
import { linkForCommand } from "../page/link";
import type { Demo } from "./demos";
import { readText, ROOT } from "./folders";
import { Html, html } from "./html";

const DOCS = join(ROOT, "docs");

/** Sections that the page has its own controls for, or that are about a desktop's window. */
const LEFT_OUT = ["Settings", "To match the picture"];

export interface Section {
  title: string;
  body: Html;
}

export interface Topic {
  title: string;
  demos: Demo[];
}

/** "## Title" and the text under it. What comes before the first is left out. */
function cutAt(heading: string, text: string): [title: string, body: string][] {
  const pieces = text.split(new RegExp(`^${heading} (.*)$`, "m")).slice(1);
  return pieces.flatMap((piece, i) => (i % 2 ? [] : [[piece, pieces[i + 1] ?? ""]]));
}

/** The page has the source and the lessons in places of their own. It has no files to name, and no
 * other page of the manual to send the reader to. */
function withoutDesktopParts(markdown: string): string {
  const isForDesktop =
    /^The source is|^- \[?Lessons?\b|^- .*--(record|csv|check|dump|convergence)/s;
  const referral = /(?<=\.)\s(The source is|\[[A-Z][^\]]*\]\(\.\.\/.*?\))\s.*?\.(?=\s|$)/gs;
  const paragraphsAndItems = markdown.split(/(?<=\n\n)|(?<=\n)(?=- )/);
  return paragraphsAndItems
    .map((text) => (isForDesktop.test(text) ? "\n" : text.replace(referral, "")))
    .join("");
}

/** A wide gap parts an equation from its remark. In a narrow column, the line may break there. */
function equations(text: string): Html {
  const part = (words: string): Html =>
    html`<span class="${/[=≤≥]/.test(words) ? "" : "remark"}">${words}</span>`;
  const lines = text.split("\n").map((line) => line.trim().replace(/ +=/, " ="));
  return html`<div class="equations">
    ${lines.map((line) => html`<div>${line.split(/ {3,}/).map(part)}</div>`)}
  </div>`;
}

/** "--dt 0.2" is shown as the address has it, "dt=0.2". In a lesson, it is laid over that lesson. */
function codeOrLink(text: string, demo: Demo, names: string[], lesson?: string): Html {
  const start = `./run ${demo.name}${lesson ? ` --load ${lesson}` : ""}`;
  const href = linkForCommand(/^--\S+ /.test(text) ? `${start} ${text}` : text, names);
  const words = text.replace(/^\.\/run \w+ /, "").replace(/--([a-z][\w-]*) (?!--)/g, "$1=");
  const label = html`<code>${words.replace(/(^| )--(?=[a-z])/g, "$1")}</code>`;
  if (href) return html`<a href="${href.replace(`${demo.name}.html#`, "#")}">${label}</a>`;
  return text.startsWith("./run") ? html`<code>${text}</code> on a desktop` : label;
}

export class Manual {
  private readonly lessonsPage = readText(DOCS, "lessons.md");

  constructor(private readonly demos: Demo[]) {}

  /** The table at the top of lessons.md. A demo that is not in it still gets a place. */
  topics(): Topic[] {
    const rows = this.lessonsPage.matchAll(/^\| \[?([^\]|]+?)(?:\]\(.*\))? \| (`.*`) \|$/gm);
    const topics = [...rows].map(([, title = "", names = ""]) => ({
      title,
      demos: names
        .split(", ")
        .flatMap((name) => this.demos.filter((d) => `\`${d.name}\`` === name)),
    }));
    const others = this.demos.filter((demo) => !topics.some(({ demos }) => demos.includes(demo)));
    return others.length > 0 ? [...topics, { title: "More demos", demos: others }] : topics;
  }

  /** The text after a lesson's command in lessons.md. */
  question(demo: Demo, lesson: string): Html | undefined {
    const command = `./run ${demo.name} --load ${lesson}\n\`\`\`\n`;
    const text = this.lessonsPage.split(command)[1]?.split(/^#+ /m)[0];
    return text === undefined ? undefined : this.render(demo, text, lesson);
  }

  /** The screenshot at the top of a demo's page, which has its scene inside. */
  moment(demo: Demo): string | undefined {
    const path = /<img src="(.*?)"/.exec(this.pageOf(demo))?.[1];
    return path && join(DOCS, "demos", path);
  }

  /** A demo with no page in the manual has its equations in the comment at the top of its source. */
  sections(demo: Demo): Section[] {
    const sections = cutAt("##", this.pageOf(demo)).filter(([title]) => !LEFT_OUT.includes(title));
    if (sections.length > 0)
      return sections.map(([title, body]) => ({ title, body: this.render(demo, body) }));
    const comment = /^\/\*(.*?)\*\//s.exec(Object.values(demo.sources)[0] ?? "")?.[1] ?? "";
    const text = comment.replace(/^ \* ?/gm, "").trim();
    return [{ title: "The physics", body: html`<pre class="prose">${text}</pre>` }];
  }

  private pageOf(demo: Demo): string {
    const path = join(DOCS, "demos", `${demo.name}.md`);
    return existsSync(path) ? readText(path) : "";
  }

  /** Commands and flags become links, and links to the rest of the manual become plain words. */
  private render(demo: Demo, markdown: string, lesson?: string): Html {
    const names = this.demos.map(({ name }) => name);
    const marked = new Marked({
      renderer: {
        code: ({ text }) => equations(text).text,
        codespan: ({ text }) => codeOrLink(text, demo, names, lesson).text,
        link({ href, tokens }) {
          const words = new Html(this.parser.parseInline(tokens));
          const name = basename(href, ".md");
          return names.includes(name) ? html`<a href="${name}.html">${words}</a>`.text : words.text;
        },
      },
    });
    return new Html(marked.parse(withoutDesktopParts(markdown), { async: false }));
  }
}
