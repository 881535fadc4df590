// Real touches, on a small and dense screen.
import { BLUE, expect, keepPicture, numberOf, onCanvas, open, patch, pausedAt } from "./kit";
import { readout, savedText, setting, SIDEWAYS, test, type, UPRIGHT } from "./kit";

async function fingers(page) {
  const browser = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    down: (...points) => send("touchStart", points),
    move: (...points) => send("touchMove", points),
    up: () => send("touchEnd", []),
  };
}

const beside = ({ x, y }, dx: number, dy = 0) => ({ x: x + dx, y: y + dy });
const scrolled = (page) => page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]);

for (const [name, phone] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  test.describe(name, () => {
    test.use(phone);

    test("a tap throws and a drag aims, and the page stays put", async ({ page }) => {
      await open(page, "bounce.html#time=5");
      await pausedAt(page, 500);
      const [touch, start] = [await fingers(page), await onCanvas(page, 0.6, 0.8)];
      await page.touchscreen.tap(start.x, start.y);
      await expect(readout(page, "x")).toHaveText("-1.5");
      await touch.down(start);
      for (const part of [0.3, 0.6, 1]) await touch.move(beside(start, 40 * part, -120 * part));
      await touch.up();
      await expect(setting(page, "vx")).not.toHaveValue("0.3");
      expect((await numberOf(page, "vy")) / (await numberOf(page, "vx"))).toBeCloseTo(3, 1);
      expect(await scrolled(page)).toEqual([0, 0, 1]);
    });

    test("two fingers zoom the picture, and throw nothing", async ({ page }) => {
      await open(page, "bounce.html#time=5&gravity=0.18");
      await pausedAt(page, 500);
      const before = await patch(page, BLUE);
      const [touch, middle] = [await fingers(page), await onCanvas(page, 0.5, 0.7)];
      await touch.down(beside(middle, -30), beside(middle, 30));
      for (const half of [45, 60]) await touch.move(beside(middle, -half), beside(middle, half));
      await touch.up();
      await expect.poll(async () => (await patch(page, BLUE)).area / before.area).toBeCloseTo(4, 0);
      expect(await savedText(page, "Scene")).not.toContain("[input]");
      expect(await scrolled(page)).toEqual([0, 0, 1]);
    });

    test("a demo's keys are buttons, and two can be held at once", async ({ page }) => {
      await open(page, "lander.html");
      const middleOf = async (label: string) => {
        const box = await page.getByRole("button", { name: label }).boundingBox();
        return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      };
      const touch = await fingers(page);
      await touch.down(await middleOf("fire the engine"), await middleOf("turn left"));
      await expect.poll(() => numberOf(page, "fuel left")).toBeLessThan(200);
      await expect.poll(() => numberOf(page, "tilt")).not.toBe(0);
      await keepPicture(page, `lander-${name}`);
      await touch.up();
      await expect(page.locator(".held")).toHaveCount(0);
      expect((await savedText(page, "Scene")).match(/key-up/g)).toHaveLength(2);
    });

    test("a swipe that starts on a slider scrolls, and a slide or a tap sets it", async ({
      page,
    }) => {
      await open(page, "bounce.html#steps=0");
      const touch = await fingers(page);
      const onTrack = async (share: number) => {
        await setting(page, "gravity slider").evaluate((it) =>
          it.scrollIntoView({ block: "center" }),
        );
        const box = await setting(page, "gravity slider").boundingBox();
        return { x: box.x + share * box.width, y: box.y + box.height / 2 };
      };
      const swipe = async (from, dx: number, dy: number) => {
        await touch.down(from);
        for (const part of [0.25, 0.5, 0.75, 1])
          await touch.move(beside(from, dx * part, dy * part));
        await touch.up();
      };
      const panelTop = () => page.locator("#settings-panel").evaluate((it) => it.scrollTop);
      const start = await onTrack(0.8);
      const before = await panelTop();
      await page.locator("#settings-panel").evaluate((it) => {
        it.onscroll = () => (it.dataset.moving = "yes");
        it.onscrollend = () => delete it.dataset.moving;
      });
      await swipe(start, 0, -80);
      await expect.poll(panelTop).toBeGreaterThan(before);
      await expect(page.locator("#settings-panel")).not.toHaveAttribute("data-moving");
      expect(await savedText(page, "Scene")).not.toContain("set gravity");
      await expect(setting(page, "gravity slider")).toHaveValue("0.1");

      await swipe(await onTrack(0.5), 300, 0);
      await expect(setting(page, "gravity")).toHaveValue("2");
      const middle = await onTrack(0.5);
      await page.touchscreen.tap(middle.x, middle.y);
      await expect(setting(page, "gravity")).toHaveValue("1");
    });

    test("the hint covers none of the picture, and a note on a change comes into sight", async ({
      page,
    }) => {
      await open(page, "slope.html#time=1");
      await pausedAt(page, 240);
      const foot = await onCanvas(page, 0, 1);
      expect((await page.locator("#hint").boundingBox()).y).toBeGreaterThan(foot.y);
      await setting(page, "friction").tap();
      await expect(page.locator("#hint")).toBeHidden();
      await type(page, "friction", "0.5");
      await expect(page.locator(".midway:visible")).toBeInViewport({ ratio: 0.95 });
    });

    test("a tap on a plot leaves its values on show", async ({ page }) => {
      await open(page, "orbit.html#plot=r&time=20");
      await pausedAt(page, 5000);
      const picture = () => page.locator("#canvas").screenshot();
      const [before, onPlot] = [await picture(), await onCanvas(page, 0.6, 0.85)];
      await page.touchscreen.tap(onPlot.x, onPlot.y);
      expect(await savedText(page, "Scene")).not.toContain("[input]");
      await keepPicture(page, `tapped-${name}`);
      expect((await picture()).equals(before)).toBe(false);
    });

    test("the picture is sharp, and every button fits and suits a finger", async ({ page }) => {
      await open(page, "orbit.html#load=euler-spiral&time=20");
      await expect(page.locator("#scene-title")).toBeVisible();
      for (const panel of ["Settings", "View", "Code", "Learn"]) {
        await page.getByRole("button", { name: panel, exact: true }).tap();
        await expect(page.getByRole("region", { name: panel })).toBeVisible();
        if (panel === "Code") await expect(page.locator(".cm-content")).toBeVisible();
        const density = (c: HTMLCanvasElement) => c.height / c.getBoundingClientRect().height;
        await expect.poll(() => page.locator("#canvas").evaluate(density)).toBeCloseTo(3, 1);
        for (const button of await page.locator("button:visible:not(.key, .to-setting)").all()) {
          const box = await button.boundingBox();
          expect(Math.min(box.width, box.height), await button.innerText()).toBeGreaterThan(43);
          expect(box.x + box.width).toBeLessThanOrEqual(phone.viewport.width);
        }
        expect((await page.locator("#timeline").boundingBox()).width).toBeGreaterThan(60);
        await keepPicture(page, `${panel.toLowerCase()}-${name}`);
      }
    });
  });
}
