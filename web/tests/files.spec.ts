// Files that are dropped on a page, good and bad.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../site/folders";
import { drop, expect, keepPicture, native, open, pausedAt, REFERENCE, save } from "./kit";
import { seesMotion, setting, test } from "./kit";

function fileOf(name: string, content: string | Buffer) {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

const utf16 = (text: string) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");

test("a scene opens as people save it, on its own demo's page", async ({ page }) => {
  const scene = "[scene]\ndemo = Orbit\ntitle = Café\n[settings]\nvx = 2,5\n";
  for (const bytes of [utf16(scene), Buffer.from(scene, "latin1"), Buffer.from(`\ufeff${scene}`)]) {
    await open(page, "bounce.html");
    await drop(page, fileOf("mine.ini.txt", bytes));
    await expect(page.locator("#scene-title")).toHaveText("Café");
    await expect(page).toHaveURL(/orbit\.html/);
    await expect(setting(page, "vx")).toHaveValue("2.5");
  }
});

test("the Open button takes a picture that the page saved", async ({ page }) => {
  await open(page, "bounce.html#gravity=0.4&steps=77");
  await pausedAt(page, 77);
  const picture = await save(page, "Picture");
  await open(page, "bounce.html");
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open" }).click();
  await (await chooser).setFiles(picture);
  await pausedAt(page, 77);
  await page.waitForURL("**/bounce.html#gravity=0.4");
});

test("a table is explained in the words of the command", async ({ page }) => {
  const flags = ["--load=ball-sticks", "--steps=400", "--csv=-"];
  const table = native("bounce", ...flags).stdout.replace(/^((?:[^,]*,){5}[^,]*).*$/gm, "$1");
  const asExcelSaves = utf16(table.replaceAll(",", "\t").replaceAll(".", ","));
  for (const [address, content] of [
    ["index.html", table],
    ["orbit.html", asExcelSaves],
  ] as const) {
    const file = fileOf("mine.csv", content);
    const words = native("explain", file).stdout.replace(file, "mine.csv");
    expect(words).toContain("Lesson  ./run bounce --load ball-sticks");
    await page.goto(address);
    await drop(page, file);
    await expect(page.locator("#explained img")).toHaveJSProperty("naturalWidth", 1200);
    const shown = await page.locator("#explanation").textContent();
    expect(shown).toBe(words.replaceAll("./run bounce --load", "bounce:"));
  }
  await keepPicture(page, "explained");
  const lesson = page.locator("#explanation a").first();
  await expect(lesson).toHaveAttribute("href", /^bounce\.html#load=ball-/);
});

test("a bad file gets a sentence, and the run goes on", async ({ page }) => {
  const png = readFileSync(join(REFERENCE, "bounce-walls.png"));
  const damaged = Buffer.from(png);
  damaged.write("X", png.indexOf("gravity"));
  const complaints: [string, string | Buffer, string][] = [
    ["plain.png", readFileSync(join(ROOT, "docs/images/explain.png")), "no scene inside"],
    ["short.png", png.subarray(0, 60), "the file ends too soon"],
    ["damaged.png", damaged, "the scene inside is damaged"],
    ["photo.jpg", "\xff\xd8", "only a PNG can have a scene inside"],
    ["typo.ini", "[settings]\ngravty = 1\n", "typo.ini:2"],
    ["later.ini", "[scene]\nformat = 9\n", "format 9"],
    ["comet.ini", "[scene]\ndemo = comet\n", "for the demo 'comet'"],
    ["empty.csv", "", "empty"],
    ["letter.txt", "Dear class,\nsee you on Monday.\n", "letter.txt"],
    ["glut.c", "int main(void) { return 0; }", "no kinema demo"],
    ["huge.ini", Buffer.alloc((64 << 20) + 1), "larger than the limit of 64 MB"],
  ];
  await open(page, "bounce.html#gravity=0.4");
  for (const [name, content, complaint] of complaints) {
    await drop(page, fileOf(name, content));
    await expect(page.locator("#problem")).toContainText(name);
    await expect.soft(page.locator("#problem")).toContainText(complaint, { timeout: 1000 });
  }
  await seesMotion(page);
  await expect(setting(page, "gravity")).toHaveValue("0.4");
});

test("titles, notes and file names stay text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)> & <b>bold";
  await open(page, "bounce.html");
  await drop(page, fileOf("a.ini", `[scene]\ntitle = ${markup}\nnote = ${markup} "\\\n`));
  await expect(page.locator("#scene-title")).toHaveText(markup);
  await expect(page.locator("#scene-note")).toHaveText(`${markup} "\\`);
  await drop(page, fileOf(`${markup}.ini`, "nonsense"));
  await expect(page.locator("#problem")).toContainText(markup);
  await drop(page, fileOf(`${markup}.csv`, "t,y\n0,0\n1,1\n2,2\n3,3\n4,4\n5,5\n"));
  await expect(page.locator("#explanation")).toContainText(`${markup}.csv: 6 rows`);
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});
