// The folder as a whole: the gallery, every page, and where it can be opened from.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { ROOT, SITE } from "../site/folders";
import { DEMOS, expect, keepPicture, open, patch, pause, readout, save, seesMotion } from "./kit";
import { BLUE, setting, shared, test } from "./kit";

test("the gallery has every demo and every lesson, and leads to them", async ({ page }) => {
  await page.goto("index.html");
  expect((await page.locator(".card h3").allTextContents()).sort()).toEqual([...DEMOS].sort());
  const lessons = readdirSync(join(ROOT, "demos/scenes"), { recursive: true });
  await expect(page.locator(".card li")).toHaveCount(lessons.filter((f) => /ini$/.test(f)).length);
  for (const picture of await page.locator(".card img").all()) {
    await picture.scrollIntoViewIfNeeded();
    await expect(picture).toHaveJSProperty("naturalWidth", 640);
  }
  await keepPicture(page, "gallery");
  await page.getByRole("link", { name: "The ball sticks at its first landing" }).click();
  await expect(page.locator("#scene")).toContainText("What share of all throws stick at once");
  await expect(setting(page, "classic")).toBeChecked();
});

for (const demo of [...DEMOS, "template"]) {
  test(`${demo} is light, and all of its links work`, async ({ page }) => {
    const fetched: string[] = [];
    page.on("request", (request) => fetched.push(new URL(request.url()).pathname));
    await open(page, `${demo}.html`);
    await seesMotion(page);
    const files = fetched.filter((path) => path.startsWith("/web/") && path !== "/web/editor.js");
    const sizes = files.map((path) => gzipSync(readFileSync(join(SITE, "..", path))).length);
    expect(sizes.reduce((a, b) => a + b)).toBeLessThan(400_000);
    await keepPicture(page, demo);
    const clippedNames = await page
      .locator("#readouts dt")
      .evaluateAll((names) => names.filter((name) => name.scrollWidth > name.clientWidth).length);
    expect(clippedNames).toBe(0);
    if (demo === "template") return;

    await expect(page.locator("#learn-panel h2", { hasText: "The physics" })).toBeVisible();
    // These pages of the manual are not on the site, and nor is the folder demos/.
    await expect(page.locator("#learn-panel")).not.toContainText(/Piles|Performance|demos\//);
    for (const lesson of await page.locator("[data-lesson]").all()) {
      await lesson.getByRole("link").first().click();
      await expect(page.locator("#scene-title")).toHaveText(
        await lesson.locator("> a").innerText(),
      );
      await expect(page.locator("#scene-question")).not.toBeEmpty();
    }
    for (const link of await page
      .locator(":is(details[open], .lessons .question) a[href^='#']")
      .all()) {
      await link.click();
      await page.waitForURL(`**/${demo}.html${await link.getAttribute("href")}`);
    }
    await expect(page.locator("#problem")).toBeEmpty();
  });
}

test("a demo, its editor and Save work straight from the disk", async ({ page }) => {
  await open(page, `${pathToFileURL(join(SITE, "bounce.html"))}#gravity=0.4`);
  await seesMotion(page);
  expect((await patch(page, BLUE)).area).toBeGreaterThan(1000);
  await expect(setting(page, "gravity")).toHaveValue("0.4");
  await pause(page);
  await save(page, "Picture");
  await page.getByRole("button", { name: "Code" }).click();
  await expect(page.locator(".cm-content")).toContainText("#include <kinema.h>");
  await page.getByRole("button", { name: "Run" }).click();
  await expect(page.locator("#problem")).toContainText("may not fetch the compiler");
});

test("the iframe that Share gives works in a teacher's page", async ({ page }) => {
  await open(page, "bounce.html#vx=0.5&gravity=0.4");
  const embed = await shared(page, "Put it in your own page");
  await page.goto("notices.html");
  await page.setContent(`<h1>Homework</h1>${embed}<div style="height: 200vh"></div>`);
  const frame = page.frameLocator("iframe");
  await expect(readout(frame, "vx")).toHaveText(/^-?0.5$/);
  await keepPicture(page, "embedded");
  await frame.locator("#canvas").hover();
  await page.mouse.wheel(0, 60);
  await page.waitForFunction(() => scrollY > 0);
  const tab = frame.getByRole("button", { name: "Settings" });
  const placeOfTab = () => tab.evaluate((it) => [it.offsetLeft, it.offsetTop]);
  const before = await placeOfTab();
  await tab.click();
  await expect(setting(frame, "gravity")).toHaveValue("0.4");
  expect(await placeOfTab()).toEqual(before);
});

test("the notices have a licence for each part that is shipped", async ({ page }) => {
  await page.goto("notices.html");
  const names = await page.locator("summary").allTextContents();
  const parts = ["kinema", "FFTW", "wasi-libc", "stb_truetype", "@codemirror/view"];
  expect(names).toEqual(expect.arrayContaining([...parts, "@yowasp/clang", "crc-32"]));
  const texts = await page.locator("details pre").allTextContents();
  expect(texts.join("\n")).not.toMatch(/undefined licence|Copyright (undefined|\[object)/);
});
