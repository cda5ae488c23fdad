import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button, type Cell, cell, click, expectRows, open, press, REST, rows, SMALL, status } from "./board";
import { look } from "./fingers";
import { test } from "./site";

/** Asks the editor, in another tab, which cell to open in the puzzle on show. */
async function bestCell(page: Page, solver: Page, url: string): Promise<Cell> {
  const position = (await rows(page)).replaceAll("#", "H").split("/");
  const flags = position.join("").replace(/[^F]/g, "").length;
  const mines = flags + Number((await page.locator(".readout b").first().textContent()) ?? "");
  await solver.goto(
    `${url}#position=${position[0]?.length}x${position.length}x${mines}/${position.join("/")}`,
  );
  await expectRows(solver, await rows(page));
  const best = solver.getByRole("gridcell", { name: /safe|best guess/ }).first();
  return [Number(await best.getAttribute("aria-rowindex")), Number(await best.getAttribute("aria-colindex"))];
}

async function solve(page: Page, solver: Page, url: string): Promise<void> {
  await expect(button(page, "Show answer")).toBeVisible();
  await click(page, await bestCell(page, solver, url));
  await expect(status(page)).toContainText("Right!");
}

test("a newcomer is offered the course once, and a lesson's progress outlasts a reload", async ({
  page,
  context,
  site,
}) => {
  const solver = await context.newPage();
  await open(page, site.url);
  await button(page, "Lessons").click();
  await expect(page.getByText("Lesson 1/16")).toBeVisible();
  await expect(status(page)).toContainText("To open the cell");
  await click(page, [1, 1], [2, 2]);
  await cell(page, [3, 3]).click({ button: "right" });
  await page.reload();
  await expect(status(page)).toContainText("is safe: click it");
  await click(page, [4, 3], [2, 4], [4, 4], [4, 5], [5, 4], [4, 6], [5, 5]);
  await expect(status(page)).toContainText("You win!");
  for (let solved = 0; solved < 2; solved++) {
    await look(page);
    await press(page, "Enter");
    await solve(page, solver, site.url);
  }
  await look(page);
  await press(page, "Enter");
  await expect(page.getByText("Lesson 2/16")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Lesson 2/16")).toBeVisible();
  await page.goto(`${site.url}#/train`);
  await expect(page.getByText("1 of 16 done")).toBeVisible();
  await open(page, site.url);
  await expect(button(page, "Lessons")).toHaveCount(0);
});

test("a right answer raises the rating, and a wrong one is refuted by a layout", async ({
  page,
  context,
  site,
}) => {
  await page.goto(`${site.url}#/train/daily`);
  await solve(page, await context.newPage(), site.url);
  await expect(page.locator("header")).toContainText(/Your rating: (?!1000)1\d\d\d/);

  await page.goto(`${site.url}#/train/drill-1-2`);
  await expect(button(page, "Show answer")).toBeVisible();
  await page.getByRole("gridcell", { name: /^\d/ }).first().click();
  await button(page, "Show answer").click();
  await expect(page.locator(".sign").first()).toBeVisible();
  await page.goto(`${site.url}#/train/techniques`);
  await expect(page.getByRole("link", { name: /^1-2 / })).toContainText(/of [12] solved/);
});

test("a needless death feeds the review's question, the coach and the mistakes", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  await click(page, [1, 1], [1, 4]);
  await press(page, "v");
  await expect(button(page, "Show answer")).toBeVisible();
  await click(page, [3, 4]);
  await expect(status(page)).toContainText("No, try again");
  await click(page, [2, 4]);
  await expect(status(page)).toContainText("Yes, that is a good move");

  await page.goto(`${site.url}#/train/coach`);
  await expect(page.getByText(/Practise next: .* lost you/)).toBeVisible();
  await button(page, "Practise").click();
  await expect(page).toHaveURL(/drill-/);
  await page.goto(`${site.url}#/train/mistake`);
  await expect(status(page)).toContainText("You lost a game here");
  await click(page, [1, 4]);
  await expect(status(page)).toContainText("Not that one");
  await expect(cell(page, [1, 4])).toHaveAccessibleName(/^mine/);
  await page.reload();
  await expect(status(page)).toContainText("This is back because");
});

