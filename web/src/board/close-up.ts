/** Showing all the cells of an explanation, large enough to read. */
import { useEffect } from "preact/hooks";
import type { Area } from "./camera";
import type { Surface } from "./surface";

/** The close-up lasts while `isExplaining`, so that the board does not jump back between steps. */
export function useCloseUp(surface: Surface, isExplaining: boolean, area: Area | undefined): void {
  useEffect(() => {
    if (isExplaining && area) surface.closeUpOn(area);
  }, [surface, isExplaining, area?.join()]);
  useEffect(() => (isExplaining ? () => surface.endCloseUp() : undefined), [surface, isExplaining]);
}
