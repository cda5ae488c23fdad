import { expect } from "@playwright/test";
import { click, open, REST, SMALL, status } from "./board";
import { everyFile, gzippedBytes, keptFromTheStart } from "./download";
import { test } from "./site";

test("a standard game takes 300 KB, and what a visit keeps offline 2 MB", async ({ page, site }) => {
  const served: string[] = [];
  // The solver and the module that saves come after the board, and a standard game is won without them.
  site.rewrite = (name, bytes) => (/(worker|saving)_bg/.test(name) || !served.push(name) ? undefined : bytes);
  await open(page, site.url + SMALL);
  await click(page, [1, 1], ...REST);
  await expect(status(page)).toContainText("You win");
  const [first, whole] = [gzippedBytes(served), gzippedBytes(keptFromTheStart())];
  console.log(`gzipped bytes: ${first} to play, ${whole} kept, ${gzippedBytes(everyFile())} in all`);
  expect(first).toBeLessThanOrEqual(300_000);
  expect(whole).toBeLessThanOrEqual(2_000_000);
});

test("a later screen is downloaded when it is first shown, and no other with it", async ({ page, site }) => {
  const screens: string[] = [];
  page.on("request", (request) =>
    screens.push(...(request.url().match(/\w+(Screen|Loader)(?=-.*js$)|screens_bg/g) ?? [])),
  );
  await open(page, site.url + SMALL);
  await click(page, [1, 1], ...REST);
  await expect(status(page)).toContainText("You win");
  expect(screens).toEqual([]);
  await page.keyboard.press("s");
  await expect(page.getByRole("switch", { name: "Live counters" })).toBeVisible();
  expect(screens).toEqual(["SettingsScreen"]);
  await page.goto(`${site.url}#/analyse`);
  await expect(page.getByRole("grid")).toBeVisible();
  expect(screens.sort()).toEqual(["SettingsScreen", "StudyScreen", "screens_bg"]);
});
