// Edit and run. Fetching the compiler takes seconds, so each test goes a long way on one page.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { joinSources } from "../page/one-file";
import { readDemos } from "../site/demos";
import { BUILD, readText, ROOT } from "../site/folders";
import { BLUE, downloaded, drop, expect, keepPicture, native, open, patch, pause } from "./kit";
import { readout, rowsOf, savedText, seesMotion, setting, shared, test, type } from "./kit";

const TEMPLATE = readText(ROOT, "demos/template/template.c");
const START = "    w->body[0] = (KnBody)";
const ORANGE = [0xe6, 0x9f, 0];

const withStart = (lines: string, top = "") => top + TEMPLATE.replace(START, `${lines}\n${START}`);

async function write(page, text: string) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

async function run(page, text?: string) {
  if (text !== undefined) await write(page, text);
  await page.getByRole("button", { name: "Run", exact: true }).click();
}

const hasCompiled = (page) => expect(page.locator("#code-state")).toHaveText(/have been compiled/);
const download = (page) => downloaded(page, () => page.getByLabel("Download").click());
const textInEditor = async (page) => readFileSync(await download(page), "utf8");

/** Builds one file against the native library, with the flags that CMake gives a demo. */
function buildNatively(source: string) {
  const program = source.replace(/\.c$/, "");
  const modules = ["epoxy", "x11", "libpng", "zlib", "freetype2", "fftw3f"];
  const libraries = execFileSync("pkg-config", ["--libs", ...modules], { encoding: "utf8" });
  const flags = ["-std=c11", "-ffp-contract=off", "-Wall", "-Werror", `-I${ROOT}/common`];
  const more = [...libraries.trim().split(" "), "-lfftw3f_threads", "-lglut", "-lgif", "-lm"];
  execFileSync("gcc", [...flags, source, `${BUILD}/common/libkinema.a`, ...more, "-o", program]);
  return (...words: string[]) => execFileSync(program, words, { encoding: "utf8" });
}

