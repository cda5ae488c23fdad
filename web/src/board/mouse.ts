/** The mouse on a board. It listens to mouse events, since a second button sends no `pointerdown`. */
import type { Place } from "../generated/page";
import { settings } from "../settings";
import { placeOf } from "./aria-grid";
import type { Point } from "./camera";
import type { Surface } from "./surface";

/** The height of a line, for a wheel that counts in lines. */
const LINE_PIXELS = 32;

export interface MouseHandlers {
  /** Returns whether the button's release is wanted too. */
  press?(event: MouseEvent, point: Point, place: Place | undefined): boolean;
  release?(button: number, point: Point): void;
  hover?(point: Point, isHeld: boolean): void;
  /** The buttons are up, though their release never came. */
  letGo?(): void;
  paint?(place: Place, beginsStroke: boolean): void;
  /** A screen reader has activated the cell. */
  activate?(place: Place): void;
}

export function listenToMouse(
  frame: HTMLElement,
  surface: Surface,
  handlers: () => MouseHandlers,
  signal: AbortSignal,
): void {
  const held = new Set<number>();
  let painting: Point | undefined;
  /** The board's meaning when the first button went down. */
  let meant = "";
  let lastRelease = Number.NEGATIVE_INFINITY;
  const isOnFrame = ({ target }: Event) => target instanceof Node && frame.contains(target);
  // A button or a message may lie over the board.
  const pointOf = (event: MouseEvent) => (isOnFrame(event) ? surface.pointOf(event) : { x: -1, y: -1 });

  function letGo(): void {
    if (held.size > 0) handlers().letGo?.();
    held.clear();
    painting = undefined;
  }

  function down(event: MouseEvent): void {
    if (event.button > 2 || (!isOnFrame(event) && held.size === 0)) return;
    // This also keeps the middle button from starting to scroll on Windows.
    event.preventDefault();
    if (!surface.isPlayable) {
      surface.move((camera) => camera.zoomToPlay(...surface.locate(event)));
      return;
    }
    if (held.has(event.button)) letGo();
    const point = pointOf(event);
    const place = surface.camera.cellAt(point);
    if (!place && held.size === 0) return;
    if (held.size === 0) meant = surface.meaning;
    surface.focus();
    surface.showsCursor.value = false;
    if (place) surface.setCursor(place);
    if (handlers().press?.(event, point, place)) held.add(event.button);
    if (place && event.button === 0 && handlers().paint) {
      handlers().paint?.(place, true);
      painting = point;
    }
  }

  function moved(event: MouseEvent): void {
    if (event.buttons === 0) letGo();
    const point = pointOf(event);
    const place = surface.camera.cellAt(point);
    if (place && settings.peek().cursorFollowsMouse) {
      surface.setCursor(place);
      // Otherwise Space would press the button that was last clicked.
      if (document.activeElement?.matches("button, a")) surface.focus();
    }
    if (place || held.size > 0) handlers().hover?.(point, held.size > 0);
    if (!painting) return;
    const reached = surface.camera.pointAt(...surface.locate(event));
    for (const between of surface.camera.cellsBetween(painting, reached)) handlers().paint?.(between, false);
    painting = reached;
  }

  function up(event: MouseEvent): void {
    painting = undefined;
    if (meant !== surface.meaning) letGo();
    if (held.delete(event.button)) handlers().release?.(event.button, pointOf(event));
  }

  function wheel(event: WheelEvent): void {
    const unit = (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS) * surface.camera.ratio;
    const [right, down] = event.shiftKey && !event.deltaX ? [event.deltaY, 0] : [event.deltaX, event.deltaY];
    const factor = Math.exp(-Math.max(-25, Math.min(25, (down * unit) / surface.camera.ratio)) / 100);
    event.preventDefault();
    // A pinch on a touchpad comes as a wheel with Ctrl.
    if (event.ctrlKey || event.metaKey)
      surface.move((camera) => camera.zoom(factor, ...surface.locate(event)));
    else surface.move((camera) => camera.pan(-right * unit, -down * unit));
    const place = surface.camera.cellAt(pointOf(event));
    if (place && settings.peek().cursorFollowsMouse) surface.setCursor(place);
  }

  function click(event: MouseEvent): void {
    const place = placeOf(event.target);
    const followsRelease = event.timeStamp - lastRelease < 500;
    if (place && !followsRelease) handlers().activate?.(place);
  }

  const noteRelease = (event: Event) => {
    lastRelease = event.timeStamp;
  };
  addEventListener("mousedown", down, { signal });
  addEventListener("mousemove", moved, { signal });
  addEventListener("mouseup", up, { signal });
  addEventListener("blur", letGo, { signal });
  for (const type of ["mouseup", "pointerup"]) frame.addEventListener(type, noteRelease, { signal });
  frame.addEventListener("click", click, { signal });
  frame.addEventListener("wheel", wheel, { signal, passive: false });
  // On Windows the menu comes after the release, which may be off the board.
  addEventListener("contextmenu", (event) => (isOnFrame(event) || held.size > 0) && event.preventDefault(), {
    signal,
  });
}
