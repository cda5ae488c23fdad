/** A clumsy player wanders over every screen of a phone. `CLUMSY_SEEDS` and `CLUMSY_STEPS` make it go on longer. */
import process from "node:process";
import { expect, type Page } from "@playwright/test";
import { open } from "../board";
import { clippedText } from "../clipping";
import { fingers, frames } from "../fingers";
import { PHONE, test } from "../site";
import { type Sight, type Stored, seedBoards, sight, stored } from "./observe";
import { ClumsyPlayer, type Step } from "./player";

const SEEDS = Number(process.env.CLUMSY_SEEDS ?? 2);
const STEPS = Number(process.env.CLUMSY_STEPS ?? 60);
const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 667, height: 375 },
];
/** These begin a game from a position that has cells open. */
const BRANCHES = ["Undo", "Play on"];
/** A puzzle that waits for its answer offers one of these. */
const GIVING_UP = ["Show answer", "Skip"];

/** Waits until the page has stopped changing. The bot and a replay never do. */
async function settled(page: Page): Promise<Sight> {
  const still = (seen: Sight) => JSON.stringify(isMoving(seen) ? seen.screen : seen);
  let last = await page.evaluate(sight);
  await expect(async () => {
    const before = last;
    await page.waitForTimeout(60);
    await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
    await frames(page);
    last = await page.evaluate(sight);
    expect([last.isWaiting && !isMoving(last), still(last)]).toEqual([false, still(before)]);
  }).toPass({ intervals: [0], timeout: 30_000 });
  return last;
}

function isMoving({ screen, offers }: Sight): boolean {
  return screen === "watch" || offers === "Pause";
}

/** What a reload must bring back. A finished game and an answered puzzle give way to the next. */
function placeOf(seen: Sight, before: Sight): Partial<Sight> {
  const { screen, title, board, switches, isPaused, offers } = seen;
  const isDone = before.isOver || (screen === "train" && !GIVING_UP.includes(before.offers));
  if (isDone || isMoving(before)) return { screen };
  if (screen === "review") return { screen, title, board };
  // An example layout hides the flags, and is closed by a reload.
  return { screen, title, board: board.replaceAll("f", "#"), switches, isPaused, offers };
}

/** All that has been seen so far, against which each step is judged. */
class Witness {
  /** The most cells that each game has had open. */
  private readonly opened = new Map<string, number>();
  private kept: Stored = { games: [], attempts: 0 };

  checkMoves(step: Step, { game, opened }: Sight): void {
    if (!game) return;
    const known = this.opened.get(game) ?? 0;
    const isMeant = step.isMove || (known === 0 && BRANCHES.includes(step.pressed ?? ""));
    if (!isMeant) expect(opened, "a cell was opened by mistake").toBeLessThanOrEqual(known);
    this.opened.set(game, Math.max(known, opened));
  }

  checkStored(step: Step, before: Sight, now: Stored): void {
    const wasConfirmed = before.screen === "progress" && before.hasDialog && step.pressed;
    // A game with only flags is not worth keeping.
    const gone = this.kept.games.filter((id) => this.opened.get(id) && !now.games.includes(id));
    if (!wasConfirmed) expect(gone, "a stored game is gone").toEqual([]);
    const mayAnswer =
      GIVING_UP.includes(before.offers) && (step.isMove || GIVING_UP.includes(step.pressed ?? ""));
    // A rush takes each deliberate answer at once, and giving up twice is two of those.
    const most = mayAnswer ? (/Rush/i.test(before.title) && step.pressed ? 2 : 1) : 0;
    expect(now.attempts - this.kept.attempts, "a puzzle was answered by mistake").toBeLessThanOrEqual(most);
    expect(now.attempts, "an answer is gone").toBeGreaterThanOrEqual(this.kept.attempts);
    this.kept = now;
  }
}

async function checkRules(page: Page, step: Step, before: Sight, after: Sight): Promise<void> {
  if (step.pressed !== "Start") expect(after.rules, "the rules changed unasked").toBe(before.rules);
  if (step.pressed !== "New game" || /Evil/.test(after.title) || /"evil"/.test(after.rules ?? "")) return;
  const { mode = "standard", firstClick = "opening" } = JSON.parse(after.rules ?? "{}");
  const details = (await page.locator("header .caption small").allTextContents()).join().toLowerCase();
  expect(/no-guess|fair/.exec(details)?.[0] ?? "standard", "the new game's mode").toBe(mode);
  const promised = /first click: (\w+)/.exec(details)?.[1] ?? "opening";
  if (mode !== "no-guess") expect(promised, "the new game's first click").toBe(firstClick);
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test.describe(`seed ${seed}`, () => {
    test.use({ ...PHONE, deviceScaleFactor: 1, viewport: SIZES[(seed - 1) % SIZES.length] });

    test("a clumsy player loses nothing", async ({ page, site }) => {
      test.setTimeout(60_000 + 3000 * STEPS);
      await page.addInitScript(seedBoards, seed);
      await page.addInitScript(() => (localStorage["saolei-settings"] ??= '{"longPressMs":150}'));
      await open(page, site.url);
      const player = new ClumsyPlayer(page, await fingers(page), seed * 2654435761);
      const [witness, log] = [new Witness(), [] as string[]];
      let before = await settled(page);
      try {
        while (log.length < STEPS) {
          const step = await player.step(before);
          log.push(`${before.screen}: ${step.name}`);
          if (step.isReload) {
            const place = async () => placeOf(await page.evaluate(sight), before);
            await expect.poll(place, "a reload lost the place").toEqual(placeOf(before, before));
          }
          const after = await settled(page);
          witness.checkMoves(step, after);
          witness.checkStored(step, before, await page.evaluate(stored));
          await checkRules(page, step, before, after);
          expect(await page.evaluate(clippedText)).toEqual([]);
          before = after;
        }
      } catch (error) {
        console.log(`seed ${seed}, up to step ${log.length}:\n${log.slice(-12).join("\n")}`);
        throw error;
      }
    });
  });
}
