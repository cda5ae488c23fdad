/** What the clumsy player does. Each step says what it was meant to do, and nothing else may come of it. */
import type { Page } from "@playwright/test";
import { type Fingers, frames } from "../fingers";
import { hideAndShow, type Sight, type Target, targets } from "./observe";

export interface Step {
  name: string;
  /** The name of the control that was pressed on purpose. */
  pressed?: string;
  /** A cell was tapped or held on purpose. */
  isMove?: boolean;
  isReload?: boolean;
}

const PLACES = [
  ..."# # #daily #level=expert&seed=12 #level=beginner&first-click=any #level=intermediate&mode=fair".split(
    " ",
  ),
  ..."#board=5x3.EAQ #level=nine #position=5x3x2/001HH/002HH/001HH #/analyse #/progress #/progress".split(
    " ",
  ),
  ..."#/train #/train/rated #/train/rush #/train/lesson-1-1 #/train/mistake #/train/coach".split(" "),
  ..."#/watch #/settings #/help #/today #/today/2026-12-01".split(" "),
];
/** Every key of a screen but Space and Enter, which open a cell. */
const STRAY_KEYS = [..."rrnfxptTowuUcvesdi?+-=.hjklgG", "F2", "Escape", "Backspace", "ArrowUp", "End"];
const CELLS = "[role=gridcell]";
const CONTROLS = "button:enabled, a, input:is([type=radio], [type=checkbox])";
/** These leave the page, or change the words and the input that the player goes by. */
const AVOIDED = /Open file|Import|Back up|Restore|^\.[a-z]+|中文|^\d+ ms|Automatic|Install/;

export class ClumsyPlayer {
  constructor(
    private readonly page: Page,
    private readonly touch: Fingers,
    private seed: number,
  ) {}

  async step(seen: Sight): Promise<Step> {
    const hasBoard = seen.board !== "" && !seen.hasDialog && !seen.isPaused;
    const onBoard = [this.tapCell, this.tapCell, this.tapCell, this.holdCell, this.slowDrag, this.lateFinger];
    const anywhere = [this.press, this.press, this.press, this.press, this.strayKey, this.strayKey];
    const steps = [
      ...(hasBoard ? onBoard : []),
      ...(seen.hasDialog ? [this.press, this.press, this.tapBackdrop] : [this.wander, this.interrupt]),
      ...(hasBoard || seen.isPaused ? anywhere : anywhere.slice(3)),
      this.reload,
    ];
    this.touch.skipLook();
    return (await this.pick(steps)?.call(this)) ?? { name: "nothing" };
  }

  private below(count: number): number {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.seed / 2 ** 32) * count);
  }

  private pick<T>(items: T[]): T | undefined {
    return items[this.below(items.length)];
  }

  private async aim(selector: string): Promise<Target | undefined> {
    return this.pick((await this.page.evaluate(targets, selector)).filter(({ name }) => !AVOIDED.test(name)));
  }

  /** Half of all taps are double. */
  private async tap(target: Target): Promise<string> {
    const isDouble = this.below(2) === 0;
    await (isDouble ? this.touch.doubleTap(target) : this.touch.tap(target));
    return `${isDouble ? "double tap" : "tap"} on "${target.name}"`;
  }

  private async press(): Promise<Step | undefined> {
    const control = await this.aim(CONTROLS);
    return control && { name: await this.tap(control), pressed: control.name };
  }

  private async tapCell(): Promise<Step | undefined> {
    const cell = await this.aim(CELLS);
    return cell && { name: await this.tap(cell), isMove: true };
  }

  private async tapBackdrop(): Promise<Step> {
    return { name: await this.tap({ x: 180, y: 4, name: "the backdrop" }) };
  }

  /** Rests a finger on a cell for longer than a long press takes. */
  private async rest(): Promise<Target | undefined> {
    const cell = await this.aim(CELLS);
    if (cell) await this.touch.down(cell);
    await this.page.waitForTimeout(200);
    return cell;
  }

  private async holdCell(): Promise<Step | undefined> {
    if (!(await this.rest())) return;
    await this.touch.up();
    return { name: "hold", isMove: true };
  }

  private async slowDrag(): Promise<Step | undefined> {
    const cell = await this.rest();
    if (!cell) return;
    const [right, down] = [this.below(7) - 3, this.below(2) ? 4 : -4];
    for (const far of [1, 3, 10]) await this.touch.move({ x: cell.x + far * right, y: cell.y + far * down });
    await this.touch.up();
    return { name: "slow drag" };
  }

  private async lateFinger(): Promise<Step | undefined> {
    const cell = await this.rest();
    if (!cell) return;
    const other = { x: cell.x < 180 ? cell.x + 60 : cell.x - 60, y: cell.y };
    await this.touch.down(cell, other);
    await this.touch.move(cell, { ...other, y: other.y + this.below(60) });
    await this.touch.up();
    return { name: "late finger" };
  }

  private async strayKey(): Promise<Step> {
    const key = this.pick(STRAY_KEYS) ?? "";
    // A button that waits for a new key would take it, and then this player's keys would mean others.
    await this.page.evaluate(() => document.activeElement?.closest("button")?.blur());
    await this.page.keyboard.press(key);
    return { name: `key ${key}`, pressed: { u: "Undo", r: "Retry", t: "Show answer" }[key] };
  }

  private async wander(): Promise<Step> {
    const place = this.pick(PLACES) ?? "";
    await this.page.evaluate((to) => location.assign(to), place);
    return { name: `link ${place}` };
  }

  private async interrupt(): Promise<Step> {
    if (this.below(2) === 0 && (await this.page.evaluate("navigation.canGoBack"))) {
      await this.page.goBack();
      return { name: "Back" };
    }
    // The page is hidden in the middle of a long press.
    const cell = await this.rest();
    await this.page.evaluate(hideAndShow);
    if (cell) await this.touch.up();
    await frames(this.page);
    await this.page.waitForTimeout(150);
    return { name: "hide" };
  }

  private async reload(): Promise<Step> {
    await this.page.reload();
    return { name: "reload", isReload: true };
  }
}
