/** The records outlast failed writes, updates, and the browsers' own rules for storage. */
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button, click, expectRows, history, OPENED, open, REST, SMALL, status } from "./board";
import { test } from "./site";
import { fixture, restore } from "./stored";

function refuseWrites(page: Page): Promise<void> {
  return page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
}

function hide(page: Page): Promise<void> {
  return page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
}

const unwritten = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("unwritten")));

test("unwritten moves outlast a hidden page that is killed, and are stored only once", async ({
  page,
  context,
  site,
}) => {
  await open(page, site.url + SMALL);
  await refuseWrites(page);
  await click(page, [1, 1], ...REST);
  await hide(page);
  // This page never hears `pagehide`, as on a phone.
  for (const _ of [1, 2]) {
    const next = await context.newPage();
    await open(next, site.url);
    expect(await history(next)).toEqual([expect.stringContaining("Won")]);
  }
});

test("unwritten moves have a form that every later build reads", async ({ page, site }) => {
  await page.goto(`${site.url}icon.svg`);
  const left = readFileSync(new URL("../../tests/fixtures/unsaved-v1.jsonl", import.meta.url), "utf8");
  await page.evaluate(
    (json) => localStorage.setItem("saolei-unwritten-1-a", json),
    `[${left.trim().split("\n")}]`,
  );
  await open(page, site.url);
  await expectRows(page, OPENED);
  expect(await history(page)).toEqual([expect.stringContaining("Won")]);
  expect(await unwritten(page)).toEqual([]);
});

test("what version 3 stored opens whole, with its unwritten moves, and is put right", async ({
  page,
  site,
}) => {
  await restore(page, site.url, fixture(3));
  await open(page, site.url);
  await expectRows(page, "001F#/0022#/001##");
  expect(await unwritten(page)).toEqual([]);
  const lines = [
    /3x3, 8 mines.*Won/,
    /practice.*Lost/,
    /imported.*Won/,
    /practice.*Lost/,
    /^(?!.*practice).*Lost/,
    /Expert.*Lost/,
  ];
  expect(await history(page)).toEqual(lines.map((line) => expect.stringMatching(line)));
  await button(page, "Undo the last import").click();
  await expect(page.getByRole("dialog")).toContainText(/removes 2 games.*1 of your answers/);
  await button(page, "Undo it").click();
  await expect(page.locator(".history li")).toHaveText([
    /Won/,
    /^(?!.*practice).*Lost/,
    /imported/,
    /Expert/,
  ]);
  await page.goto(`${site.url}#/train/coach`);
  await expect(page.getByText("From your latest 4 games")).toBeVisible();
});

test("a connection that the browser has dropped is opened again without a word", async ({ page, site }) => {
  await page.addInitScript(() => {
    const transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...parameters) {
      if (document.body.dataset.drops) this.close();
      delete document.body.dataset.drops;
      return transaction.apply(this, parameters);
    };
  });
  await open(page, site.url + SMALL);
  await click(page, [1, 1], ...REST);
  await history(page);
  await page.evaluate(() => document.body.setAttribute("data-drops", "yes"));
  await page.locator(".history a").click();
  await expect(page.getByRole("gridcell")).toHaveCount(15);
});

/** Makes the page take Chromium for another browser, and counts its requests for persistence. */
function disguise(
  page: Page,
  as: { vendor: string; userAgent?: string; isInstalled?: boolean },
): Promise<unknown> {
  return page.addInitScript(({ vendor, userAgent, isInstalled }) => {
    Object.defineProperty(navigator, "vendor", { value: vendor });
    if (userAgent) Object.defineProperty(navigator, "userAgent", { value: userAgent });
    const match = matchMedia;
    window.matchMedia = (query) => match(query.includes("standalone") && isInstalled ? "all" : query);
    navigator.storage.persist = async () => {
      document.body.dataset.asked = "yes";
      return true;
    };
  }, as);
}

test("Safari's player is told after a first win, and led to the app with the records", async ({
  page,
  browser,
  site,
}) => {
  const safari = { vendor: "Apple Computer, Inc." };
  await disguise(page, safari);
  await open(page, site.url + SMALL);
  await click(page, [1, 1]);
  await expect(page.getByText("Safari deletes")).toHaveCount(0);
  await click(page, ...REST);
  await expect(page.getByText("Safari deletes")).toBeVisible();
  await history(page);
  await expect(page.locator(".keeping")).toContainText("Add to Dock");
  const download = page.waitForEvent("download");
  await button(page, "Save my records").click();

  const app = await browser.newPage();
  await disguise(app, { ...safari, isInstalled: true });
  await open(app, site.url);
  await expect(app.getByText("Played in Safari before?")).toBeVisible();
  await history(app);
  const picker = app.waitForEvent("filechooser");
  await button(app, "Choose the file").click();
  await (await picker).setFiles(await (await download).path());
  await expect(app.locator(".history li")).toHaveText([/Won/]);
  await expect(app.locator(".keeping")).toHaveCount(0);
});

test("Firefox is asked to keep the records only by a button that explains its prompt", async ({
  page,
  site,
}) => {
  await disguise(page, { vendor: "", userAgent: "Mozilla/5.0 Gecko/20100101 Firefox/153.0" });
  await open(page, site.url + SMALL);
  await click(page, [1, 1], ...REST);
  await expect(status(page)).toContainText("You win");
  await history(page);
  await expect(page.locator(".keeping")).toContainText("it will ask you");
  await expect(page.locator("body")).not.toHaveAttribute("data-asked");
  await button(page, "Keep your records").click();
  await expect(page.locator("body")).toHaveAttribute("data-asked");
  await expect(page.locator(".keeping")).toHaveCount(0);
});
