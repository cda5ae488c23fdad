import { expect, type Page } from "@playwright/test";
import { button, cell, click, expectRows, OPENED, open, press, REST, SMALL, status } from "./board";
import { PHONE, test } from "./site";

const counters = (page: Page) => page.locator(".pace dl > div");

async function openWith(page: Page, url: string, settings: object): Promise<void> {
  await page.addInitScript(
    (json) => localStorage.getItem("saolei-settings") ?? localStorage.setItem("saolei-settings", json),
    JSON.stringify(settings),
  );
  await open(page, url);
}

test("counters are off at first, and tell the 3BV only after the game", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  await expect(counters(page)).toHaveCount(0);
  await press(page, "s");
  await page.getByRole("switch", { name: "Live counters" }).check();
  await page.goBack();
  await click(page, [1, 1], [1, 1]);
  await expect(counters(page)).toHaveText([/^3BV\/s\d/, "IOE0.50", "Clicks2"]);
  const before = await cell(page, [1, 1]).boundingBox();
  await click(page, ...REST);
  await expect(counters(page)).toHaveText([/3BV\/s/, "IOE0.83", "Clicks6"]);
  expect(await cell(page, [1, 1]).boundingBox()).toEqual(before);
  await button(page, "Figures").click();
  await expect(page.locator(".figures")).toContainText(
    /3BV5.*RQP\d.*Correctness0.83.*Throughput1.00.*Path\d+ px/,
  );
});

test("a review marks the wasted clicks and stops at each", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  await click(page, [1, 1], [1, 3], [2, 4]);
  for (const row of [1, 3]) await cell(page, [row, 4]).click({ button: "right" });
  await click(page, ...REST.slice(1));
  await press(page, "v");
  await button(page, "Clicks").click();
  await expect(status(page)).toContainText("Clicks: 8, of which 3 wasted. ZiNi clears the board in 5.");
  await expect(page.locator(".time-bar [data-waste]")).toHaveCount(2);
  await expect(page.locator(".waste-badge")).toHaveText(["1", "2"]);
  await button(page, "Next wasted click").click();
  await expect(status(page)).toContainText("(1,3): this chord opened nothing.");
  await page.getByRole("button", { name: "Missed chords" }).click();
  await expect(status(page)).toContainText("(2,4): a chord would have done the work of 3 clicks, saving 2.");
});

test("the ghost of a win runs beside a practice game", async ({ page, site }) => {
  await page.clock.install();
  await open(page, site.url + SMALL);
  await click(page, [1, 1]);
  await page.clock.fastForward(60_000);
  await click(page, ...REST);
  await press(page, "v");
  await button(page, "Race").click();
  await expect(status(page)).toContainText("Start at the marked cell");
  await click(page, [1, 1], [2, 4]);
  const bar = (name: string) => page.getByRole("progressbar", { name });
  await expect(bar("You")).toHaveAttribute("value", "0.4");
  await expect(bar("Ghost")).toHaveAttribute("value", "0.2");
  await expect(page.locator(".race")).toContainText(/s ahead/);
  await page.clock.fastForward(120_000);
  await expect(bar("Ghost")).toHaveAttribute("value", "1");
  await click(page, ...REST.slice(1));
  await expect(status(page)).toContainText(/The ghost was \d+\.\d+ s faster.*practice/);
});

test("a left click chords only while that is on", async ({ page, site }) => {
  await openWith(page, site.url + SMALL, { leftChords: false });
  await click(page, [1, 1]);
  await cell(page, [1, 4]).click({ button: "right" });
  await click(page, [1, 3]);
  await expectRows(page, "001F#/002##/001##");
  await cell(page, [1, 3]).click({ button: "middle" });
  await expectRows(page, "001F#/0022#/001##");
});

test("automatic flags appear, and are help", async ({ page, site }) => {
  await openWith(page, site.url, { flags: "automatic" });
  await expect(status(page)).toContainText("you had help");
  await page.goto(site.url + SMALL);
  await expect(page.getByRole("gridcell")).toHaveCount(15);
  await click(page, [1, 1], [2, 4]);
  await expectRows(page, "001F#/0022#/001F#");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("nothing places a flag while they are locked", async ({ page, site }) => {
    await openWith(page, site.url + SMALL, { flags: "off" });
    await cell(page, [1, 1]).tap();
    await expect(button(page, "No flags")).toBeDisabled();
    await cell(page, [1, 4]).click({ button: "right" });
    await expect(status(page)).toContainText("Flags are switched off");
    await press(page, "f x");
    await expectRows(page, OPENED);
    await cell(page, [2, 4]).tap();
    await expectRows(page, "001##/0022#/001##");
  });
});

test("keys can be changed, and a clash is named", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  await press(page, "s");
  await button(page, "Flag f").click();
  await press(page, "G");
  await expect(page.getByRole("alert")).toHaveText("G cannot be used: it always moves the cursor.");
  await press(page, "Space");
  await expect(page.getByRole("alert")).toContainText('Space is already the key for "Open, or chord".');
  await press(page, "Space");
  await button(page, "Open, or chord f").click();
  await press(page, "z");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goBack();
  await page.reload();
  await cell(page, [1, 1]).hover();
  await press(page, "f Space");
  await expectRows(page, "F####/#####/#####");
  await press(page, "Space z");
  await expectRows(page, OPENED);
  await press(page, "?");
  await expect(page.locator("section", { hasText: "Keys that you have changed" })).toContainText("SpaceFlag");
});

test("stored keys that make no sense leave the defaults", async ({ page, site }) => {
  await openWith(page, site.url + SMALL, { keys: { open: "n", flag: 7, jump: "z" }, flags: "never" });
  await cell(page, [1, 1]).hover();
  await press(page, "Space");
  await expectRows(page, OPENED);
});

test("stored settings load one by one, and those of a later version are kept", async ({ page, site }) => {
  const stored = { version: 1, look: "classic", leftChords: false, flags: "some", tapChords: 0, later: [1] };
  await page.addInitScript((json) => localStorage.setItem("saolei-settings", json), JSON.stringify(stored));
  await page.goto(`${site.url}#/settings`);
  await expect(page.getByRole("radio", { name: "Classic" })).toBeChecked();
  await expect(page.getByRole("switch", { name: "Left click chords" })).not.toBeChecked();
  await expect(page.getByRole("switch", { name: "A tap on a number" })).toBeChecked();
  await expect(page.getByRole("group", { name: "Flags" }).getByRole("radio").first()).toBeChecked();
  await page.getByRole("radio", { name: "500 ms" }).check();
  const kept = await page.evaluate(() => JSON.parse(localStorage.getItem("saolei-settings") ?? ""));
  expect(kept).toMatchObject({ ...stored, longPressMs: 500 });
});
