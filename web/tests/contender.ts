// The browser's side of tools/bench/, which talks to it as to tests/bench/contender.h.
//   contender.ts step DEMO "name=value ..."    times steps of the demo's WebAssembly
//   contender.ts run DEMO                      times the page from a click on Run to the new demo
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "@playwright/test";
import { build, context } from "esbuild";
import { BUILD, WEB } from "../site/folders";
import { LAUNCH } from "./chromium";

const [work, demo, settings = ""] = process.argv.slice(2);
const server = await context({ logLevel: "silent" });
const { port } = await server.serve({ servedir: BUILD, host: "127.0.0.1", port: 0 });
const browser = await chromium.launch(LAUNCH);
const page = await browser.newPage();

async function prepareSteps() {
  const entryPoints = [join(WEB, "page/sandbox.ts")];
  const script = await build({ entryPoints, bundle: true, write: false, globalName: "kinema" });
  await page.goto(`http://127.0.0.1:${port}/web/notices.html`);
  await page.addScriptTag({ content: script.outputFiles[0].text });
  const flags = settings.split(" ").filter(Boolean);
  await page.evaluate(
    async ([name, lines]) => {
      const program = await (await fetch(`/wasm/bin/${name}.wasm`)).arrayBuffer();
      window.sandbox = new window.kinema.Sandbox();
      await window.sandbox.load(program);
      window.sandbox.call("describe");
      const { error } = window.sandbox.call("open", lines, new Uint8Array(), "", false).data;
      if (error) throw new Error(error);
    },
    [demo, flags.map((flag) => `--${flag}`).join("\n")],
  );
}

function timeSteps(repeats: number) {
  return page.evaluate((count) => {
    const start = performance.now();
    window.sandbox.call("advance", count);
    return (performance.now() - start) / count;
  }, repeats);
}

async function prepareRuns() {
  await page.goto(`http://127.0.0.1:${port}/web/${demo}.html`);
  await page.locator("#readouts dd").first().waitFor({ state: "attached" });
  if (demo !== "template") await page.click("#code-tab");
}

/** The new program has started when its settings appear. */
async function timeRun() {
  await page.locator(".cm-content").press("Enter");
  return page.evaluate(async () => {
    const start = performance.now();
    document.getElementById("run").click();
    await new Promise((done) =>
      new MutationObserver(done).observe(document.getElementById("own-settings"), {
        childList: true,
      }),
    );
    return performance.now() - start;
  });
}

await (work === "step" ? prepareSteps() : prepareRuns());
for await (const line of createInterface({ input: process.stdin }))
  console.log(`took ${await (work === "step" ? timeSteps(Number(line)) : timeRun())}`);
if (work === "step")
  console.log(`${await page.evaluate(() => window.sandbox.call("advance", 0).data.kinetic)}`);
await browser.close();
await server.dispose();
