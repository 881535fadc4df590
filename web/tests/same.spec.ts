// The page gives the native numbers and the native pictures.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../site/folders";
import { DEMOS, downloaded, drop, expect, MANY_BODIES, native, open, pausedAt } from "./kit";
import { REFERENCE, rowsOf, save, savedText, test } from "./kit";

/** As a share of the number, or of 1 if the number is smaller. */
function largestDifference(ours: string, theirs: string) {
  const [a, b] = [rowsOf(ours), rowsOf(theirs)];
  expect(ours.split("\n")[0]).toBe(theirs.split("\n")[0]);
  expect(a.length).toBe(b.length);
  const gap = (x: number, y: number) => Math.abs(x - y) / Math.max(1, Math.abs(y));
  const gaps = a.map((row, i) => Math.max(...Object.keys(row).map((k) => gap(row[k], b[i][k]))));
  return Math.max(...gaps);
}

function lastStep(demo: string, ...flags: string[]) {
  return rowsOf(native(demo, ...flags, "--csv=-", "--every=1e12").stdout).at(-1)?.["step"] ?? NaN;
}

/** Waits until the page has opened a file, and has got to the step that the file is paused at. */
async function dropAndWait(page, file: string, step: number) {
  const entries = await page.evaluate(() => history.length);
  await drop(page, file);
  await page.waitForFunction((before) => history.length > before && history.state, entries);
  await pausedAt(page, step);
}

const savePicture = (page) => downloaded(page, () => page.keyboard.press("s"));

test.use({ viewport: { width: 500, height: 600 } });

for (const demo of DEMOS.filter((name) => !MANY_BODIES.includes(name))) {
  test(`${demo} has the native numbers and the reference pictures`, async ({ page }) => {
    // Two seconds are less than one step of a planet, which gets two seconds' watching instead.
    const seconds = demo === "planets" ? "2e7" : "2";
    await open(page, `${demo}.html#time=${seconds}&seed=5`);
    await pausedAt(page, lastStep(demo, "--time", seconds));
    const table = native(demo, "--time", seconds, "--seed=5", "--csv=-").stdout;
    expect(rowsOf(table).length).toBeGreaterThan(100);
    expect(largestDifference(await savedText(page, "Numbers"), table)).toBeLessThan(1e-9);

    const references = readdirSync(REFERENCE).filter((name) => name.startsWith(`${demo}-`));
    for (const reference of references.map((name) => join(REFERENCE, name))) {
      const scene = native(demo, "--load", reference, "--record=-").stdout;
      await dropAndWait(page, reference, Number(/^steps = (\d+)/m.exec(scene)?.[1]));
      const verdict = native(demo, "--load", reference, "--compare", await savePicture(page));
      expect.soft(verdict.status, `${reference}: ${verdict.stdout}`).toBe(0);
    }
  });
}

for (const [demo, count] of Object.entries({ swarm: 6000, gas: 500, fountain: 100 })) {
  test(`${demo} starts as it does natively`, async ({ page }) => {
    await open(page, `${demo}.html#count=${count}&steps=5`);
    await pausedAt(page, 5);
    const table = native(demo, `--count=${count}`, "--steps=5", "--csv=-").stdout;
    expect(largestDifference(await savedText(page, "Numbers"), table)).toBeLessThan(1e-5);
    expect(native(demo, "--compare", await savePicture(page)).status).toBe(0);
  });
}

test("both comparisons fail for a run that is a little different", async ({ page }) => {
  await open(page, "bounce.html#time=2&gravity=0.20000001");
  await pausedAt(page, 200);
  const table = native("bounce", "--time=2", "--csv=-").stdout;
  expect(largestDifference(await savedText(page, "Numbers"), table)).toBeGreaterThan(1e-9);
  const picture = await save(page, "Picture");
  expect(native("bounce", "--compare", picture).status).toBe(0);
  expect(native("bounce", "--compare", picture, "--vx=0.32").status).toBe(1);
});

test("a sweep saves the native table", async ({ page }) => {
  await open(page, "cannon.html#sweep=angle=20:70:6&time=4");
  await pausedAt(page, 960);
  const table = native("cannon", "--sweep=angle=20:70:6", "--time=4").stdout;
  expect(largestDifference(await savedText(page, "Numbers"), table)).toBeLessThan(1e-9);
});

for (const format of ["format-1", "format-2"]) {
  test(`every screenshot of ${format} opens whole, dropped on any page`, async ({ page }) => {
    const folder = join(ROOT, "tests/fixtures", format);
    for (const name of readdirSync(folder).filter((file) => file.endsWith(".png"))) {
      const [demo, file] = [name.replace(".png", ""), join(folder, name)];
      const scene = native(demo, "--load", file, "--record=-").stdout;
      await page.goto("index.html");
      await drop(page, file);
      await page.waitForURL(`**/${demo}.html#*`);
      await pausedAt(page, Number(/^steps = (\d+)/m.exec(scene)?.[1]));
      expect(readFileSync(await save(page, "Scene"), "utf8")).toBe(scene);
    }
  });
}
