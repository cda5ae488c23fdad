/** Input for a board on which a cell is chosen and not played: an answer, or a question about it. */
import type { Place } from "../generated/page";
import type { MouseHandlers } from "./mouse";
import type { Surface } from "./surface";
import type { TouchHandlers } from "./touch";

/** `mark` is what a right click, a pen's button or a long press does, if anything. */
export function pickHandlers(
  surface: Surface,
  pick: (place: Place) => void,
  mark?: (place: Place) => void,
  previewMark?: (place: Place | undefined) => void,
): TouchHandlers & MouseHandlers {
  return {
    tap: pick,
    activate: pick,
    canHold: () => mark !== undefined,
    previewHold: (place) => previewMark?.(place),
    hold: (place) => mark?.(place),
    mark: (place) => mark?.(place),
    press(event, _, place) {
      const marks = event.button === 2 || event.ctrlKey || event.altKey;
      if (marks && place) mark?.(place);
      return !marks && event.button === 0;
    },
    release(_, point) {
      const place = surface.camera.cellAt(point);
      if (place) pick(place);
    },
  };
}
