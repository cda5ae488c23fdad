/** Black and white with large, heavy marks, for low vision or bright sunlight. */
import { MODERN_ART } from "./modern";
import type { Art, Palette, Theme } from "./palette";
import { drawText, fill, stroke } from "./shapes";

const art: Art = {
  ...MODERN_ART,
  rim(pen, box, _, palette) {
    pen.fillStyle = palette.rim;
    pen.fillRect(...box);
  },
  tile(pen, face, size) {
    const gap = Math.max(1, Math.round(size / 24));
    pen.fillStyle = face;
    pen.fillRect(gap, gap, size - 2 * gap, size - 2 * gap);
  },
  digit: (pen, digit, size, colour) => drawText(pen, String(digit), size, 0.82, colour, 900),
  flag(pen, pole, cloth) {
    fill(pen, "M.3 .14L.86 .37L.3 .6Z", cloth);
    stroke(pen, "M.29 .18V.82", 0.11, pole);
  },
};

const light: Palette = {
  isDark: false,
  page: {
    page: "#ffffff",
    card: "#f2f2f2",
    fill: "#e2e2e2",
    line: "#595959",
    ink: "#000000",
    muted: "#333333",
    accent: "#0030b0",
    "on-accent": "#ffffff",
  },
  art,
  ground: "#ffffff",
  grid: "#b0b0b0",
  rim: "#000000",
  closed: "#20242c",
  closedEdge: "#000000",
  ink: "#ffffff",
  flag: "#ffe000",
  mine: "#000000",
  numbers: ["#0038f0", "#00604a", "#b00000", "#2c0078", "#3a1a00", "#005a6a", "#000000", "#555555"],
};

const dark: Palette = {
  isDark: true,
  page: {
    page: "#000000",
    card: "#141414",
    fill: "#2b2b2b",
    line: "#a6a6a6",
    ink: "#ffffff",
    muted: "#d6d6d6",
    accent: "#ffe000",
    "on-accent": "#000000",
  },
  art,
  ground: "#000000",
  grid: "#4d4d4d",
  rim: "#ffffff",
  closed: "#dcdcdc",
  closedEdge: "#ffffff",
  ink: "#000000",
  flag: "#8c0000",
  mine: "#ffffff",
  numbers: ["#4ca8ff", "#6fffc0", "#ff7a40", "#e6ccff", "#ffe000", "#7fe3f0", "#ffffff", "#bdbdbd"],
};

export default { light, dark } satisfies Theme;
