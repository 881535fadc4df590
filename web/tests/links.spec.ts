// The address, Share, Reload and Back.
import { writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { drag, expect, native, onCanvas, open, pause, pausedAt, rowsOf, savedText } from "./kit";
import { seesMotion, setting, shared, stepOf, test, type } from "./kit";

/** A throw and a change of gravity in mid-flight, and then a pause. */
async function playAWhile(page) {
  await open(page, "bounce.html#vx=0.5");
  await seesMotion(page);
  await drag(page, await onCanvas(page, 0.5, 0.5), 60, -90);
  await seesMotion(page);
  await type(page, "gravity", "0.4");
  await seesMotion(page);
  await pause(page);
  return { step: await stepOf(page), table: await savedText(page, "Numbers") };
}

test("the address takes the flags' names, and follows the settings", async ({ page }) => {
  await open(page, "bounce.html#vx=0.5&gravity=4e-1&classic&floor=-1e+1");
  await expect(setting(page, "gravity")).toHaveValue("0.4");
  await expect(setting(page, "floor")).toHaveValue("-10");
  await type(page, "vx", "0.25");
  await page.waitForURL("**/bounce.html#vx=0.25&gravity=0.4&floor=-10&classic=on");
  await page.evaluate(() => (location.hash = "restitution=0,5"));
  await expect(setting(page, "restitution")).toHaveValue("0.5");
  await expect(setting(page, "vx")).toHaveValue("0.3");
});

test("a shared link replays the run, and so does its scene natively", async ({ page }) => {
  const { step, table } = await playAWhile(page);
  const scene = test.info().outputPath("run.ini");
  writeFileSync(scene, await savedText(page, "Scene"));
  expect(rowsOf(native("bounce", "--load", scene, "--csv=-").stdout)).toEqual(rowsOf(table));

  const [replay, afresh] = [await shared(page), await shared(page, "Start afresh")];
  await open(page, replay);
  await pausedAt(page, step);
  expect(await savedText(page, "Numbers")).toBe(table);
  await open(page, afresh);
  await expect(setting(page, "gravity")).toHaveValue("0.4");
  expect(await savedText(page, "Scene")).not.toContain("[input]");
});

test("Reload and Back lose nothing", async ({ page }) => {
  const { step, table } = await playAWhile(page);
  const isRestored = async () => {
    await pausedAt(page, step);
    expect(await savedText(page, "Numbers")).toBe(table);
  };
  await page.waitForFunction(() => history.state?.isPlaying === false);
  await page.reload();
  await isRestored();
  await page.getByRole("link", { name: "The textbook's ball sinks" }).click();
  await page.waitForURL("**/bounce.html#load=ball-sinks");
  await page.goBack();
  await isRestored();
  await page.getByRole("link", { name: "all demos" }).click();
  await page.waitForURL("**/index.html");
  await page.goBack();
  await isRestored();
});

test("a crowd starts small, and an address can ask for more", async ({ page }) => {
  await open(page, "swarm.html#steps=0");
  await expect(setting(page, "count")).toHaveValue("2500");
  await type(page, "count", "20000");
  await page.waitForURL("**/swarm.html#count=20000");
  await page.locator("#canvas").press("Backspace");
  await expect(setting(page, "count")).toHaveValue("2500");
});

test("a bad link gets a sentence, and the demo still runs", async ({ page }) => {
  const packed = (text: string | Buffer) => deflateSync(text).toString("base64url");
  const whole = packed("[settings]\ngravity = 1\n");
  const complaints = {
    "gravty=1": "there is no setting 'gravty'; did you mean 'gravity'?",
    "gravity=much": "gravity: 'much'",
    "gravity=50%": "gravity: '50%'",
    "restitution=2": "0 to 1",
    "load=ball-stick": "there is no lesson 'ball-stick'; did you mean 'ball-sticks'?",
    "csv=out.csv": "csv works only on the command line",
    [`scene=${whole.slice(0, -5)}`]: "Was the link cut short",
    [`scene=${packed("[settings]\nwind = 1\n")}`]: "its scene:2",
    [`scene=${packed(Buffer.alloc(65 << 20))}`]: "more than the limit of 64 MB",
    "code=abc": "its code is damaged",
    [`code=${packed('{"orbit.c": ""}')}`]: "its code is for another demo",
  };
  for (const [hash, complaint] of Object.entries(complaints)) {
    await open(page, `bounce.html#${hash}`);
    await expect(page.locator("#problem")).toContainText("This link cannot be opened");
    await expect.soft(page.locator("#problem")).toContainText(complaint, { timeout: 1000 });
    await seesMotion(page);
  }
});
