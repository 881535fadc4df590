// The mouse, the keyboard and the HTML controls, on a desktop.
import { BLUE, drag, expect, keepPicture, numberOf, onCanvas, open, patch, pause } from "./kit";
import { pausedAt, readout, savedText, seesMotion, setting, stepOf, test, type } from "./kit";

test("a click throws the ball again, and a drag aims it", async ({ page }) => {
  await open(page, "bounce.html#time=5");
  await pausedAt(page, 500);
  expect((await patch(page, BLUE)).x).toBeCloseTo(0.5, 2);
  const middle = await onCanvas(page, 0.5, 0.4);
  await page.mouse.click(middle.x, middle.y);
  await expect(readout(page, "x")).toHaveText("-1.5");
  expect((await patch(page, BLUE)).x).toBeLessThan(0.25);

  await drag(page, middle, 100, -50);
  await expect(setting(page, "vx")).not.toHaveValue("0.3");
  expect((await numberOf(page, "vx")) / (await numberOf(page, "vy"))).toBeCloseTo(2, 1);
});

test("the toolbar steps, rewinds and plays", async ({ page }) => {
  await open(page, "bounce.html#steps=100");
  await pausedAt(page, 100);
  await page.getByRole("button", { name: "One step forward" }).click();
  await pausedAt(page, 101);
  await page.getByRole("button", { name: "One step back" }).click();
  await pausedAt(page, 100);
  await page.getByRole("slider", { name: "Timeline" }).press("Home");
  await expect(readout(page, "x")).toHaveText("-1.5");
  await page.getByRole("button", { name: "Faster" }).click();
  await expect(setting(page, "speed")).toHaveValue("8");
  await page.getByRole("button", { name: "Play" }).click();
  await seesMotion(page);
});

test("settings are typed, slid, nudged and chosen", async ({ page }) => {
  await open(page, "bounce.html#steps=0");
  await type(page, "gravity", "1/2");
  await expect(setting(page, "gravity")).toHaveValue("0.5");
  await type(page, "dt", "0.016666666666666666");
  await expect(setting(page, "dt")).toHaveValue("1/60");
  await type(page, "restitution", "7");
  await expect(page.locator(".error:not(:empty)")).toContainText("0 to 1");
  await expect(setting(page, "restitution")).toHaveValue("7");
  await setting(page, "restitution slider").press("ArrowLeft");
  await expect(setting(page, "restitution")).toHaveValue("0.98");
  await expect(page.locator(".error:not(:empty)")).toHaveCount(0);
  await setting(page, "restitution slider").click();
  await expect(setting(page, "restitution")).toHaveValue("0.5");
  await setting(page, "mode").selectOption("track");
  await setting(page, "classic").check();
  await expect(setting(page, "integrator")).toHaveValue("semi-implicit");
  expect(await savedText(page, "Scene")).toContain("mode = track");
  await page.getByRole("button", { name: "Back to the defaults" }).click();
  await expect(setting(page, "gravity")).toHaveValue("0.2");
});

test("a value that makes no valid start is refused, with the reason", async ({ page }) => {
  await open(page, "cradle.html#balls=3&steps=0");
  await type(page, "lifted", "4");
  await expect(page.locator("#notice")).toContainText("lifted cannot be more than balls");
  await expect(setting(page, "lifted")).toHaveValue("1");
});

test("the View panel shows overlays and plots, and the keys agree with it", async ({ page }) => {
  await open(page, "orbit.html#time=9");
  await pausedAt(page, 2250);
  await page.getByRole("button", { name: "View" }).click();
  await page.getByLabel("vectors").check();
  await page.getByRole("checkbox", { name: "r", exact: true }).check();
  await page.keyboard.press("e");
  await expect(page.getByLabel("energy over time")).toBeChecked();
  await page.waitForURL("**/orbit.html#show=hud,trail,vectors,energy&plot=r");
  await keepPicture(page, "view");
});

test("the keyboard alone reaches every control, and each has a name", async ({ page }) => {
  await open(page, "lander.html#steps=0");
  const reached: string[] = [];
  do {
    await page.keyboard.press("Tab");
    reached.push(await page.evaluate(() => document.activeElement?.id ?? ""));
    if (await page.locator(":focus:is(button, input, select, canvas)").count())
      await expect(page.locator(":focus")).toHaveAccessibleName(/\w/);
  } while (reached.at(-1) !== "reset" && reached.length < 99);
  const inOrder = ["share", "canvas", "pause", "timeline", "settings-tab", "setting-0", "reset"];
  expect(reached.filter((id) => inOrder.includes(id))).toEqual(inOrder);
});

test("a demo's own keys are held and let go, but not while typing", async ({ page }) => {
  await open(page, "lander.html");
  await page.keyboard.down("ArrowUp");
  await expect.poll(() => numberOf(page, "fuel left")).toBeLessThan(200);
  await page.keyboard.up("ArrowUp");
  await page.keyboard.press("p");
  await setting(page, "gravity (m/s²)").press("ArrowLeft");
  await setting(page, "gravity (m/s²)").press("r");
  const input = (await savedText(page, "Scene")).match(/key-\w+ \w+/g);
  expect(input).toEqual(["key-down up", "key-up up"]);
});

