/** From the mouse and fingers to a game's intents. */
import { computed } from "@preact/signals";
import type { Point } from "../board/camera";
import type { MouseHandlers } from "../board/mouse";
import type { TouchHandlers } from "../board/touch";
import { postponeRender } from "../frames";
import type { MouseAct, Place } from "../generated/page";
import { tabSignal } from "../place";
import { settings } from "../settings";

/** The pointer's path is recorded at most this often. */
const PATH_EVERY_MS = 30;

export const areFlagsOff = computed(() => settings.value.flags === "off");
export const wantsFlagMode = tabSignal<boolean>("flag-mode", false);
/** A tap or a left click flags, and a long press opens. */
export const isFlagMode = computed(() => wantsFlagMode.value && !areFlagsOff.value);

/** A game or a race. */
export interface Playable {
  state: { status: string };
  isOpen(place: Place): boolean;
  cell(command: "open-or-chord" | "cycle-mark", place: Place): void;
  command(command: "let-go"): void;
  previewMark(place: Place | undefined): void;
  /** `isUnseen` says that it changes nothing on the screen. */
  mouse(act: MouseAct, button: number, point: Point, isUnseen?: boolean): void;
}

export function gameHandlers(game: Playable): TouchHandlers & MouseHandlers {
  let lastHover = 0;
  // The first and the last move change the whole screen, which would hold back the board's frame.
  const move = (make: () => void) => {
    const { status } = game.state;
    make();
    if (game.state.status !== status) postponeRender();
  };
  const tap = (place: Place) => {
    if (!game.isOpen(place)) game.cell(isFlagMode.peek() ? "cycle-mark" : "open-or-chord", place);
    else if (settings.peek().tapChords) game.cell("open-or-chord", place);
  };
  return {
    tap: (place) => move(() => tap(place)),
    activate: tap,
    canHold: (place) => !game.isOpen(place) && ["ready", "playing"].includes(game.state.status),
    previewHold(place) {
      if (!place || !isFlagMode.peek()) game.previewMark(place);
    },
    hold: (place) => move(() => game.cell(isFlagMode.peek() ? "open-or-chord" : "cycle-mark", place)),
    mark: (place) => game.cell("cycle-mark", place),
    press(event, point, place) {
      const isLeft = event.button === 0;
      const isAlone = event.buttons <= 1;
      if (
        isLeft &&
        isAlone &&
        place &&
        !game.isOpen(place) &&
        (isFlagMode.peek() || event.ctrlKey || event.altKey)
      ) {
        game.cell("cycle-mark", place);
        return false;
      }
      game.mouse(isLeft && event.shiftKey ? "shift-press" : "press", event.button, point);
      return true;
    },
    release(button, point) {
      // In flag mode, a press that began on a number must not open the closed cell that it slid to.
      const place = { row: Math.floor(point.y), column: Math.floor(point.x) };
      if (button === 0 && isFlagMode.peek() && !game.isOpen(place)) game.command("let-go");
      else move(() => game.mouse("release", button, point));
    },
    letGo: () => game.command("let-go"),
    hover(point, isHeld) {
      if (isHeld) return game.mouse("hover", 0, point);
      if (game.state.status !== "playing" || performance.now() - lastHover < PATH_EVERY_MS) return;
      lastHover = performance.now();
      game.mouse("hover", 0, point, true);
    },
  };
}
