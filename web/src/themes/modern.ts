/** Soft, rounded tiles. It is the first theme, and the others borrow what they do not draw themselves. */
import type { Art, Palette, Theme } from "./palette";
import { disc, drawText, fill, roundBox, stroke } from "./shapes";

export const MODERN_ART: Art = {
  rim: (pen, box, rim, palette) => roundBox(pen, box, 2 * rim, palette.rim),
  tile(pen, face, size, palette) {
    const [gap, edge] = [Math.max(1, Math.round(size / 32)), Math.max(1, Math.round(size / 16))];
    const side = size - (size < 24 ? gap : 2 * gap);
    const isPlain = face === palette.closed;
    roundBox(pen, [gap, gap, side, side], side * 0.17, isPlain ? palette.closedEdge : face);
    if (!isPlain) roundBox(pen, [gap, gap, side, side], side * 0.17, "#00000030");
    roundBox(pen, [gap, gap, side, side - edge], side * 0.17, face);
  },
  digit: (pen, digit, size, colour) => drawText(pen, String(digit), size, 0.62, colour),
  flag(pen, pole, cloth) {
    fill(pen, "M.38 .17C.52 .17 .6 .3 .79 .33C.64 .43 .52 .43 .38 .54Z", cloth);
    stroke(pen, "M.38 .19V.73M.27 .74H.53", 0.07, pole);
  },
  mine(pen, colour) {
    stroke(pen, "M.5 .18V.8M.19 .49H.81M.29 .28L.71 .7M.71 .28L.29 .7", 0.07, colour);
    disc(pen, 0.5, 0.49, 0.22, colour);
    disc(pen, 0.43, 0.42, 0.055, "#9aa3b2");
  },
};

const light: Palette = {
  isDark: false,
  art: MODERN_ART,
  ground: "#ffffff",
  grid: "#e6e9f0",
  rim: "#ffffff",
  closed: "#b4c6e0",
  closedEdge: "#93a9cb",
  ink: "#1b2433",
  flag: "#c92a0a",
  mine: "#364154",
  numbers: ["#0f6adc", "#17705a", "#d13d06", "#35208c", "#6b3000", "#00768c", "#1b2433", "#6b7280"],
};

const dark: Palette = {
  isDark: true,
  art: MODERN_ART,
  ground: "#1c2129",
  grid: "#2a313c",
  rim: "#1c2129",
  closed: "#465672",
  closedEdge: "#33405a",
  ink: "#eef1f6",
  flag: "#ff8a5c",
  mine: "#b7c0cf",
  numbers: ["#67a7fd", "#6fe0b0", "#ff8a50", "#d6b9ff", "#f5d74a", "#7fe3f0", "#ffffff", "#a3acba"],
};

export default { light, dark } satisfies Theme;
