/** Going back to the whole board after an explanation has zoomed in on its cells. */
import { useEffect } from "preact/hooks";
import type { Place } from "../generated/page";
import { areaOf } from "./camera";
import type { Surface } from "./surface";

/** A close-up lasts while `isExplaining`, so that the board does not jump between steps. */
export function useCloseUp(surface: Surface, isExplaining: boolean, subject: Place | undefined): void {
  useEffect(
    () => void (isExplaining && subject && surface.closeUpOn(areaOf(subject))),
    [isExplaining, subject?.row, subject?.column],
  );
  useEffect(() => (isExplaining ? () => surface.endCloseUp() : undefined), [surface, isExplaining]);
}
