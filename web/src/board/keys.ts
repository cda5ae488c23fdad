/** The keys that move a board's cursor and its camera. */
import { defaultKeymap } from "../keymap";
import type { Surface } from "./surface";

const JUMP = 5;
const FAR = Number.MAX_SAFE_INTEGER;
const ZOOM_STEP = 1.3;

/** Down and across the screen. */
const MOVES: Record<string, [number, number]> = {
  ArrowLeft: [0, -1],
  ArrowDown: [1, 0],
  ArrowUp: [-1, 0],
  ArrowRight: [0, 1],
  left: [0, -1],
  down: [1, 0],
  up: [-1, 0],
  right: [0, 1],
  H: [0, -JUMP],
  J: [JUMP, 0],
  K: [-JUMP, 0],
  L: [0, JUMP],
  Home: [0, -FAR],
  "^": [0, -FAR],
  End: [0, FAR],
  $: [0, FAR],
  g: [-FAR, 0],
  G: [FAR, 0],
};

/** Returns whether `key` is one that moves the cursor or the camera. */
export function travel(surface: Surface, key: string, keymap = defaultKeymap): boolean {
  const { camera } = surface;
  const page = Math.max(1, Math.floor(camera.height / camera.cell) - 1);
  const move = { ...MOVES, PageUp: [-page, 0], PageDown: [page, 0] }[keymap.peek().action(key) ?? key];
  if (!move) return zoom(surface, key);
  const [down = 0, across = 0] = camera.isTurned ? [...move].reverse() : move;
  const { row, column } = surface.cursor.peek();
  const within = (at: number, cells: number) => Math.max(0, Math.min(cells - 1, at));
  surface.moveCursor({
    row: within(row + down, camera.rows),
    column: within(column + across, camera.columns),
  });
  return true;
}

function zoom(surface: Surface, key: string): boolean {
  if (key === "=") surface.move((camera) => camera.fit());
  else if (key === "+" || key === "-") {
    surface.move((camera) => camera.zoom(key === "+" ? ZOOM_STEP : 1 / ZOOM_STEP));
    if (surface.showsCursor.peek()) surface.reveal(surface.cursor.peek());
  }
  return ["=", "+", "-"].includes(key);
}
