/** Glowing tubes at night. It has no light side. */
import { LINE_DIGITS } from "./line-digits";
import { MODERN_ART } from "./modern";
import type { Art, Palette, Pen, Theme } from "./palette";
import { roundBox, stroke } from "./shapes";

/** Wide faint strokes make the glow, at far less cost than a blur. */
function glow(pen: Pen, path: string, width: number, colour: string): void {
  stroke(pen, path, width * 3.6, `${colour}1c`);
  stroke(pen, path, width * 2.1, `${colour}38`);
  stroke(pen, path, width, colour);
}

const art: Art = {
  rim(pen, [x, y, width, height], rim, palette) {
    const line = Math.max(1, Math.round(rim / 2.5));
    MODERN_ART.rim(pen, [x, y, width, height], rim, palette);
    roundBox(pen, [x + line, y + line, width - 2 * line, height - 2 * line], 2 * rim - line, palette.ground);
  },
  tile(pen, face, size, palette) {
    const [gap, line] = [Math.max(1, Math.round(size / 18)), Math.max(1, Math.round(size / 30))];
    const box = (inset: number): [number, number, number, number] => [
      inset,
      inset,
      size - 2 * inset,
      size - 2 * inset,
    ];
    roundBox(pen, box(gap), size * 0.22, face === palette.closed ? palette.closedEdge : face);
    roundBox(pen, box(gap + line), size * 0.22 - line, face);
  },
  digit(pen, digit, size, colour) {
    pen.save();
    pen.scale(size, size);
    glow(pen, LINE_DIGITS[digit - 1] ?? "", 0.07, colour);
    pen.restore();
  },
  flag(pen, pole, cloth) {
    glow(pen, "M.39 .23L.73 .38L.39 .53", 0.06, cloth);
    stroke(pen, "M.37 .22V.77", 0.06, pole);
  },
  mine(pen, colour) {
    glow(pen, "M.5 .33A.17 .17 0 1 0 .501 .33M.5 .17V.3M.5 .7V.83M.17 .5H.3M.7 .5H.83", 0.06, colour);
    stroke(pen, "M.27 .27L.35 .35M.73 .27L.65 .35M.27 .73L.35 .65M.73 .73L.65 .65", 0.06, colour);
  },
};

const dark: Palette = {
  isDark: true,
  page: {
    page: "#0b0820",
    card: "#171238",
    fill: "#241c52",
    line: "#2f2668",
    ink: "#f3efff",
    muted: "#b0a6dc",
    accent: "#4fe6f5",
    "on-accent": "#07222a",
  },
  art,
  ground: "#0b0820",
  grid: "#1c1645",
  rim: "#e651d8",
  closed: "#291d66",
  closedEdge: "#7559f0",
  ink: "#f3efff",
  flag: "#ff6bb5",
  mine: "#ff6bb5",
  numbers: ["#45adfe", "#7dffb0", "#ff6a45", "#e3bbff", "#ffe23d", "#5ff5f5", "#ffffff", "#b0a6dc"],
};

export default { dark } satisfies Theme;
