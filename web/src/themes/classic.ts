/** Grey bevels and square digits, in the manner of the desktops of the 1990s. */
import type { Art, Palette, Pen, Theme } from "./palette";
import { disc, fill, stroke } from "./shapes";

const DIGITS = [
  "M.34 .38L.5 .27V.73M.34 .73H.68",
  "M.31 .27H.69V.49H.31V.73H.69",
  "M.31 .27H.69V.73H.31M.46 .5H.69",
  "M.33 .27V.54H.71M.63 .27V.73",
  "M.69 .27H.31V.49H.69V.73H.31",
  "M.65 .27H.31V.73H.69V.5H.31",
  "M.31 .27H.69V.42L.5 .66V.73",
  "M.31 .27H.69V.73H.31ZM.31 .5H.69",
];

const shine = (palette: Palette) => (palette.isDark ? "#7d8796" : "#ffffff");

/** A box with one colour along its top and left, and another along its bottom and right. */
function bevel(
  pen: Pen,
  [x, y, width, height]: [number, number, number, number],
  first: string,
  second: string,
): void {
  const slant = Math.min(width, height) / 2;
  pen.fillStyle = second;
  pen.fillRect(x, y, width, height);
  fill(
    pen,
    `M${x} ${y}h${width}l${-slant} ${slant}L${x + slant} ${y + height - slant}L${x} ${y + height}Z`,
    first,
  );
}

function squareEnds(pen: Pen): void {
  pen.lineCap = "square";
  pen.lineJoin = "miter";
}

const art: Art = {
  rim: (pen, box, _, palette) => bevel(pen, box, palette.closedEdge, shine(palette)),
  tile(pen, face, size, palette) {
    const edge = Math.max(1, Math.round(size / 8));
    bevel(pen, [0, 0, size, size], shine(palette), palette.closedEdge);
    pen.fillStyle = face;
    pen.fillRect(edge, edge, size - 2 * edge, size - 2 * edge);
  },
  digit(pen, digit, size, colour) {
    pen.save();
    pen.scale(size, size);
    squareEnds(pen);
    stroke(pen, DIGITS[digit - 1] ?? "", 0.135, colour);
    pen.restore();
  },
  flag(pen, pole, cloth) {
    fill(pen, "M.6 .16V.58L.17 .37Z", cloth);
    fill(pen, "M.53 .55H.6V.68H.68V.73H.77V.81H.33V.73H.44V.68H.53Z", pole);
  },
  mine(pen, colour) {
    pen.save();
    squareEnds(pen);
    stroke(pen, "M.5 .14V.86M.14 .5H.86M.27 .27L.73 .73M.73 .27L.27 .73", 0.065, colour);
    disc(pen, 0.5, 0.5, 0.27, colour);
    fill(pen, "M.36 .36h.11v.11h-.11Z", colour === "#000000" ? "#ffffff" : "#808080");
    pen.restore();
  },
};

const light: Palette = {
  isDark: false,
  page: {
    page: "#e6e6e6",
    card: "#f7f7f7",
    fill: "#d6d6d6",
    line: "#bdbdbd",
    ink: "#111111",
    muted: "#4d4d4d",
    accent: "#14148c",
    "on-accent": "#ffffff",
  },
  art,
  ground: "#c6c6c6",
  grid: "#8c8c8c",
  rim: "#c6c6c6",
  closed: "#c6c6c6",
  closedEdge: "#7b7b7b",
  ink: "#000000",
  flag: "#d00000",
  mine: "#000000",
  numbers: ["#0000f6", "#03693b", "#b90504", "#000070", "#600000", "#005f5f", "#000000", "#505050"],
};

const dark: Palette = {
  isDark: true,
  art,
  ground: "#2b3038",
  grid: "#171a1f",
  rim: "#4a525e",
  closed: "#4a525e",
  closedEdge: "#22262c",
  ink: "#eef1f6",
  flag: "#ff8a5c",
  mine: "#c9d0dc",
  numbers: ["#64aafc", "#6fe0b0", "#ff8a50", "#d1bdff", "#f5d74a", "#7fe3f0", "#ffffff", "#a3acba"],
};

export default { light, dark } satisfies Theme;
