/** A slip destroys no work, and a reload or Back keeps the place. */
import { expect, type Page } from "@playwright/test";
import {
  button,
  CLOSED,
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
import { look } from "./fingers";
import { test } from "./site";

const visit = (page: Page, fragment: string) => page.evaluate((to) => location.assign(to), fragment);

test("r can be taken back, even after a reload", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  await click(page, [1, 1]);
  await press(page, "r");
  await page.reload();
  await expectRows(page, CLOSED);
  await button(page, "Back to the last one").click();
  await expectRows(page, OPENED);
});

test("the attempt at a daily outlasts r, New game, Today's board, a reload and Progress", async ({
  page,
  site,
}) => {
  await open(page, `${site.url}#daily`);
  await expect(status(page)).toContainText("Start at the marked cell");
  await press(page, "r");
  await click(page, [5, 5]);
  const attempt = await rows(page);
  for (const meanwhile of [
    async () => {},
    () => page.reload(),
    () => history(page).then(() => visit(page, "#")),
  ]) {
    await button(page, "New game").click();
    await meanwhile();
    await page.getByTitle("Change the board").click();
    await button(page, "Today's board").click();
    await expectRows(page, attempt);
    await expect(status(page)).not.toContainText("practice");
    await look(page);
  }
  expect(await history(page)).toEqual([]);
});

test("Flag mode, a pause, the odds and asking outlast a reload", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  await click(page, [1, 1]);
  await press(page, "x o t");
  await button(page, "Why not here?").click();
  await press(page, "p");
  await page.reload();
  await button(page, "Continue").click();
  await page.reload();
  for (const name of ["Flag", "Odds", "Why not here?"])
    await expect(button(page, name)).toHaveAttribute("aria-pressed", "true");
  await expectRows(page, OPENED);
});

test("a board that was just chosen is not swapped for an older game", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  await click(page, [1, 1]);
  await open(page, `${site.url}#level=casual`);
  await page.getByTitle("Change the board").click();
  await page.getByLabel("Intermediate").check();
  await button(page, "Start").click();
  await page.reload();
  await expect(page.getByRole("gridcell")).toHaveCount(256);
});

test("a reload brings back the same puzzle", async ({ page, site }) => {
  await page.goto(`${site.url}#/train/rated`);
  await button(page, "Show answer").waitFor();
  await expect.poll(() => rows(page)).toMatch(/\d/);
  const puzzle = await rows(page);
  await page.reload();
  await expectRows(page, puzzle);
});

test("a replay that was opened from a file outlasts a reload, at its move", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  await click(page, [1, 1], ...REST);
  await press(page, "e");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText(".evf").click()]);
  await download.saveAs(test.info().outputPath("game.evf"));
  await press(page, "Escape");
  await page.locator("#file-picker").setInputFiles(test.info().outputPath("game.evf"));
  await page.getByText("of which 5 solved").waitFor();
  await press(page, "Home l");
  await expectRows(page, OPENED);
  await page.reload();
  await expectRows(page, OPENED);
  await expect(button(page, "Play")).toBeVisible();
});

test("Back from a review and a reload keep the place in the history", async ({ page, site }) => {
  await open(page, `${site.url}#size=3x3&mines=8`);
  for (let game = 0; game < 12; game++) await press(page, "Space n");
  await history(page);
  const last = page.locator(".history a").last();
  await last.scrollIntoViewIfNeeded();
  const scrolled = () => page.locator(".page-scroller").evaluate(({ scrollTop }) => scrollTop);
  const before = await scrolled();
  expect(before).toBeGreaterThan(500);
  await last.click();
  await page.locator(".time-bar").waitFor();
  await page.goBack();
  await expect.poll(scrolled).toBe(before);
  await page.reload();
  await expect.poll(scrolled).toBe(before);
});

test("the editor's Undo and Redo outlast a reload and a visit to Help", async ({ page, site }) => {
  await open(page, `${site.url}#position=4x1x1/1HHH`);
  await expectRows(page, "1###");
  await expect(button(page, "Undo")).toBeDisabled();
  await click(page, [1, 3], [1, 4]);
  await page.reload();
  await expectRows(page, "1#11");
  await press(page, "u ?");
  await page.getByRole("heading", { name: "Help" }).waitFor();
  await visit(page, "#/analyse");
  await expectRows(page, "1#1#");
  await press(page, "u u");
  await expectRows(page, "1###");
  await press(page, "U U");
  await expectRows(page, "1#11");
});

test("a position too large for the address outlasts a reload", async ({ page, site }) => {
  await open(page, `${site.url}#position=4x1x1/1HHH`);
  await expectRows(page, "1###");
  await page.locator(".chooser").click();
  await page.getByLabel("Width").fill("120");
  await page.getByLabel("Height").fill("100");
  await press(page, "Enter");
  await expect(page).toHaveURL(/#\/analyse$/);
  await page.reload();
  await expect(page.locator(".chooser")).toContainText("120x100, 1 mine");
});
