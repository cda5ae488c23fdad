/** An input does only what was meant. */
import { expect, type Page } from "@playwright/test";
import {
  button,
  CLOSED,
  cell,
  centre,
  click,
  expectRows,
  OPENED,
  open,
  press,
  rows,
  SMALL,
  status,
} from "./board";
import { fingers, frames, look, middle } from "./fingers";
import { PHONE, test } from "./site";

const EDITOR = "#position=4x2x1/HHHH/HHHH";
const rating = async (page: Page) =>
  (await page.locator("header .caption small").innerText()).replace(/ \(.*/, "").trim();

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const isFlagMode of [false, true]) {
    test(`a rested finger that then drags or pinches makes no move, with Flag ${isFlagMode ? "on" : "off"}`, async ({
      page,
      site,
    }) => {
      await open(page, site.url + SMALL);
      await cell(page, [1, 1]).tap();
      if (isFlagMode) await button(page, "Flag").tap();
      const [touch, mine, other] = [
        await fingers(page),
        await centre(page, [1, 4]),
        await centre(page, [3, 1]),
      ];
      for (const goOn of [() => touch.move({ ...mine, y: mine.y + 30 }), () => touch.down(mine, other)]) {
        await touch.down(mine);
        await page.locator(".held").waitFor();
        await goOn();
        await touch.up();
        await frames(page);
        expect(await rows(page)).toBe(OPENED);
      }
    });
  }

  test("a pinch whose first finger lands beside the board makes no move", async ({ page, site }) => {
    await open(page, site.url + SMALL);
    const [touch, beside] = [await fingers(page), await middle(status(page))];
    await touch.down(beside);
    await touch.down(beside, await centre(page, [1, 1]));
    await touch.up();
    await frames(page);
    expect(await rows(page)).toBe(CLOSED);
  });

  test("a double tap on Continue, a backdrop or Fit does not reach the cell beneath", async ({
    page,
    site,
  }) => {
    await open(page, `${site.url}#level=expert&seed=12`);
    const touch = await fingers(page);
    await cell(page, [9, 16]).tap();
    const before = await rows(page);
    await button(page, "Pause").tap();
    await touch.doubleTap(await middle(button(page, "Continue")));
    expect(await rows(page)).toBe(before);
    await button(page, "Menu").tap();
    await page.locator("dialog").waitFor();
    await touch.doubleTap(await centre(page, [3, 8]));
    await expect(page.locator("dialog")).toHaveCount(0);
    await press(page, "+ +");
    await touch.doubleTap(await middle(button(page, "Fit the board")));
    expect(await rows(page)).toBe(before);
  });

  test("quick taps on the board all count, and so does one straight after New game", async ({
    page,
    site,
  }) => {
    await open(page, site.url + SMALL);
    const touch = await fingers(page);
    await cell(page, [1, 1]).tap();
    await button(page, "Flag").tap();
    await cell(page, [1, 4]).tap();
    await button(page, "Flag").tap();
    await cell(page, [3, 5]).tap();
    // The first half opens a 2, and the second is taken as a chord with too few flags.
    await touch.doubleTap(await centre(page, [2, 5]));
    await expectRows(page, "001F#/002#2/001#1");
    await button(page, "Flag").tap();
    await touch.doubleTap(await centre(page, [1, 5]));
    expect(await rows(page)).toBe("001F#/002#2/001#1");
    await button(page, "New game").tap();
    await cell(page, [3, 1]).tap();
    await expectRows(page, "#####/#####/F####");
  });

  test("a double tap or Enter twice on Next puzzle costs no rating", async ({ page, site }) => {
    await page.goto(`${site.url}#/train/rated`);
    const [touch, giveUp] = [await fingers(page), button(page, "Show answer")];
    const next = page.locator(".tools button:last-child");
    for (const twice of [
      async () => touch.doubleTap(await middle(next), () => giveUp.waitFor()),
      () => touch.keyTwice("Enter", () => giveUp.waitFor()),
    ]) {
      await giveUp.tap();
      await page.locator(".status p").waitFor();
      while ((await next.textContent()) !== "Next puzzle") await press(page, "t");
      const before = await rating(page);
      await look(page);
      await twice();
      await expect(giveUp).toBeVisible();
      expect(await rating(page)).toBe(before);
      await look(page);
    }
  });

  test("in a rush, a double tap does not answer the next puzzle", async ({ page, site }) => {
    await page.goto(`${site.url}#/train/rush`);
    await button(page, "Skip").waitFor();
    const touch = await fingers(page);
    await page.evaluate(() => {
      const count = () => document.body.toggleAttribute("data-odd-presses");
      document.querySelector(".board-frame")?.addEventListener("pointerdown", count);
    });
    const first = await rows(page);
    const closed = page.getByRole("gridcell", { name: "closed" });
    let spot = await middle(closed.first());
    const isOnBoard = ({ x, y }: typeof spot) => document.elementFromPoint(x, y)?.role === "gridcell";
    for (let index = 1; !(await page.evaluate(isOnBoard, spot)); index++)
      spot = await middle(closed.nth(index));
    await touch.doubleTap(spot, () => expect.poll(() => rows(page)).not.toBe(first));
    // Only one press reached the board.
    await expect(page.locator("body[data-odd-presses]")).toHaveCount(1);
  });

  test("a tap just beside Fit or Flag counts for that button", async ({ page, site }) => {
    await open(page, `${site.url}#level=expert&seed=12`);
    const touch = await fingers(page);
    await cell(page, [9, 16]).tap();
    const before = await rows(page);
    await press(page, "+ + +");
    const fit = await middle(button(page, "Fit the board"));
    await touch.tap({ x: fit.x - 22 - 10, y: fit.y + 22 + 10 });
    await expect(button(page, "Fit the board")).toBeHidden();
    const flag = await button(page, "Flag").boundingBox();
    await touch.tap({ x: (flag?.x ?? 0) - 12, y: (flag?.y ?? 0) + 20 });
    await expect(button(page, "Flag")).toHaveAttribute("aria-pressed", "true");
    expect(await rows(page)).toBe(before);
  });
});