test("a change runs, survives a reload, and builds natively", async ({ page, browser }) => {
  const fetched: string[] = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await open(page, "template.html#drag=0");
  const changed = TEMPLATE.replace("0xe69f00", "KN_BLUE")
    .replace("DRAG };", "DRAG, WIND };")
    .replace("    {0},", '    [WIND] = {"wind", 3, "a steady push"},\n    {0},')
    .replace('    kn_force(sum, "drag"', '    kn_force(sum, "wind", kn_vec(w->set[WIND], 0));\n$&');
  await write(page, changed);
  expect(fetched.filter((url) => url.includes("compiler"))).toEqual([]);
  await run(page);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await hasCompiled(page);
  await expect.poll(async () => (await patch(page, BLUE)).area).toBeGreaterThan(100);
  await keepPicture(page, "edited");

  await page.getByRole("button", { name: "Settings" }).click();
  await expect(setting(page, "drag")).toHaveValue("0");
  await type(page, "wind", "5");
  await seesMotion(page);
  await pause(page);
  const table = await savedText(page, "Numbers");
  await page.waitForFunction(() => history.state.isPlaying === false);
  await page.reload();
  await hasCompiled(page);
  await expect(readout(page, "t")).toHaveText(`${rowsOf(table).at(-1).t.toFixed(2)} s`);
  expect(await savedText(page, "Numbers")).toBe(table);

  // A copy of the address takes the code to someone else, but for its author it is no link.
  await expect(page.locator("#problem")).toBeEmpty();
  const teacher = await browser.newPage();
  await open(teacher, page.url());
  await expect(teacher.locator("#problem")).toContainText("Changed code has come");
  expect(await textInEditor(teacher)).toBe(changed);
  await teacher.close();

  const scene = test.info().outputPath("run.ini");
  writeFileSync(scene, await savedText(page, "Scene"));
  const program = buildNatively(await download(page));
  expect(rowsOf(program("--load", scene, "--csv=-"))).toEqual(rowsOf(table));

  // The scene needs the new setting. Without that setting, the address forgets it.
  await page.goto("index.html");
  await drop(page, scene);
  await page.getByRole("button", { name: "Try it with my edited code" }).click();
  await hasCompiled(page);
  await expect(setting(page, "wind")).toHaveValue("5");
  await run(page, `${TEMPLATE}\n`);
  await page.waitForURL(/template\.html#drag=0&code=[^&]*$/);
  await run(page, TEMPLATE);
  await page.waitForURL("**/template.html#drag=0");
});

test("no mistake costs the text, and each can be got out of", async ({ page }) => {
  await open(page, "template.html");
  const problem = page.locator("#problem");
  await run(page, withStart("    double é = speling;"));
  await expect(page.locator("#messages")).toContainText(
    "template.c:22:17: error: use of undeclared",
  );
  await expect(page.locator(".cm-line:has(.cm-lintRange-error)")).toHaveText(/speling/);
  await keepPicture(page, "compile-error");
  await seesMotion(page);

  await run(page, withStart("    missing();", "void missing(void);\n"));
  await expect(page.locator("#messages")).toContainText("missing is used, but never defined");

  await run(page, `${TEMPLATE}int half =`);
  await expect(page.locator("#messages")).toContainText(
    `template.c:${TEMPLATE.split("\n").length}:`,
  );
  await run(page, "int main(void) { return 0; }");
  await expect(page.locator("#messages")).toContainText("There is no kn_demo");
  await run(page, TEMPLATE.replace(".mass = 1, ", ""));
  await expect(page.locator("#notice")).toContainText("a body has a mass of 0");

  const endless = withStart('    while (w->t >= 0) puts("again");', "#include <stdio.h>\n");
  await run(page, withStart("    for (double t = 0; t != 1; t += 0.1) {}"));
  await problem.getByRole("button", { name: "Stop" }).click();
  await expect(problem).toContainText("Your text is safe");
  await run(page, endless);
  await expect(problem).toContainText("endless loop");
  await problem.getByRole("button", { name: "Stop" }).click();
  await expect(problem).toContainText("Your text is safe");
  expect(await textInEditor(page)).toBe(endless);

  const crashes = {
    "    w->body[90000000].mass = 1;": "memory that is not its own",
    "    w->impacts = 7 / w->step;": "divided a whole number by zero",
    "    exit(3);": "it called exit(3)",
  };
  for (const [line, complaint] of Object.entries(crashes)) {
    const addressBefore = page.url();
    await run(page, withStart(line, "#include <stdlib.h>\n"));
    await expect(problem).toContainText(complaint);
    await expect(page).not.toHaveURL(addressBefore);
  }
  await run(page, TEMPLATE.replace('{"x", 6', '{"X Y", 6'));
  await expect(problem).toContainText("a mistake in kn_demo");
  await problem.getByRole("button", { name: "Run the original" }).click();
  await seesMotion(page);
  await page.reload();
  await expect(page.locator(".cm-content")).toContainText('"X Y"');
});

test("a demo of several files is edited, shared and run from the link", async ({
  page,
  browser,
}) => {
  await open(page, "balloon.html#load=forces-add");
  await page.getByRole("button", { name: "Code" }).click();
  await page.getByLabel("File").selectOption("balloon/scenery.c");
  const scenery = readText(ROOT, "demos/balloon/scenery.c");
  await run(page, `${scenery}\noops`);
  await expect(page.locator("#messages")).toContainText(
    `balloon/scenery.c:${scenery.split("\n").length + 1}:`,
  );
  await run(page, `${scenery}/* mine */\n`);
  await hasCompiled(page);
  await page.getByLabel("File").selectOption("balloon.c");
  const main = readText(ROOT, "demos/balloon.c").replace(/\.mouse = ".*"/, '.mouse = "Blow!"');
  await run(page, main);
  await expect(page.locator("#hint")).toHaveText("Blow!");
  await expect(page.locator("#scene-title")).toHaveText("Forces add as arrows");
  const link = await shared(page);

  // The friend has edits of their own, which the link must leave alone.
  const friend = await (await browser.newContext()).newPage();
  await open(friend, link.replace(/#.*/, ""));
  await friend.getByRole("button", { name: "Code" }).click();
  await write(friend, "my homework");
  await open(friend, link);
  await friend.getByRole("button", { name: "Run the changed code" }).click();
  await expect(friend.locator("#hint")).toHaveText("Blow!");
  await expect(friend.locator("#scene-title")).toHaveText("Forces add as arrows");
  expect(await textInEditor(friend)).toContain("/* mine */");
  await write(friend, "a change to the link's code");
  await open(friend, link.replace(/#.*/, ""));
  await friend.getByRole("button", { name: "Code" }).click();
  await expect(friend.locator(".cm-content")).toHaveText("my homework");
  await friend.close();
});

test("code in a link waits for Run, and then reaches nothing but its canvas", async ({ page }) => {
  const top = `#include <stdio.h>
    #include <stdlib.h>
    #define ASK(group, name) __attribute__((import_module(group), import_name(#name))) int ask_##name(void);
    ASK("env", fetch) ASK("page", eval) ASK("globalThis", postMessage) ASK("page", constructor)\n`;
  const tries = `printf("file %d, variable %d, answers %d %d %d %d <b>\\n", !!fopen("/etc/passwd", "r"),
    !!getenv("HOME"), ask_fetch(), ask_eval(), ask_postMessage(), ask_constructor());`;
  const source = withStart(tries, top).replace("Click to move", "<img src=x> Move");
  const code = deflateSync(JSON.stringify({ "template.c": source })).toString("base64url");
  await open(page, `template.html#code=${code}`);
  await expect(page.locator("#hint")).toHaveText("Click to move the ball.");
  await page.getByRole("button", { name: "Run the changed code" }).click();
  await expect(page.locator("#printed")).toContainText("file 0, variable 0, answers 8 8 8 8 <b>");
  await expect(page.locator("#hint")).toHaveText("<img src=x> Move the ball.");
  expect((await patch(page, ORANGE)).area).toBeGreaterThan(100);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a demo's source that is dropped opens in the editor, and the crowds compile", async ({
  page,
}) => {
  const swarm = (await readDemos()).find(({ name }) => name === "swarm");
  const file = test.info().outputPath("galaxy.c");
  writeFileSync(file, joinSources(swarm.sources, false));
  await page.goto("index.html");
  await drop(page, file);
  await page.getByRole("button", { name: "Run the changed code" }).click();
  await expect(page.locator("#hint")).toContainText("pull the particles");
  await expect(page.locator("#messages")).toBeEmpty();
  await seesMotion(page);
});

test("every demo, joined into one file, builds natively and gives the same numbers", async () => {
  mkdirSync(test.info().outputDir, { recursive: true });
  for (const { name, sources } of await readDemos()) {
    const file = join(test.info().outputDir, `${name}.c`);
    writeFileSync(file, joinSources(sources, false));
    expect.soft(() => buildNatively(file), name).not.toThrow();
    const flags = ["--steps=3", "--csv=-"];
    expect
      .soft(() => expect(buildNatively(file)(...flags)).toBe(native(name, ...flags).stdout))
      .not.toThrow();
  }
});

test("two tabs share one text, and the gallery leads back to it", async ({ page, context }) => {
  const other = await context.newPage();
  await open(other, "template.html");
  await expect(other.locator(".cm-content")).toBeVisible();
  await open(page, "template.html");
  const line = "// the quick brown fox jumps over the lazy dog";
  await write(page, " ");
  await page.keyboard.type(line);
  await expect(other.locator(".cm-content")).toHaveText(line);
  await page.goto("index.html");
  await page.locator("#drafts").getByRole("link", { name: "Your own demo" }).click();
  await expect(page.locator(".cm-content")).toHaveText(line);
});
