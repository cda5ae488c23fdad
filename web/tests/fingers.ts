/** Touches and pens that Playwright's own `tap` cannot make. */
import type { Locator, Page } from "@playwright/test";

export type Spot = { x: number; y: number };

/** Longer than the page takes two presses to be one double tap. */
const AFTER_DOUBLE_MS = 550;

export async function fingers(page: Page) {
  const session = await page.context().newCDPSession(page);
  let skippedMs = 0;
  const now = () => Date.now() + skippedMs;
  const send = (type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", points: Spot[], at?: number) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
      timestamp: (at ?? now()) / 1000,
    });
  /** It lasts 30 ms by the events' own times, however busy the machine is. */
  const tap = async (spot: Spot, at = now()) => {
    await send("touchStart", [spot], at);
    await send("touchEnd", [], at + 30);
  };
  return {
    down: (...points: Spot[]) => send("touchStart", points),
    move: (...points: Spot[]) => send("touchMove", points),
    up: () => send("touchEnd", []),
    cancel: () => send("touchCancel", []),
    tap,
    /** Like `look`, but only by the events' own times, so it takes none. */
    skipLook() {
      skippedMs += AFTER_DOUBLE_MS;
    },
    /** The second half is 150 ms after the first by the events' times, and is sent once `between` is done. */
    async doubleTap(spot: Spot, between: () => Promise<unknown> = () => frames(page)) {
      const at = now();
      await tap(spot, at);
      await between();
      await tap({ x: spot.x + 2, y: spot.y + 2 }, at + 150);
      await frames(page);
    },
    async keyTwice(key: "Enter" | " ", between: () => Promise<unknown>) {
      const at = now();
      const named = key === "Enter" ? { code: key, text: "\r" } : { code: "Space", text: key };
      for (const later of [0, 150]) {
        for (const type of ["keyDown", "keyUp"] as const)
          await session.send("Input.dispatchKeyEvent", {
            type,
            key,
            ...named,
            timestamp: (at + later) / 1000,
          });
        await (later ? frames(page) : between());
      }
    },
    async penWithBarrel(spot: Spot) {
      const pen = { ...spot, pointerType: "pen", button: "right", clickCount: 1 } as const;
      await session.send("Input.dispatchMouseEvent", { ...pen, type: "mousePressed", buttons: 2 });
      await session.send("Input.dispatchMouseEvent", { ...pen, type: "mouseReleased", buttons: 0 });
    },
  };
}

export type Fingers = Awaited<ReturnType<typeof fingers>>;

/** Waits until what the last input changed is on the screen. */
export function frames(page: Page): Promise<unknown> {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** A player looks before pressing something that has just appeared where they last pressed. */
export function look(page: Page): Promise<void> {
  return page.waitForTimeout(AFTER_DOUBLE_MS);
}

export async function middle(target: Locator): Promise<Spot> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not shown`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
