import { expect, type Page } from "@playwright/test";
import {
  button,
  CLOSED,
  cell,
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
import { fixture, restore } from "./stored";

const DAILY = "#daily=2027-01-31";

/** Waits until the first `count` updates of some game are in the database. */
function stored(page: Page, count = 1): Promise<void> {
  const written = () =>
    new Promise<number>((resolve) => {
      indexedDB.open("saolei").onsuccess = ({ target }) => {
        const request = (target as IDBOpenDBRequest).result
          .transaction("events")
          .objectStore("events")
          .count();
        request.onsuccess = () => resolve(request.result);
      };
    });
  return expect.poll(() => page.evaluate(written)).toBeGreaterThanOrEqual(count);
}

test("a reload and a closed tab both continue the game", async ({ page, context, site }) => {
  await open(page, site.url + SMALL);
  await click(page, [1, 1]);
  await page.reload();
  await expectRows(page, OPENED);
  await click(page, [2, 4]);
  await page.goto("about:blank");
  await page.close();
  const next = await context.newPage();
  await open(next, site.url);
  await expectRows(next, "001##/0022#/001##");
});

test("two tabs never share a game, and only the first counts a daily", async ({ page, context, site }) => {
  const other = await context.newPage();
  await open(page, site.url + DAILY);
  await open(other, site.url + DAILY);
  await click(page, [5, 5]);
  await stored(page);
  await click(other, [5, 5]);
  await expect(status(other)).toContainText("practice on a known board");
  await expect(status(page)).not.toContainText("record");
  const third = await context.newPage();
  await open(third, site.url);
  expect(await rows(third)).not.toMatch(/\d/);
});

test("on plain HTTP, which has no locks, the later tab takes the game", async ({ page, context, site }) => {
  const url = site.url.replace("127.0.0.1", "home.test");
  await open(page, url + SMALL);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await click(page, [1, 1]);
  await stored(page);
  const other = await context.newPage();
  await open(other, url);
  await expectRows(other, OPENED);
  await stored(other, 2);
  await cell(page, [1, 4]).click({ button: "right" });
  await expect(status(page)).toContainText("another tab");
  await click(other, ...REST);
  expect(await history(other)).toEqual([expect.stringContaining("Won")]);
});

test("one-click wins count but set no record, and help spoils only a win", async ({ page, site }) => {
  await open(page, `${site.url}#size=3x3&mines=8`);
  await click(page, [1, 1]);
  await expect(status(page)).toContainText("won in no time");
  await press(page, "n Space n o Space");
  await expect(status(page)).toContainText("you had help");
  await open(page, `${site.url}#level=expert`);
  await expect(page.getByRole("gridcell")).toHaveCount(480);
  await press(page, "Space o n");
  expect((await history(page)).map((row) => row.includes("practice"))).toEqual([false, true, false, false]);
  await expect(page.getByText("1 abandoned")).toBeVisible();
  await page.getByLabel("Board and rules").selectOption({ index: 1 });
  await expect(page.locator(".card .tiles").first()).toHaveText(
    "Best time-Games2Win rate100%Winning streak2",
  );
});

test("a loss that is left before its verdict is judged later", async ({ page, site }) => {
  site.rewrite = (name, bytes) => (name.includes("worker_bg") ? undefined : bytes);
  await open(page, `${site.url}#size=30x30&mines=899&first-click=any`);
  // One time in 900 the click finds the safe cell.
  await press(page, "Space");
  while (!(await status(page).textContent())?.includes("You lose")) {
    await page.reload();
    await cell(page, [15, 15]).click();
  }
  await expect(status(page)).toContainText("The solver could not run");
  site.rewrite = (_, bytes) => bytes;
  await history(page);
  await expect(page.getByText("1 by bad luck")).toBeVisible();
});

test("with storage refused, the page says so and plays on", async ({ page, site }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("refused", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get: refuse });
  });
  await open(page, site.url + SMALL);
  await click(page, [1, 1], ...REST);
  await expect(status(page)).toContainText(/You win.*not being saved/);
});

test("moves wait while storage is full, and are stored once it has room", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      if (this.name === "events" && !document.body.dataset.hasRoom)
        throw new DOMException("full", "QuotaExceededError");
      return put.call(this, value, key);
    };
  });
  await click(page, [1, 1], [1, 4]);
  await expect(status(page)).toContainText("not being saved");
  await page.evaluate(() => document.body.setAttribute("data-has-room", "yes"));
  await expect(status(page)).not.toContainText("not being saved");
  expect(await history(page)).toEqual([expect.stringContaining("Lost")]);
});

for (const version of [1, 2])
  test(`what version ${version} stored opens whole`, async ({ page, site }) => {
    await restore(page, site.url, fixture(version));
    await open(page, site.url);
    await expectRows(page, "001F#/002##/001##");
    expect(await history(page)).toEqual(
      [/daily.*Lost/, /3x3, 8 mines.*no flags.*Won/].map((row) => expect.stringMatching(row)),
    );
    await expect(page.getByText("1 by mistake")).toBeVisible();
    await page.getByRole("link", { name: /Lost/ }).click();
    await expect(status(page)).toContainText("the first click");
    await page.goto(`${site.url}#/train/coach`);
    // Only version 2 has a miss, and without one the coach shows no table.
    await expect(page.getByText(version === 1 ? "show no mistakes" : "your latest 2 games")).toBeVisible();
    await open(page, `${site.url}#daily=2026-12-25`);
    await expect(status(page)).toContainText("practice on a known board");
    await page.goto(`${site.url}#/train`);
    // The one answer that version 2 has was wrong.
    await expect(page.locator(".menu")).toContainText(version === 1 ? "1000" : /\b[5-9]\d\d\b/);
  });

test("a newer version's store is left alone", async ({ page, site }) => {
  await restore(page, site.url, { version: 99, stores: {} });
  await open(page, site.url + SMALL);
  await click(page, [1, 1]);
  await expect(status(page)).toContainText("a newer saolei");
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([{ name: "saolei", version: 99 }]);
});

test("Back and Forward move between screens and between games", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  await click(page, [1, 1]);
  await page.getByRole("link", { name: "Settings" }).click();
  await page.goBack();
  await expectRows(page, OPENED);
  await page.goto(`${site.url}#size=2x2&mines=1`);
  await expectRows(page, "##/##");
  await page.goBack();
  await expectRows(page, OPENED);
  await page.goForward();
  await expectRows(page, "##/##");
  await history(page);
  await page.getByRole("button", { name: /5x3, 2 mines.*Continue/ }).click();
  await expectRows(page, OPENED);
  await button(page, "New game").click();
  await expectRows(page, CLOSED);
  expect(page.url()).toBe(site.url);
});
