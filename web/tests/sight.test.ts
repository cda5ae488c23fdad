/** What is spoken of can be seen and reached, on a phone. */
import { expect, type Page } from "@playwright/test";
import { button, cell, expectRows, open, press, SMALL, status } from "./board";
import { fingers, frames, middle } from "./fingers";
import { PHONE, test } from "./site";

test.use(PHONE);

/** The names of the cells that match `name` and are not wholly in sight, or lie under something. */
function hiddenCells(page: Page, name: RegExp): Promise<string[]> {
  const isHidden = (cell: Element) => {
    const { left, top, right, bottom } = cell.getBoundingClientRect();
    const corners = [left + 1, right - 1].flatMap((x) =>
      [top + 1, bottom - 1].map((y) => document.elementFromPoint(x, y)),
    );
    return corners.some((found) => found !== cell);
  };
  return page.evaluate(`[...document.querySelectorAll("[role=gridcell]")]
    .filter((cell) => ${name}.test(cell.ariaLabel)).filter(${isHidden}).map((cell) => cell.id)`);
}

for (const [link, hints] of [
  ["#level=evil&seed=2", 14],
  ["#level=expert&mode=no-guess&seed=12", 8],
] as const) {
  test(`every step of a hint is wholly in sight on ${link}`, async ({ page, site }) => {
    test.slow();
    await open(page, site.url + link);
    await expect(status(page)).toContainText("Start at the marked cell");
    await press(page, "Space");
    for (let hint = 0; hint < hints; hint++) {
      await press(page, "t");
      await expect(page.locator(".pager small")).toHaveText(/^1\//);
      while (await button(page, "Next step").isEnabled()) {
        await press(page, "t");
        await expect.poll(() => hiddenCells(page, /clue|marked|safe|proved|question/)).toEqual([]);
      }
      await page
        .getByRole("gridcell", { name: /^closed, safe/ })
        .first()
        .dispatchEvent("click");
      await expect(page.locator(".pager small")).toBeEmpty();
    }
  });
}

test("the mine that lost stays in sight above the result, and an alert covers nothing", async ({
  page,
  site,
}) => {
  await open(page, `${site.url}#level=expert&seed=12`);
  await cell(page, [9, 16]).tap();
  await press(page, "+ + + +");
  await frames(page);
  // This leaves the mine in the last row that is in sight.
  const [mine, panel] = [await middle(cell(page, [10, 18])), await page.locator(".panel").boundingBox()];
  await page.locator(".board-frame").dispatchEvent("wheel", { deltaY: mine.y - (panel?.y ?? 0) + 35 });
  await frames(page);
  await cell(page, [10, 18]).tap();
  await page.locator(".result p").waitFor();
  await expect.poll(() => hiddenCells(page, /exploded/)).toEqual([]);

  await page.goto(`${site.url}#level=nine`);
  const [alert, board] = [
    await page.locator(".alert").boundingBox(),
    await page.locator(".board").boundingBox(),
  ];
  expect(alert?.y).toBeGreaterThanOrEqual((board?.y ?? 0) + (board?.height ?? 0));
});

test("a tap on a mark of the time bar reaches its move, though the marks crowd together", async ({
  page,
  site,
}) => {
  await page.clock.install();
  await open(page, `${site.url}#level=expert&seed=12`);
  await cell(page, [9, 16]).tap();
  await page.clock.fastForward(600_000);
  // Far from the opening, each of these is a needless guess, until one is a mine.
  for (let column = 1; !(await page.locator(".result").count()); column += 3)
    for (const row of [1, 16])
      if (!(await page.locator(".result").count())) await cell(page, [row, column]).tap();
  await press(page, "v");
  const marks = page.locator(".time-bar .risk");
  await marks.nth(1).waitFor();
  const [touch, reached] = [await fingers(page), new Set<string | null>()];
  for (const mark of await marks.all()) {
    const { x, y } = await middle(mark);
    await touch.tap({ x: x + 4, y: y - 3 });
    await frames(page);
    await expect(button(page, "Show answer")).toBeVisible();
    reached.add(await page.getByRole("slider").getAttribute("aria-valuetext"));
  }
  expect(reached.size).toBe(await marks.count());
});

test("asking about cells goes on after a number, and an example takes no move", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  await cell(page, [1, 1]).tap();
  await button(page, "Hint").tap();
  await button(page, "Why not here?").tap();
  await cell(page, [1, 3]).tap();
  await expect(status(page)).toContainText(/already open.*Choose any closed cell/);
  await cell(page, [1, 4]).tap();
  await expect(cell(page, [1, 4])).toHaveAccessibleName(/^closed, /);

  await page.goto(`${site.url}#size=2x2&mines=1&seed=1&start=1,1`);
  await expectRows(page, "##/##");
  await press(page, "Space l w");
  await expect(status(page)).toContainText("only an example");
  await cell(page, [2, 1]).tap();
  await press(page, "Escape f o");
  await expectRows(page, "1#/F#");
  await expect(cell(page, [2, 1])).toHaveAccessibleName("flag, 33% risk");
});