test("a rush ends after three minutes", async ({ page, site }) => {
  await page.clock.install();
  await page.goto(`${site.url}#/train/rush`);
  await expect(page.getByRole("timer")).toHaveText(/^1[78]\d$/);
  await expect(button(page, "Skip")).toBeVisible();
  await page.clock.fastForward(181_000);
  await expect(status(page)).toContainText("Time is up. You solved 0");
  await button(page, "Again").click();
  await expect(page.locator(".countdown")).toBeVisible();
});

test("any cell can be asked about, without opening it", async ({ page, site }) => {
  await open(page, `${site.url}#size=2x2&mines=1&seed=1&start=1,1`);
  await click(page, [1, 1]);
  await button(page, "Hint").click();
  await button(page, "Why not here?").click();
  await click(page, [2, 2]);
  await expect(status(page)).toContainText("could be either");
  await expectRows(page, "1#/#*");
  await press(page, "Escape");
  await expectRows(page, "1#/##");
});

test("a grade is chosen in the dialog or by a link", async ({ page, site }) => {
  await open(page, `${site.url}#level=evil&seed=1`);
  await expect(page.getByTitle("Change the board")).toContainText(/Evil30x20, 130 mines.*\(Evil\)/);
  await page.getByTitle("Change the board").click();
  await page.getByRole("radio", { name: "Beginner 9x9" }).check();
  await page.getByLabel("No-guess").check();
  await page.getByLabel("Hard").check();
  await button(page, "Start").click();
  await page.reload();
  await expect(page.getByTitle("Change the board")).toContainText(/Beginner.*\(Hard\)/);
  await click(page, [5, 5]);
  await expect(cell(page, [5, 5])).toHaveAccessibleName("0");
});

test("on a small screen a hint zooms in until it is closed", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, `${site.url}#level=expert&seed=12`);
  const cellWidth = async () => (await cell(page, [9, 16]).boundingBox())?.width;
  await click(page, [9, 16]);
  await press(page, "t");
  await expect(page.locator(".pager small")).toHaveText(/^1\//);
  await press(page, "t t");
  await expect.poll(cellWidth).toBeGreaterThan(26);
  await press(page, "Escape");
  await expect.poll(cellWidth).toBeLessThan(18);
});

test("a region is cleared against its best line, and Progress then shows the drill", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/train/clicks`);
  const ticked = page.getByRole("gridcell", { name: "closed, safe" });
  for (const _region of [1, 2]) {
    await expect(page.locator("header")).toContainText("Clicks: 0");
    await look(page);
    for (let left = await ticked.count(); left > 0; left--) await ticked.first().click();
    await expect(status(page)).toContainText(/You took \d+ clicks.*Click 2:/);
    await button(page, "Next").click();
  }
  await page.goto(`${site.url}#/progress`);
  await expect(page.getByRole("img", { name: /^Fewest clicks/ })).toBeVisible();
});

test("five wins give insights whose moments open their replays, and a spreadsheet", async ({
  page,
  site,
}) => {
  await open(page, site.url + SMALL);
  for (let wins = 0; wins < 5; wins++) {
    await click(page, [1, 1], [1, 1], ...REST);
    await expect(status(page)).toContainText("You win");
    await press(page, "r");
  }
  await page.goto(`${site.url}#/train/coach`);
  await expect(page.getByRole("img", { name: /^Thinking .*Wasted clicks/ }).first()).toBeVisible();
  await page.getByLabel("Target time").fill("900");
  await expect(page.getByText("You beat 900.0 s already")).toBeVisible();
  await page.locator(".moments a").first().click();
  await expect(page).toHaveURL(/review\/\w+\/\d+$/);
  await expect(button(page, "Play")).toBeVisible();

  await page.goto(`${site.url}#/progress`);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save as a spreadsheet").click(),
  ]);
  const lines = readFileSync(await file.path(), "utf8")
    .trimEnd()
    .split("\r\n");
  expect([lines.length, lines[0]?.slice(0, 6)]).toEqual([6, "\ufeffDate,"]);
});