test("a pen's barrel button flags", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  await (await fingers(page)).penWithBarrel(await centre(page, [1, 4]));
  await expectRows(page, "###F#/#####/#####");
});

test("a double click on Continue, or Space twice, only ends the pause", async ({ page, site }) => {
  await open(page, `${site.url}#level=expert&seed=12`);
  await click(page, [9, 16]);
  const before = await rows(page);
  await press(page, "g Home p");
  await (await fingers(page)).keyTwice(" ", () => expectRows(page, before));
  expect(await rows(page)).toBe(before);
  await press(page, "p");
  await button(page, "Continue").dblclick({ position: { x: 4, y: 4 } });
  await frames(page);
  expect(await rows(page)).toBe(before);
});

test("a key only brings a cursor that is out of sight into sight", async ({ page, site }) => {
  await open(page, `${site.url}#size=60x60&mines=500`);
  await press(page, "g Home");
  await page.locator(".board-frame").dispatchEvent("wheel", { deltaX: 900, deltaY: 900 });
  await expect(cell(page, [1, 1])).toHaveCount(0);
  await press(page, "f");
  await expect(cell(page, [1, 1])).toHaveAccessibleName("closed");
  await press(page, "f");
  await expect(cell(page, [1, 1])).toHaveAccessibleName("flag");
});

test("F2 that is held down starts one game", async ({ page, site }) => {
  await open(page, site.url);
  await page.keyboard.down("F2");
  await cell(page, [1, 1]).click({ button: "right" });
  await page.keyboard.down("F2");
  await frames(page);
  await expect(cell(page, [1, 1])).toHaveAccessibleName("flag");
});

test("in the editor the arrows move the cursor after a brush is clicked, and a drag paints to the edge", async ({
  page,
  site,
}) => {
  await open(page, site.url + EDITOR);
  await expectRows(page, "####/####");
  await page.getByRole("radio", { name: "0" }).click();
  await press(page, "ArrowLeft Space");
  await expectRows(page, "####/#0##");
  const { x, y } = await centre(page, [1, 1]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(1270, y);
  await page.mouse.up();
  await expectRows(page, "0000/#0##");
});

test("a selection that ends outside a dialog leaves it open", async ({ page, site }) => {
  await open(page, site.url + EDITOR);
  await button(page, "Paste").click();
  await page.getByRole("heading", { name: "Paste" }).hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await frames(page);
  await expect(page.locator("dialog")).toBeVisible();
  await page.mouse.click(1200, 5);
  await expect(page.locator("dialog")).toHaveCount(0);
});
