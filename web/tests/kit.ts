// What the tests share: a server, a page that may make no mistake, and the native programs.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, type Page, test as base } from "@playwright/test";
import { context as esbuild } from "esbuild";
import { BUILD, fromManifest, ROOT } from "../site/folders";

export { expect };
export const REFERENCE = join(ROOT, "tests/reference");
export const DEMOS = fromManifest("demo").map(([name]) => name);
export const MANY_BODIES = ["swarm", "gas", "fountain", "cloth"];
export const PHONE = { deviceScaleFactor: 3, isMobile: true, hasTouch: true };
export const UPRIGHT = { ...PHONE, viewport: { width: 360, height: 680 } };
export const SIDEWAYS = { ...PHONE, viewport: { width: 740, height: 340 } };

export const test = base.extend<object, { site: string }>({
  // The site is served from a sub-folder, as most hosts would.
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright asks for this form
    async ({}, use) => {
      const server = await esbuild({ logLevel: "silent" });
      const { port } = await server.serve({ servedir: BUILD, host: "127.0.0.1", port: 0 });
      await use(`http://127.0.0.1:${port}/web/`);
      await server.dispose();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  // No test may see an uncaught error, or a request that leaves the site's folder.
  context: async ({ context, site }, use) => {
    const faults: string[] = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on("request", (request) => {
      if (/^(http|ws)/.test(request.url()) && !request.url().startsWith(site))
        faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export function native(program: string, ...flags: string[]) {
  return spawnSync(join(BUILD, "bin", program), flags, { encoding: "utf8", maxBuffer: 1 << 28 });
}

export function rowsOf(csv: string) {
  const [names, ...lines] = csv
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return lines.map((cells) => Object.fromEntries(names.map((name, i) => [name, Number(cells[i])])));
}

/** Loads a page afresh, and waits for its first frame. */
export async function open(page: Page, address: string) {
  await page.goto("about:blank");
  await page.goto(address);
  await expect(page.locator("#readouts dd").first()).toBeAttached();
}

export function readout(page: Page, name: string) {
  return page.locator(`#readouts div:has(dt:text-is("${name}")) dd`);
}

export async function numberOf(page: Page, name: string) {
  return parseFloat((await readout(page, name).textContent()) ?? "");
}

export function setting(page: Page, name: string) {
  return page.locator(".setting").getByLabel(name, { exact: true });
}

export async function type(page: Page, name: string, text: string) {
  await setting(page, name).fill(text);
  await setting(page, name).press("Enter");
}

export async function stepOf(page: Page) {
  return Number(await page.locator("#timeline").inputValue());
}

export async function pausedAt(page: Page, step: number) {
  await expect(page.locator("#timeline")).toHaveValue(String(step));
  await expect(page.locator("#pause")).toHaveAccessibleName("Play");
}

export async function pause(page: Page) {
  await page.getByRole("button", { name: "Pause" }).click();
  await expect(page.locator("#pause")).toHaveAccessibleName("Play");
}

export async function seesMotion(page: Page) {
  const before = await stepOf(page);
  await expect.poll(() => stepOf(page)).toBeGreaterThan(before);
}

export async function downloaded(page: Page, click: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent("download"), click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export function save(page: Page, kind: "Picture" | "Numbers" | "Scene") {
  return downloaded(page, async () => {
    await page.getByRole("button", { name: "Save" }).click();
    await page.getByRole("button", { name: `${kind} (` }).click();
  });
}

export async function savedText(page: Page, kind: "Numbers" | "Scene") {
  return readFileSync(await save(page, kind), "utf8");
}

export async function shared(page: Page, label = "Replay this run") {
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.locator("#share-dialog")).toBeVisible();
  const link = await page.getByRole("textbox", { name: label }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}

/** Drags a real file in from outside the browser, and lets it go. */
export async function drop(page: Page, path: string) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const kind of ["dragEnter", "dragOver", "drop"] as const)
    await browser.send("Input.dispatchDragEvent", { type: kind, x: 200, y: 200, data });
  return basename(path);
}

/** A place on the canvas, as shares of its width and height. */
export async function onCanvas(page: Page, across: number, down: number) {
  const box = await page.locator("#canvas").boundingBox();
  if (!box) throw new Error("the canvas is not in sight");
  return { x: box.x + across * box.width, y: box.y + down * box.height };
}

export async function drag(page: Page, from: { x: number; y: number }, dx: number, dy: number) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + dx, from.y + dy, { steps: 4 });
  await page.mouse.up();
}

/** What the canvas shows on the screen: its pixels of one colour, and where their middle is. */
export async function patch(page: Page, color: number[]) {
  const png = await page.locator("#canvas").screenshot();
  return page.evaluate(
    async ([base64, wanted]) => {
      const image = new Image();
      image.src = `data:image/png;base64,${base64}`;
      await image.decode();
      const paper = new OffscreenCanvas(image.width, image.height).getContext("2d");
      paper?.drawImage(image, 0, 0);
      const pixels = paper?.getImageData(0, 0, image.width, image.height).data ?? [];
      const found = { area: 0, x: 0, y: 0 };
      for (let i = 0; 4 * i < pixels.length; i++) {
        if (wanted.some((channel, k) => pixels[4 * i + k] !== channel)) continue;
        found.area++;
        found.x += (i % image.width) / image.width;
        found.y += Math.floor(i / image.width) / image.height;
      }
      return { area: found.area, x: found.x / found.area, y: found.y / found.area };
    },
    [png.toString("base64"), color] as const,
  );
}

export const BLUE = [0, 0, 255];

/** Keeps a picture of the page in build/test-web/, for a person to look at. */
export async function keepPicture(page: Page, name: string) {
  await page.screenshot({ path: join(BUILD, "test-web/pictures", `${name}.png`) });
}
