// notices.html: the licence of all that the site ships, and the source that the GPL asks for.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { BUILD, readText, ROOT, SITE, WEB } from "./folders";
import { HOME, type Page } from "./frame";
import { Html, html } from "./html";

const SYSTEM_LICENCES = {
  "wasi-libc": "/usr/share/doc/wasi-libc/copyright",
  stb_truetype: "/usr/share/doc/libstb-dev/copyright",
  "Clang, LLD and their runtime": "/usr/share/doc/libclang-rt-dev-wasm32/copyright",
  "Apache 2.0": "/usr/share/common-licenses/Apache-2.0",
  FFTW: join(BUILD, "sources/fftw3/COPYING"),
};

function licenceOfPackage(name: string): string {
  const folder = join(WEB, "node_modules", name);
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (file) return readText(folder, file);
  const facts = JSON.parse(readText(folder, "package.json")) as Record<string, string>;
  return `${facts["license"]} licence. Copyright ${facts["author"]}.`;
}

export function packSource(): void {
  const ours = ["CMakeLists.txt", "LICENSE", "NOTICE.md", "README.md", "run", "cmake", "common"];
  ours.push("demos", "docs", "inspect", "shaders", "tests", "tools", "web", "windows");
  const skipped = ["node_modules", "__pycache__", "*.gif"].map((name) => `--exclude=${name}`);
  const parts = ["-C", ROOT, ...ours, "-C", BUILD, "sources/fftw3"];
  execFileSync("tar", ["-czf", join(SITE, "source.tar.gz"), "--owner=0", ...skipped, ...parts]);
}

/** `packages` are those from npm that went into a script. */
export function noticesPage(packages: string[]): Page {
  const system = Object.entries(SYSTEM_LICENCES).filter(([, path]) => existsSync(path));
  const licences = [
    ["kinema", readText(ROOT, "LICENSE")],
    ...system.map(([name, path]) => [name, readText(path)]),
    ...packages.map((name) => [name, licenceOfPackage(name)]),
  ];
  const notice = readText(ROOT, "NOTICE.md").replace(/\[(.*?)\]\(.*?\)/g, "$1");
  const body = html`<body class="reading">
    <header>${HOME}</header>
    <main>
      ${new Html(marked.parse(notice, { async: false }))}
      <h2>The source</h2>
      <p><a href="source.tar.gz">source.tar.gz</a> has this site's source, with FFTW.</p>
      <h2>The licences in full</h2>
      ${licences.map(
        ([name, text]) =>
          html`<details>
            <summary>${name}</summary>
            <pre class="prose">${text}</pre>
          </details>`,
      )}
    </main>
  </body>`;
  return { title: "Licences · kinema", about: "The licences of this site.", scripts: [], body };
}
