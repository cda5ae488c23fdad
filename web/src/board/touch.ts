/** Fingers and pens on a board. A touch makes its move only as it ends, and none if it is in doubt. */
import type { Place } from "../generated/page";
import { settings } from "../settings";
import { vibrate } from "../vibration";
import type { Point } from "./camera";
import type { Surface } from "./surface";

/** A press that has moved this many CSS pixels is a drag. */
const DRAG_DISTANCE = 8;
/** A finger that has rested for a while tends to roll as it lifts. */
const HELD_DRAG_DISTANCE = 14;
/** The bits of `PointerEvent.buttons` for a pen's barrel button and its eraser. */
const PEN_BUTTONS = 2 | 32;

export interface TouchHandlers {
  tap?(place: Place): void;
  /** Whether holding this cell does something other than tapping it. */
  canHold?(place: Place): boolean;
  /** Shows what letting go of this cell would do; without a cell, stops showing it. */
  previewHold?(place: Place | undefined): void;
  hold?(place: Place): void;
  /** A tap with a pen's button down. */
  mark?(place: Place): void;
  /** If this is given, one finger paints, and it takes two to pan. */
  paint?(place: Place, beginsStroke: boolean): void;
  /** The finger that was painting turned out to be half of a pinch. */
  takeBackStroke?(): void;
}

/** What is shown of a press: nothing, a finger on a cell, or one that has been held long enough. */
export type Feedback = { place: Place; isHeld: boolean } | undefined;

interface Press {
  type: "press";
  start: PointerEvent;
  place: Place | undefined;
  /** The board's meaning when the press began. */
  meant: string;
  move: "tap" | "hold" | "mark";
  timer?: number;
}

type Gesture =
  | Press
  | { type: "paint"; last: Point }
  /** `anchor` is the point of the board that stays under the fingers. */
  | { type: "move"; anchor: Point; cell: number; spread: number }
  | { type: "spent" };

function hasDragged({ start, move }: Press, event: PointerEvent): boolean {
  const least = move === "hold" ? HELD_DRAG_DISTANCE : DRAG_DISTANCE;
  return Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) >= least;
}

export function listenToTouch(
  frame: HTMLElement,
  surface: Surface,
  handlers: () => TouchHandlers,
  show: (feedback: Feedback) => void,
  signal: AbortSignal,
): void {
  const fingers = new Map<number, PointerEvent>();
  let gesture: Gesture = { type: "spent" };
  let endPreview: (() => void) | undefined;

  function become(next: Gesture): void {
    if (gesture.type === "press") {
      clearTimeout(gesture.timer);
      show(undefined);
      endPreview?.();
      endPreview = undefined;
    }
    gesture = next;
  }

  /** The middle of the fingers in the frame, and how far apart they are. */
  function grip(): { x: number; y: number; spread: number } {
    const [first = [0, 0], second = first] = [...fingers.values()].map((finger) => surface.locate(finger));
    const spread = Math.hypot(first[0] - second[0], first[1] - second[1]);
    return { x: (first[0] + second[0]) / 2, y: (first[1] + second[1]) / 2, spread };
  }

  function beginMoving(): void {
    if (gesture.type === "paint") handlers().takeBackStroke?.();
    const { x, y, spread } = grip();
    become({ type: "move", anchor: surface.camera.pointAt(x, y), cell: surface.camera.cell, spread });
  }

  function hold(press: Press, place: Place): void {
    if (press.move !== "tap") return;
    const { previewHold } = handlers();
    press.move = "hold";
    previewHold?.(place);
    endPreview = () => previewHold?.(undefined);
    show({ place, isHeld: true });
    vibrate(20);
  }

  function down(event: PointerEvent): void {
    // This keeps the browser from sending mouse events for the same touch.
    event.preventDefault();
    fingers.set(event.pointerId, event);
    // The first finger of a pinch may have landed beside the board.
    if (fingers.size > 1 || !event.isPrimary) {
      beginMoving();
      return;
    }
    const place = surface.isPlayable ? surface.camera.cellAt(surface.pointOf(event)) : undefined;
    const move = event.buttons & PEN_BUTTONS ? "mark" : "tap";
    const press: Press = { type: "press", start: event, place, meant: surface.meaning, move };
    become(press);
    surface.showsCursor.value = false;
    if (!place || move === "mark" || !handlers().canHold?.(place)) return;
    press.timer = setTimeout(() => hold(press, place), settings.peek().longPressMs);
    show({ place, isHeld: false });
  }

  function moved(event: PointerEvent): void {
    if (!fingers.has(event.pointerId)) return;
    if (gesture.type === "press") {
      if (event.buttons & PEN_BUTTONS) gesture.move = "mark";
      if (!hasDragged(gesture, event)) return;
      const [{ start, place }, { paint }] = [gesture, handlers()];
      if (paint && place) {
        paint(place, true);
        become({ type: "paint", last: surface.pointOf(start) });
      } else {
        beginMoving();
      }
    }
    fingers.set(event.pointerId, event);
    if (gesture.type === "paint") {
      const point = surface.camera.pointAt(...surface.locate(event));
      for (const place of surface.camera.cellsBetween(gesture.last, point)) handlers().paint?.(place, false);
      gesture.last = point;
    } else if (gesture.type === "move") {
      const [{ x, y, spread }, { anchor, cell, spread: before }] = [grip(), gesture];
      surface.move((camera) => camera.place(before ? (cell * spread) / before : cell, anchor, x, y));
    }
  }

  function up(event: PointerEvent): void {
    if (!fingers.delete(event.pointerId)) return;
    const press = gesture.type === "press" ? gesture : undefined;
    if (fingers.size > 0) {
      beginMoving();
      return;
    }
    become({ type: "spent" });
    if (!press || hasDragged(press, event) || press.meant !== surface.meaning) return;
    if (!surface.isPlayable) surface.move((camera) => camera.zoomToPlay(...surface.locate(event)));
    if (!press.place) return;
    surface.setCursor(press.place);
    // A busy page may see the finger lift before its timer has run.
    const isLong = press.timer && event.timeStamp - press.start.timeStamp >= settings.peek().longPressMs;
    const move = press.move === "tap" && isLong ? "hold" : press.move;
    handlers()[move]?.(press.place);
    if (move === "tap") handlers().paint?.(press.place, true);
  }

  function cancel(): void {
    fingers.clear();
    become({ type: "spent" });
  }

  const ofFingers = (handle: (event: PointerEvent) => void) => (event: PointerEvent) => {
    if (event.pointerType !== "mouse") handle(event);
  };
  frame.addEventListener("pointerdown", ofFingers(down), { signal });
  addEventListener("pointermove", ofFingers(moved), { signal });
  addEventListener("pointerup", ofFingers(up), { signal });
  addEventListener("pointercancel", ofFingers(cancel), { signal });
  // A second finger cancels a press wherever it lands.
  addEventListener("pointerdown", (event) => !fingers.has(event.pointerId) && cancel(), { signal });
  // Only this stops the magnifier and the double-tap zoom of iOS.
  frame.addEventListener("touchstart", (event) => event.cancelable && event.preventDefault(), {
    signal,
    passive: false,
  });
  document.addEventListener("visibilitychange", cancel, { signal });
  addEventListener("blur", cancel, { signal });
  signal.addEventListener("abort", cancel);
}
