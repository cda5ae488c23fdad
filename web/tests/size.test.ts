import { expect } from "@playwright/test";
import { click, open, REST, SMALL, status } from "./board";
import { everyFile, gzippedBytes } from "./download";
import { test } from "./site";

test("a standard game takes 300 KB, and the whole site 2 MB", async ({ page, site }) => {
  const served: string[] = [];
  site.rewrite = (name, bytes) =>
    /worker_bg|OtherScreen/.test(name) || !served.push(name) ? undefined : bytes;
  await open(page, site.url + SMALL);
  await click(page, [1, 1], ...REST);
  await expect(status(page)).toContainText("You win");
  const [first, whole] = [gzippedBytes(served), gzippedBytes(everyFile())];
  console.log(`gzipped bytes: ${first} until a game can be played, and ${whole} in all`);
  expect(first).toBeLessThanOrEqual(300_000);
  expect(whole).toBeLessThanOrEqual(2_000_000);
});
