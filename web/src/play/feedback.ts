/** Answering a move with sound, vibration and confetti. The board's own motion is in board/motion.ts. */
import { effect, type ReadonlySignal, untracked } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Surface } from "../board/surface";
import { afterNextFrame } from "../frames";
import type { MoveCue } from "../generated/page";
import { isAnimated } from "../settings";
import { hushSounds, playSound } from "../sound/player";
import { vibrate } from "../vibration";

const VIBRATIONS: Record<MoveCue["kind"], VibratePattern> = {
  open: 0,
  chord: 8,
  flag: 12,
  unflag: 8,
  loss: [70, 60, 30, 50, 20],
  win: [20, 60, 20, 60, 50],
};
const CONFETTI = { win: 18, best: 50 };

interface Moved {
  cue?: MoveCue | undefined;
  result?: { remark?: string | undefined } | undefined;
}

export function useFeedback(state: ReadonlySignal<Moved>, surface: Surface): void {
  useLayoutEffect(() => {
    let [serial, isBest] = [state.peek().cue?.serial, !!state.peek().result?.remark];
    const celebrate = (pieces: number) =>
      afterNextFrame(
        () => isAnimated.peek() && state.peek().cue?.kind === "win" && surface.celebrate(pieces),
      );
    const answer = (cue: MoveCue) => {
      playSound(cue);
      const pattern = cue.kind === "open" && cue.opened > 8 ? 15 : VIBRATIONS[cue.kind];
      if (pattern) vibrate(pattern);
      if (cue.kind === "win") celebrate(CONFETTI.win);
    };
    return effect(() => {
      const { cue, result } = state.value;
      untracked(() => {
        if (cue?.serial !== serial) cue ? answer(cue) : hushSounds();
        // Only the store can tell that a time is the best, so that comes a moment after the win.
        if (result?.remark && !isBest) {
          playSound({ kind: "best" });
          celebrate(CONFETTI.best);
        }
      });
      [serial, isBest] = [cue?.serial, !!result?.remark];
    });
  }, [state, surface]);
}
