/** Ink on squared paper, and chalk on a blackboard in the dark. Closed cells are shaded by hand. */
import { LINE_DIGITS } from "./line-digits";
import type { Art, Palette, Theme } from "./palette";
import { fill, stroke } from "./shapes";

const SHADING = "M.14 .36L.38 .13M.13 .6L.61 .14M.15 .83L.85 .15M.39 .86L.87 .38M.64 .86L.86 .63";
const OUTLINE = "M.07 .09Q.5 .05 .93 .07Q.95 .5 .92 .93Q.5 .95 .08 .92Q.05 .5 .07 .09Z";

const art: Art = {
  rim(pen, box, rim, palette) {
    const line = Math.max(1, Math.round(rim / 3));
    pen.fillStyle = palette.rim;
    pen.fillRect(...box);
    pen.fillStyle = palette.ground;
    pen.fillRect(box[0] + line, box[1] + line, box[2] - 2 * line, box[3] - 2 * line);
  },
  tile(pen, face, size, palette) {
    pen.save();
    pen.scale(size, size);
    fill(pen, OUTLINE, face);
    if (face === palette.closed) stroke(pen, SHADING, 0.022, palette.closedEdge);
    stroke(pen, OUTLINE, 0.03, palette.rim);
    pen.restore();
  },
  digit(pen, digit, size, colour) {
    pen.save();
    // A hand leans to the right.
    pen.transform(size, 0, -0.13 * size, size, 0.065 * size, 0);
    stroke(pen, LINE_DIGITS[digit - 1] ?? "", 0.085, colour);
    pen.restore();
  },
  flag(pen, pole, cloth) {
    fill(pen, "M.39 .17Q.58 .22 .8 .36Q.58 .44 .37 .55Z", cloth);
    stroke(pen, "M.39 .17Q.36 .5 .35 .82M.39 .17Q.58 .22 .8 .36Q.58 .44 .37 .55", 0.055, pole);
  },
  /** A blot. */
  mine(pen, colour) {
    fill(pen, "M.5 .28C.7 .25 .77 .45 .72 .58C.66 .76 .4 .77 .31 .63C.22 .48 .3 .3 .5 .28Z", colour);
    stroke(pen, "M.5 .14L.51 .86M.15 .52L.86 .49M.26 .26L.76 .75M.76 .25L.27 .76", 0.045, colour);
  },
  /** The teacher's gold star. */
  prize(pen) {
    const star = "M.5 .15L.6 .39L.86 .4L.66 .57L.73 .83L.5 .68L.28 .83L.34 .57L.14 .41L.4 .39Z";
    fill(pen, star, "#ffd23e");
    stroke(pen, star, 0.04, "#8a5a00");
  },
};

const light: Palette = {
  isDark: false,
  page: {
    page: "#f6efdf",
    card: "#fffcf2",
    fill: "#eae0c9",
    line: "#dccfb2",
    ink: "#2b2620",
    muted: "#655b4b",
    accent: "#24479c",
    "on-accent": "#ffffff",
  },
  art,
  ground: "#fffcf2",
  grid: "#cfe0ee",
  rim: "#6f6a60",
  closed: "#ddd7c8",
  closedEdge: "#aaa391",
  ink: "#2b2620",
  flag: "#d0281a",
  mine: "#1d2440",
  numbers: ["#0b69d9", "#036e5c", "#d43f05", "#35208c", "#6b3000", "#00768c", "#2b2620", "#6f6a60"],
};

const dark: Palette = {
  isDark: true,
  page: {
    page: "#17211e",
    card: "#202d29",
    fill: "#2c3c37",
    line: "#364842",
    ink: "#f1f3ec",
    muted: "#aebbb3",
    accent: "#f3df8a",
    "on-accent": "#2a2405",
  },
  art,
  ground: "#202d29",
  grid: "#31423c",
  rim: "#a9b8b0",
  closed: "#3e504a",
  closedEdge: "#6b7e76",
  ink: "#f1f3ec",
  flag: "#ff9d8a",
  mine: "#f1f3ec",
  numbers: ["#5fa7fd", "#6fe0b0", "#ff8a50", "#d3b9ff", "#f5d74a", "#7fe3f0", "#ffffff", "#aebbb3"],
};

export default { light, dark } satisfies Theme;