test("a key that a note, a question or a thing to try names is a button", async ({ page }) => {
  const press = (part: string, name: string) =>
    page.locator(part).getByRole("button", { name, exact: true }).click();
  await open(page, "bounce.html#load=ball-sticks");
  await press("#scene-note", "C");
  await expect(setting(page, "classic")).not.toBeChecked();
  await open(page, "slope.html");
  await page.getByRole("link", { name: "The textbook's friction creeps" }).click();
  await press("#scene-question", "V");
  await page.waitForURL(/show=.*vectors/);
  await open(page, "pendulum.html");
  await press("details[open]", "O");
  await page.waitForURL(/show=.*phase/);
});

test("dark mode darkens the page and the picture, but not what is saved", async ({ page }) => {
  await open(page, "pendulum.html#steps=0");
  const [WHITE, pageColor] = [[255, 255, 255], page.locator("body")];
  expect((await patch(page, WHITE)).area).toBeGreaterThan(100_000);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(pageColor).toHaveCSS("background-color", "rgb(16, 20, 27)");
  await expect.poll(async () => (await patch(page, WHITE)).area).toBeLessThan(1000);
  await keepPicture(page, "dark");
  expect(await savedText(page, "Scene")).toContain("theme = own");
});

test("with reduced motion, nothing moves until Play is pressed", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "bounce.html");
  await pausedAt(page, 0);
  await page.getByRole("button", { name: "Play" }).click();
  await seesMotion(page);
  await pause(page);
  expect(await stepOf(page)).toBeGreaterThan(0);
});

test("after a click on a control, the next key still goes to the demo", async ({ page }) => {
  await open(page, "lander.html");
  await setting(page, "thrust slider").click();
  await page.keyboard.down("ArrowUp");
  await expect.poll(() => numberOf(page, "fuel left")).toBeLessThan(200);
  await page.keyboard.up("ArrowUp");
  await type(page, "gravity (m/s²)", "2");
  await page.keyboard.press("p");
  await setting(page, "integrator").selectOption("euler");
  await setting(page, "integrator").press("r");
  await pausedAt(page, 0);
  await expect(setting(page, "gravity (m/s²)")).toHaveValue("2");
  await expect(setting(page, "integrator")).toHaveValue("euler");
});

test("a sweep is started and ended from Settings", async ({ page }) => {
  await open(page, "cannon.html#wind=3");
  await page.locator("#sweep-setting").selectOption("angle");
  await page.getByLabel("values").fill("20, 45, 70");
  await page.keyboard.press("Enter");
  await page.waitForURL(/wind=3&sweep=angle=20/);
  expect((await savedText(page, "Numbers")).trim().split("\n")).toHaveLength(4);
  await page.getByRole("button", { name: "End the sweep" }).click();
  await expect(page.getByRole("button", { name: "End the sweep" })).toBeHidden();
  await expect(setting(page, "wind (m/s)")).toHaveValue("3");
});

test("the controls show a link's sweep, which a change plays again", async ({ page }) => {
  await open(page, "swing.html#sweep=angle=10,20&plot=period&plot-against=angle&time=4");
  await pausedAt(page, 1920);
  await expect(page.locator("#sweep-setting")).toHaveValue("angle");
  await expect(page.getByLabel("values")).toHaveValue("10,20");
  await expect(page.locator("#against :checked")).toHaveText("angle");
  await expect(page.locator("#plotted label").nth(3)).toHaveText(/^period/);
  const period = await numberOf(page, "period");
  await type(page, "length (m)", "0.25");
  await expect.poll(() => numberOf(page, "period")).toBeCloseTo(period / 2, 2);
  await pausedAt(page, 1920);
  await page.getByRole("link", { name: "A wide swing takes longer" }).click();
  await expect(page.getByLabel("values")).toHaveValue("20:170:16");
});

test("a change in mid-run says that it is one, and offers a restart", async ({ page }) => {
  await open(page, "slope.html#time=10");
  await pausedAt(page, 2400);
  await expect(readout(page, "y")).toHaveText("0 m");
  const note = page.locator(".midway:visible");
  await expect(note).toHaveCount(0);
  await type(page, "friction", "0.5");
  await expect(note).toContainText("used the old value");
  await keepPicture(page, "midway");
  await note.getByRole("button", { name: "Restart" }).click();
  await pausedAt(page, 0);
  await expect(note).toHaveCount(0);
  await expect(setting(page, "friction")).toHaveValue("0.5");
});

test("a lesson's card leads to the settings that it names, and asks only once", async ({
  page,
}) => {
  await open(page, "bounce.html#load=ball-sinks");
  await page.locator("#scene").getByRole("button", { name: "integrator" }).click();
  await expect(setting(page, "integrator")).toBeFocused();
  await expect(setting(page, "integrator")).toBeInViewport();
  await open(page, "fountain.html#load=heap-melts");
  expect((await page.locator("#scene").innerText()).match(/pour again/g)).toHaveLength(1);
});
