/** Fingers and pens on a board. Whatever is in doubt makes no move. */
import type { Place } from "../generated/page";
import { settings } from "../settings";
import type { Point } from "./camera";
import type { Surface } from "./surface";

/** A press that has moved this many CSS pixels is a drag. */
const DRAG_DISTANCE = 8;

export interface TouchHandlers {
  tap?(place: Place): void;
  /** Whether holding this cell does something other than tapping it. */
  canHold?(place: Place): boolean;
  hold?(place: Place): void;
  /** If this is given, one finger paints, and it takes two to pan. */
  paint?(place: Place, beginsStroke: boolean): void;
}

/** What is shown of a press: nothing, a finger on a cell, or a long press that has just counted. */
export type Feedback = { place: Place; hasCounted: boolean } | undefined;

type Gesture =
  | { type: "press"; start: PointerEvent; place: Place | undefined; timer: number | undefined }
  | { type: "paint"; last: Point }
  /** `anchor` is the point of the board that stays under the fingers. */
  | { type: "move"; anchor: Point; cell: number; spread: number }
  | { type: "spent" };

export function listenToTouch(
  frame: HTMLElement,
  surface: Surface,
  handlers: () => TouchHandlers,
  show: (feedback: Feedback) => void,
  signal: AbortSignal,
): void {
  const fingers = new Map<number, PointerEvent>();
  let gesture: Gesture = { type: "spent" };

  function become(next: Gesture): void {
    if (gesture.type === "press") {
      clearTimeout(gesture.timer);
      show(undefined);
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
    const { x, y, spread } = grip();
    become({ type: "move", anchor: surface.camera.pointAt(x, y), cell: surface.camera.cell, spread });
  }

  function hold(place: Place): void {
    become({ type: "spent" });
    handlers().hold?.(place);
    show({ place, hasCounted: true });
    if (settings.peek().vibrates) navigator.vibrate?.(20);
  }

  function down(event: PointerEvent): void {
    // This keeps the browser from sending mouse events for the same touch.
    event.preventDefault();
    fingers.set(event.pointerId, event);
    if (fingers.size > 1) {
      beginMoving();
      return;
    }
    const place = surface.isPlayable ? surface.camera.cellAt(surface.pointOf(event)) : undefined;
    const canHold = place && handlers().canHold?.(place);
    const timer = canHold ? setTimeout(() => hold(place), settings.peek().longPressMs) : undefined;
    become({ type: "press", start: event, place, timer });
    surface.showsCursor.value = false;
    if (canHold) show({ place, hasCounted: false });
  }

  function moved(event: PointerEvent): void {
    if (!fingers.has(event.pointerId)) return;
    if (gesture.type === "press") {
      const { start, place } = gesture;
      if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < DRAG_DISTANCE) return;
      const paint = handlers().paint;
      if (paint && place) {
        paint(place, true);
        become({ type: "paint", last: surface.pointOf(start) });
      } else {
        beginMoving();
      }
    }
    fingers.set(event.pointerId, event);
    if (gesture.type === "paint") {
      const point = surface.pointOf(event);
      for (const place of cellsBetween(surface, gesture.last, point)) handlers().paint?.(place, false);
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
    if (
      !press ||
      Math.hypot(event.clientX - press.start.clientX, event.clientY - press.start.clientY) >= DRAG_DISTANCE
    )
      return;
    if (!surface.isPlayable) surface.move((camera) => camera.zoomToPlay(...surface.locate(event)));
    if (!press.place) return;
    surface.setCursor(press.place);
    handlers().tap?.(press.place);
    handlers().paint?.(press.place, true);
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

/** The cells along a drag, since a quick one skips some between two events. */
export function cellsBetween(surface: Surface, from: Point, to: Point): Place[] {
  if (!surface.camera.cellAt(from) || !surface.camera.cellAt(to)) return [];
  const steps = Math.ceil(2 * Math.hypot(to.x - from.x, to.y - from.y));
  return Array.from({ length: steps }, (_, step) => (step + 1) / steps).flatMap(
    (share) =>
      surface.camera.cellAt({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }) ??
      [],
  );
}
