import { expect, type Page } from "@playwright/test";
import {
  button,
  cell,
  centre,
  click,
  expectRows,
  OPENED,
  open,
  press,
  REST,
  rows,
  SMALL,
  status,
} from "./board";
import { PHONE, test } from "./site";

const EXPERT = "#level=expert&seed=12";
const picture = (page: Page) =>
  page.locator(".board canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

/** Stops the page's clock and its frames, so that whatever has begun to move stays where it is. */
async function freeze(page: Page): Promise<void> {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
}

test("a flood follows the game's state, ends as an instant one does, and is cut short by the next move", async ({
  page,
  site,
}) => {
  const flood = async (reducedMotion: "reduce" | "no-preference", keys: string) => {
    await page.emulateMedia({ reducedMotion });
    await page.goto("about:blank");
    await open(page, site.url + EXPERT);
    await freeze(page);
    await press(page, keys);
    const first = { rows: await rows(page), picture: await picture(page) };
    await page.clock.runFor(600);
    const last = await picture(page);
    await page.clock.resume();
    return { ...first, last };
  };
  await page.clock.install();
  const [instant, animated] = [await flood("reduce", "Space"), await flood("no-preference", "Space")];
  expect(animated.rows).toBe(instant.rows);
  expect([instant.picture, animated.picture, animated.last].map((it) => it === instant.last)).toEqual([
    true,
    false,
    true,
  ]);
  // Taking a flag away again is a move that has no motion of its own.
  const cut = await flood("no-preference", "Space g Home f f");
  expect(cut.picture === instant.last).toBe(true);
});

test("sound is off until it is switched on, and then each kind of move is heard", async ({ page, site }) => {
  await page.addInitScript(() => {
    const start = AudioScheduledSourceNode.prototype.start;
    AudioScheduledSourceNode.prototype.start = function (when) {
      sessionStorage.notes = Number(sessionStorage.notes ?? 0) + 1;
      start.call(this, when);
    };
  });
  const notes = () => page.evaluate(() => Number(sessionStorage.notes ?? 0));
  await open(page, site.url + SMALL);
  await click(page, [1, 1]);
  expect(await notes()).toBe(0);
  await button(page, "Sound").click();
  await expect.poll(notes).toBeGreaterThan(0);
  const moves = [
    () => cell(page, [1, 4]).click({ button: "right" }),
    () => click(page, [1, 3]),
    () => click(page, [3, 4]),
  ];
  for (const move of moves) {
    const before = await notes();
    await move();
    expect(await notes()).toBeGreaterThan(before);
  }
  await page.reload();
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "true");
});

for (const viewport of [
  PHONE.viewport,
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 1440, height: 900 },
])
  test(`at ${viewport.width} pixels no result moves the board, and the figures stay open once asked for`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize(viewport);
    await open(page, site.url + EXPERT);
    for (const hasFigures of [false, true]) {
      await click(page, [9, 16]);
      const before = await centre(page, [1, 1]);
      await click(page, [10, 18]);
      await expect(status(page)).toContainText("try again in Review");
      expect(await status(page).textContent()).not.toMatch(/\(\d+,\d+\)/);
      expect(await centre(page, [1, 1])).toEqual(before);
      await expect(page.getByText("The fewest clicks that clear this board")).toHaveCount(Number(hasFigures));
      const mine = await centre(page, [10, 18]);
      expect(await page.evaluate(({ x, y }) => document.elementFromPoint(x, y)?.ariaLabel, mine)).toBe(
        "mine, exploded",
      );
      if (!hasFigures) await button(page, "Figures").click();
      await press(page, "r");
    }
  });

test("installing the app is offered once, after a win", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  const offerAndWin = async () => {
    await page.evaluate(() => {
      const prompt = () => sessionStorage.setItem("prompted", "yes");
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    });
    await click(page, [1, 1]);
    await expectRows(page, OPENED);
    await click(page, ...REST);
    await expect(status(page)).toContainText("You win");
  };
  await offerAndWin();
  await button(page, "Install").click();
  expect(await page.evaluate(() => sessionStorage.prompted)).toBe("yes");
  await press(page, "r");
  await offerAndWin();
  await expect(button(page, "Install")).toHaveCount(0);
});
