import { type Browser, expect, type Page } from "@playwright/test";
import { button, type Cell, cell, click, open, press, REST, rows, SMALL, status } from "./board";
import { test } from "./site";

/** It is still the 30th in UTC, and already the 31st in Shanghai. */
const NOW = new Date("2027-01-30T20:00Z");

test.use({ timezoneId: "Asia/Shanghai" });

/** The safe cells of a Beginner daily, learnt by losing it in another browser. */
async function safeCells(browser: Browser, url: string, date: string): Promise<Cell[]> {
  const page = await browser.newPage();
  await page.goto(`${url}#daily=${date}`);
  await page.getByLabel("closed, start here").waitFor();
  await press(page, "g Home");
  for (let at = 0; !(await rows(page)).includes("*"); at++)
    await click(page, [1 + Math.floor(at / 9), 1 + (at % 9)]);
  const board = (await rows(page)).split("/");
  await page.close();
  return board.flatMap((row, down) =>
    [...row].flatMap((symbol, across): Cell[] => (symbol === "*" ? [] : [[down + 1, across + 1]])),
  );
}

async function win(page: Page, cells: Cell[]): Promise<void> {
  await page.getByLabel("closed, start here").click();
  for (const [row, column] of cells)
    if ((await rows(page)).split("/")[row - 1]?.[column - 1] === "#") await click(page, [row, column]);
  await expect(status(page)).toContainText("You win");
}

const challengeLink = (page: Page) => page.getByRole("textbox", { name: "Challenge a friend" });

test("today is the player's own, keeps its result, and challenges a friend to the real daily", async ({
  page,
  browser,
  site,
}) => {
  const cells = await safeCells(browser, site.url, "2027-01-31");
  await page.clock.setSystemTime(NOW);
  await open(page, site.url);
  await expect(page.locator(".rail .has-news")).toHaveCount(1);
  await page.getByRole("link", { name: "Today" }).click();
  await expect(page.getByRole("heading", { name: "No streak yet" })).toBeVisible();
  await expect(page.locator(".has-news")).toHaveCount(0);
  const beginner = page.getByRole("listitem", { name: "Beginner" });
  await beginner.getByRole("button", { name: "Play" }).click();
  await expect(page.locator(".chooser")).toContainText("2027-01-31");
  await win(page, cells);
  await expect(status(page)).toContainText("New best time");

  await page.goto(`${site.url}#/today`);
  await page.reload();
  await expect(page.getByRole("heading", { name: "1 day in a row" })).toBeVisible();
  await expect(beginner).toContainText("Won in");
  await beginner.getByRole("button", { name: "Share" }).click();
  await expect(page.locator(".share-text")).toHaveText(
    /^saolei daily 2027-01-31, Beginner\sWon in [\d.]+ s\s[🟩🟨🟧]{10}$/u,
  );
  const link = await challengeLink(page).inputValue();
  await press(page, "Escape");
  await page.getByRole("link", { name: /^30/ }).click();
  await expect(page.getByText("does not mend a streak")).toBeVisible();
  await expect(beginner.getByRole("button", { name: "Play" })).toBeVisible();

  const friend = await browser.newPage({ timezoneId: "America/Los_Angeles" });
  await friend.clock.setSystemTime(NOW);
  await friend.goto(link);
  await win(friend, cells);
  await friend.goto(`${site.url}#/today`);
  await expect(friend.getByRole("heading", { name: "1 day in a row" })).toBeVisible();

  await page.clock.setSystemTime(new Date("2027-01-31T16:01Z"));
  await page.goto(`${site.url}#/help`);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.locator(".rail .has-news")).toHaveCount(1);
});

test("a friend sees whose time to beat, races it through a reload, and can send theirs back", async ({
  page,
  browser,
  site,
}) => {
  const name = "<img src=x onerror=alert(1)>雷";
  await open(page, site.url + SMALL);
  await click(page, [1, 1], ...REST);
  const time = await page.locator(".result h2 b").textContent();
  await button(page, "Share").click();
  const unnamed = await challengeLink(page).inputValue();
  await page.getByLabel("Your name").fill(name);
  await expect(challengeLink(page)).not.toHaveValue(unnamed);
  const link = await challengeLink(page).inputValue();
  await page.getByRole("radio", { name: "Picture" }).check();
  const download = page.waitForEvent("download");
  await button(page, "Save the picture").click();
  expect((await download).suggestedFilename()).toMatch(/^saolei-5x3-2-[\d.]+s-\d{4}-\d\d-\d\d\.png$/);

  const friend = await browser.newPage();
  await open(friend, link);
  await friend.reload();
  await expect(status(friend)).toContainText(`${name} won this board in ${time}`);
  await expect(status(friend)).not.toContainText("Cannot set a record");
  await expect(cell(friend, [1, 1])).toHaveAccessibleName("closed, start here");
  await click(friend, [1, 1]);
  await friend.reload();
  await expect(friend.getByRole("progressbar", { name })).toBeVisible();
  await click(friend, ...REST);
  await expect(friend.locator(".both-results")).toContainText(`${name}${time}`);
  await button(friend, "Send back").click();
  await press(page, "Escape");
  await open(page, await challengeLink(friend).inputValue());
  await expect(status(page)).toContainText(`A friend answered your ${time} with`);

  for (const [broken, said] of [
    [link.slice(0, -4), "cut short"],
    [link.replace("=A", "=B"), "cut short"],
    [link + "A".repeat(200_000), "too large"],
  ] as const) {
    await friend.goto("about:blank");
    await open(friend, broken);
    await expect(status(friend)).toContainText(said);
    await press(friend, "Space");
    expect(await rows(friend)).toMatch(/\d/);
  }
});
