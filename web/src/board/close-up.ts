/** Zooming in on an explanation, where a whole board's cells are too small to read or tap. */
import { useEffect } from "preact/hooks";
import type { Place } from "../generated/page";
import type { Surface } from "./surface";

/** In CSS pixels. */
const SMALLEST_READABLE = 18;
/** How many cells are shown on each side of the subject. */
const REACH = 5;

/** Zooms in on `subject` while `isWanted`, and then shows the whole board again. The player's own zoom stays. */
export function useCloseUp(surface: Surface, isWanted: boolean, subject: Place | undefined): void {
  useEffect(() => {
    const { cell, ratio, framing } = surface.camera;
    if (!isWanted || !subject || framing?.cell !== 0 || cell >= SMALLEST_READABLE * ratio) return;
    const { row, column } = subject;
    surface.move((camera) =>
      camera.focusOn([row - REACH, column - REACH, row + REACH + 1, column + REACH + 1]),
    );
    return () => surface.move((camera) => camera.fit());
  }, [surface, isWanted]);
}
