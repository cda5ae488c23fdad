import { expect, type Page } from "@playwright/test";
import { button, CLOSED, cell, centre, expectRows, OPENED, open, REST, rows, SMALL, status } from "./board";
import { fingers } from "./fingers";
import { PHONE, test } from "./site";

test.use(PHONE);

/** A press that lasts until the test ends it never becomes a long one. */
async function withoutLongPress(page: Page): Promise<void> {
  await page.addInitScript(() => localStorage.setItem("saolei-settings", '{"longPressMs":60000}'));
}

test("a game is won by touch, with a long press, the flag toggle and a chord", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  const touch = await fingers(page);
  await cell(page, [1, 1]).tap();
  await touch.down(await centre(page, [1, 4]));
  await expectRows(page, "001F#/002##/001##");
  // Android sends this during a long press.
  await cell(page, [1, 4]).dispatchEvent("contextmenu");
  await touch.up();
  await button(page, "Flag").tap();
  await cell(page, [3, 4]).tap();
  await cell(page, [2, 3]).tap();
  await expectRows(page, "001F#/0022#/001F#");
  await touch.down(await centre(page, [1, 5]));
  await page.locator(".held").waitFor();
  expect(await rows(page)).toBe("001F#/0022#/001F#");
  await touch.up();
  await expectRows(page, "001F1/0022#/001F#");
  await button(page, "Flag").tap();
  for (const at of REST.slice(2)) await cell(page, at).tap();
  await expect(status(page)).toContainText("You win");
});

test("a drag, a second finger or a system gesture makes no move", async ({ page, site }) => {
  await withoutLongPress(page);
  await open(page, site.url + SMALL);
  const [touch, at] = [await fingers(page), await centre(page, [1, 1])];
  await touch.down(at);
  await touch.move({ x: at.x + 20, y: at.y });
  await touch.move(at);
  await touch.up();
  await touch.down(at);
  await touch.down(at, await centre(page, [3, 5]));
  await touch.up();
  await touch.down(at);
  await touch.cancel();
  expect(await rows(page)).toBe(CLOSED);
  await cell(page, [1, 1]).tap();
  await expectRows(page, OPENED);
});

test("Expert is turned and wholly in view; a pinch keeps its cell, and outlasts a reload", async ({
  page,
  site,
}) => {
  await withoutLongPress(page);
  await open(page, `${site.url}#level=expert`);
  for (const corner of [cell(page, [1, 1]), cell(page, [16, 30])])
    await expect(corner).toBeInViewport({ ratio: 1 });
  const [first, last, at] = [
    await centre(page, [1, 1]),
    await centre(page, [1, 30]),
    await centre(page, [8, 15]),
  ];
  expect([last.x, last.y > first.y]).toEqual([first.x, true]);

  const touch = await fingers(page);
  const apart = (by: number) => [-by, by].map((offset) => ({ x: at.x + offset, y: at.y }));
  await touch.down(...apart(30));
  await touch.move(...apart(75));
  await touch.up();
  const width = async () => (await cell(page, [8, 15]).boundingBox())?.width;
  await expect.poll(width).toBeGreaterThan(50);
  const after = await centre(page, [8, 15]);
  expect(Math.hypot(after.x - at.x, after.y - at.y)).toBeLessThan(10);
  expect(await rows(page)).not.toMatch(/\d/);

  await expect
    .poll(() => page.evaluate(() => sessionStorage.getItem("saolei-camera-play-30x16-0")))
    .not.toBeNull();
  await page.reload();
  await expect.poll(width).toBeGreaterThan(50);
  await button(page, "Fit the board").tap();
  await expect.poll(() => centre(page, [1, 1])).toEqual(first);
});

test("a drag paints many cells in the editor, and is undone as one", async ({ page, site }) => {
  await open(page, `${site.url}#position=4x2x1/HHHH/HHHH`);
  await expectRows(page, "####/####");
  await page.getByRole("radio", { name: "0" }).tap();
  const touch = await fingers(page);
  await touch.down(await centre(page, [1, 1]));
  await touch.move(await centre(page, [1, 3]));
  await touch.up();
  await expectRows(page, "000#/####");
  await button(page, "Undo").tap();
  await expectRows(page, "####/####");
  // A stroke that turns out to be half of a pinch is taken back.
  const from = await centre(page, [2, 2]);
  await touch.down(await centre(page, [2, 1]));
  await touch.move(from);
  await expectRows(page, "####/00##");
  await touch.down(from, await centre(page, [1, 4]));
  await touch.up();
  await expectRows(page, "####/####");
});
