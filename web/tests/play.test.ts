import { expect, type Page } from "@playwright/test";
import {
  button,
  type Cell,
  CLOSED,
  cell,
  centre,
  click,
  expectRows,
  history,
  OPENED,
  open,
  press,
  REST,
  rows,
  SMALL,
  status,
} from "./board";
import { test } from "./site";

async function moveTo(page: Page, at: Cell): Promise<void> {
  const { x, y } = await centre(page, at);
  await page.mouse.move(x, y);
}

test("the first visit lands on a board, and its first click is an opening", async ({ page, site }) => {
  await open(page, site.url);
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await click(page, [1, 1]);
  await expect(cell(page, [1, 1])).toHaveAccessibleName("0");
});

test("a game is won by mouse, and then lost, undone and retried", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  await click(page, [1, 1], ...REST);
  await expect(status(page)).toContainText(/You win! [\d.]+ s/);
  await button(page, "Retry").click();
  await click(page, [1, 1], [1, 4]);
  await expect(status(page)).toContainText(/You lose.*the numbers showed that this was a mine/);
  await expectRows(page, "001*#/002##/001*#");
  await button(page, "Undo").click();
  await expectRows(page, OPENED);
});

test("a game is won by keys alone, and Tab leaves the board", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  await press(page, "g Home Space ArrowRight ArrowRight l f");
  await expectRows(page, "001F#/002##/001##");
  await expect(page.getByRole("grid")).toHaveAttribute("aria-activedescendant", "cell-0-3");
  await press(page, "h Enter . Space . Space G Space");
  await expect(status(page)).toContainText("You win");
  await press(page, "Tab");
  await expect(page.getByRole("grid")).not.toBeFocused();
});

test("a cell opens on release, and dragging off the board cancels", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  const picture = () => page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await moveTo(page, [1, 4]);
  const before = await picture();
  await page.mouse.down();
  expect([await rows(page), (await picture()) === before]).toEqual([CLOSED, false]);
  await page.mouse.move(300, 5);
  await page.mouse.up();
  expect([await rows(page), (await picture()) === before]).toEqual([CLOSED, true]);
});

const CHORDS: Record<string, (page: Page) => Promise<unknown>> = {
  left: (page) => click(page, [1, 3]),
  middle: (page) => cell(page, [1, 3]).click({ button: "middle" }),
  "both buttons": async (page) => {
    await moveTo(page, [1, 3]);
    await page.mouse.down();
    await page.mouse.down({ button: "right" });
    await page.mouse.up({ button: "right" });
  },
  "a key at the pointer": async (page) => {
    await moveTo(page, [1, 3]);
    await press(page, "Space");
  },
};

for (const [way, chord] of Object.entries(CHORDS)) {
  test(`a number is chorded by ${way}`, async ({ page, site }) => {
    await open(page, site.url + SMALL);
    await click(page, [1, 1]);
    await cell(page, [1, 4]).click({ button: "right" });
    await chord(page);
    await expectRows(page, "001F#/0022#/001##");
  });
}

test("the 1.5-click flags and chords", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  await click(page, [1, 1]);
  await moveTo(page, [1, 4]);
  await page.mouse.down({ button: "right" });
  await moveTo(page, [1, 3]);
  await page.mouse.down();
  await page.mouse.up();
  await expectRows(page, "001F#/0022#/001##");
});

test("a seed gives the board that it gives in the terminal", async ({ page, site }) => {
  // The mines that crates/core/tests/golden.rs pins for this seed.
  await open(page, `${site.url}#seed=0`);
  await click(page, [1, 1]);
  const mines = [...(await rows(page)).replaceAll("/", "").matchAll(/\*/g)].map(({ index }) => index);
  expect(mines).toEqual([0, 2, 5, 22, 25, 43, 60, 70, 77, 80]);
});

test("a hint lights its cells step by step, and the odds name each risk", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  await click(page, [1, 1]);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("There is a safe cell");
  await button(page, "Next step").click();
  await expect(page.getByRole("gridcell", { name: /clue/ }).first()).toBeVisible();
  await press(page, "t t t t");
  await expect(cell(page, [2, 4])).toHaveAccessibleName(/^closed, safe/);
  await open(page, `${site.url}#size=2x2&mines=1&seed=1&start=1,1`);
  await expectRows(page, "##/##");
  await click(page, [1, 1]);
  await button(page, "Odds").click();
  await expect(cell(page, [1, 2])).toHaveAccessibleName("closed, 33% risk");
});

test("a pause hides the board and rules out a record, and so does hiding the page", async ({
  page,
  site,
}) => {
  await open(page, `${site.url}#level=expert`);
  await click(page, [8, 8]);
  const shown = await rows(page);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(status(page)).toContainText("Cannot set a record: the clock was stopped");
  expect(await rows(page)).not.toMatch(/\d/);
  await button(page, "Continue").click();
  await expectRows(page, shown);
});

test("a slip on New game can be taken back, and a new game that is begun abandons the old", async ({
  page,
  site,
}) => {
  await open(page, site.url + SMALL);
  await click(page, [1, 1]);
  await button(page, "New game").click();
  await expectRows(page, CLOSED);
  await button(page, "Back to the last one").click();
  await expectRows(page, OPENED);
  await button(page, "New game").click();
  await cell(page, [1, 1]).click({ button: "right" });
  expect(await history(page)).toEqual([expect.stringContaining("Abandoned")]);
});

test("the board and the rules are chosen in a dialog, and remembered", async ({ page, site }) => {
  await open(page, site.url);
  await page.getByTitle("Change the board").click();
  await page.getByLabel("Mines", { exact: true }).fill("８１");
  await expect(page.getByRole("alert")).toContainText("Too many mines");
  await page.getByLabel("Intermediate").check();
  await page.getByLabel("No-guess").check();
  await button(page, "Start").click();
  await page.reload();
  await expect(page.getByTitle("Change the board")).toContainText(/Intermediate.*No-guess/);
  await click(page, [3, 3]);
  await expect(cell(page, [3, 3])).toHaveAccessibleName("0");
});

test("the largest board has only the cells in sight, and scrolls and zooms", async ({ page, site }) => {
  await open(page, `${site.url}#size=1000x1000&mines=150000`);
  expect(await page.getByRole("gridcell").count()).toBeLessThan(2000);
  await click(page, [500, 500]);
  await expect(cell(page, [500, 500])).toHaveAccessibleName("0");
  await press(page, "G End");
  await expect(cell(page, [1000, 1000])).toBeInViewport();
  await button(page, "Fit the board").click();
  await expect(button(page, "Fit the board")).toBeHidden();
});
