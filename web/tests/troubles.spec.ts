// What a browser may do to a page.
import { join } from "node:path";
import { drop, REFERENCE, shared } from "./kit";
import { BLUE, expect, open, patch, pausedAt, seesMotion, stepOf, test } from "./kit";

test("a hidden tab stops, and does not leap when it comes back", async ({ page }) => {
  // A browser with no window is never hidden, so the page is told that it is.
  const hide = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  // Notes the real seconds that each frame asks the demo to move on by.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.asked = [];
    Worker.prototype.postMessage = function (message) {
      if (message.call === "frame") window.asked.push(message.values[0]);
      post.call(this, message);
    };
  });
  await open(page, "bounce.html");
  await seesMotion(page);
  await hide(true);
  await page.evaluate(() => (window.asked = []));
  await page.clock.install();
  await page.clock.fastForward("10:00");
  expect(await page.evaluate(() => window.asked)).toEqual([]);
  await hide(false);
  await seesMotion(page);
  expect(await page.evaluate(() => Math.max(...window.asked))).toBeLessThan(60);
});

test("a lost WebGL context comes back, even in a pause", async ({ page }) => {
  await open(page, "bounce.html#time=5");
  await pausedAt(page, 500);
  const before = await page.locator("#canvas").screenshot();
  const power = await page.evaluateHandle(() =>
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"),
  );
  await power.evaluate((it) => it.loseContext());
  await expect.poll(async () => (await patch(page, BLUE)).area).toBe(0);
  await power.evaluate((it) => it.restoreContext());
  await expect
    .poll(async () => before.equals(await page.locator("#canvas").screenshot()))
    .toBe(true);
});

test("with no WebGL there is a sentence, and the equations can still be read", async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto("bounce.html");
  await expect(page.locator("#problem")).toContainText("This browser has no WebGL 2");
  await expect(page.locator(".equations")).toBeVisible();
});

test("with no WebAssembly there is a sentence", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("bounce.html");
  await expect(page.locator("#problem")).toContainText("has WebAssembly switched off");
});

test("a run that blows up says so, and goes on once it is mended", async ({ page }) => {
  await open(page, "pendulum.html#integrator=euler&dt=50&speed=1e5");
  await expect(page.locator("#notice")).toContainText("dt");
  expect(await stepOf(page)).toBeGreaterThan(0);
  await page.getByRole("button", { name: "Back to the defaults" }).click();
  await expect(page.locator("#notice")).toBeEmpty();
  await seesMotion(page);
});

test("a step that is far too much work can be stopped", async ({ page }) => {
  await page.goto("swarm.html#count=1000000&solver=direct");
  await page.locator("#problem").getByRole("button", { name: "Stop" }).click();
  await page.getByRole("button", { name: "Start with the defaults" }).click();
  await seesMotion(page);
  await expect(page).toHaveURL(/swarm\.html$/);
  expect(await shared(page)).toContain("#scene=");
});

test("a demo that was stopped is never left dead with no way out", async ({ page }) => {
  await open(page, "bounce.html");
  await page.getByRole("button", { name: "Code" }).click();
  await page.getByRole("button", { name: "Stop" }).click();
  await drop(page, join(REFERENCE, "bounce-walls.png"));
  await page.getByRole("button", { name: "Start again" }).click();
  await seesMotion(page);
  await page.getByRole("button", { name: "Stop" }).click();
  await page.getByRole("button", { name: "Play" }).click();
  await expect(page.locator("#pause")).toHaveAccessibleName("Pause");
  await page.getByRole("button", { name: "Stop" }).click();
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("link", { name: "The textbook's ball sinks" }).click();
  await expect(page.locator("#scene-title")).toHaveText("The textbook's ball sinks");
  await seesMotion(page);
});
