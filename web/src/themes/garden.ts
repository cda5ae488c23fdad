/** A lawn to dig up. When the board is won, a flower grows on every mine. */
import { MODERN_ART } from "./modern";
import type { Art, Palette, Theme } from "./palette";
import { disc, drawText, fill, stroke } from "./shapes";

const art: Art = {
  rim: MODERN_ART.rim,
  tile(pen, face, size, palette) {
    pen.fillStyle = face;
    pen.fillRect(0, 0, size, size);
    if (face !== palette.closed) return;
    pen.save();
    pen.scale(size, size);
    const isOdd = face === palette.odd?.closed;
    const tufts = isOdd
      ? "M.2 .34L.16 .24M.24 .34L.26 .22M.74 .84L.72 .76"
      : "M.7 .78L.65 .69M.74 .78L.75 .66M.78 .78L.83 .7M.26 .36L.28 .28";
    stroke(pen, tufts, 0.03, palette.closedEdge);
    pen.restore();
  },
  digit: (pen, digit, size, colour) => drawText(pen, String(digit), size, 0.66, colour, 800),
  flag(pen, pole, cloth) {
    fill(pen, "M.24 .8A.15 .05 0 1 0 .54 .8A.15 .05 0 1 0 .24 .8", "#00000030");
    fill(pen, "M.39 .16C.5 .1 .62 .26 .8 .18L.72 .33L.8 .46C.62 .54 .5 .38 .39 .46Z", cloth);
    stroke(pen, "M.39 .15V.79", 0.065, pole);
  },
  /** A chestnut in its prickly husk. */
  mine(pen, colour) {
    const points = Array.from({ length: 24 }, (_, point) => {
      const [angle, radius] = [(point * Math.PI) / 12, point % 2 ? 0.23 : 0.35];
      return `${0.5 + radius * Math.sin(angle)} ${0.5 + radius * Math.cos(angle)}`;
    });
    fill(pen, `M${points.join("L")}Z`, colour);
    disc(pen, 0.43, 0.43, 0.055, "#b9a48a");
  },
  prize(pen, isOdd) {
    stroke(pen, "M.5 .5Q.47 .7 .5 .9", 0.05, "#2f6b1e");
    fill(pen, "M.5 .86C.52 .7 .66 .68 .76 .7C.74 .82 .62 .88 .5 .86", "#3c8226");
    for (let petal = 0; petal < 5; petal++) {
      const angle = (petal * 2 * Math.PI) / 5;
      disc(
        pen,
        0.5 + 0.17 * Math.sin(angle),
        0.4 - 0.17 * Math.cos(angle),
        0.125,
        isOdd ? "#ff8fb8" : "#ffffff",
      );
    }
    disc(pen, 0.5, 0.4, 0.1, "#ffc524");
  },
};

const light: Palette = {
  isDark: false,
  page: {
    page: "#f2f6e6",
    card: "#fffef7",
    fill: "#e1e9cc",
    line: "#d3ddba",
    ink: "#26301a",
    muted: "#56633f",
    accent: "#316818",
    "on-accent": "#ffffff",
  },
  art,
  ground: "#f8ebd0",
  grid: "#e8d6b2",
  rim: "#5c9434",
  closed: "#a3d466",
  closedEdge: "#7fb545",
  odd: { ground: "#f3e3c3", closed: "#8ec451" },
  ink: "#4a2f14",
  flag: "#c01c12",
  mine: "#5a3618",
  numbers: ["#1260c9", "#196155", "#d03b05", "#3d1a80", "#5c2800", "#006d80", "#26301a", "#66604f"],
};

const dark: Palette = {
  isDark: true,
  page: {
    page: "#10170f",
    card: "#1b251a",
    fill: "#283525",
    line: "#30402c",
    ink: "#eef4e4",
    muted: "#a9b79b",
    accent: "#a5dc72",
    "on-accent": "#14240a",
  },
  art,
  ground: "#2a221b",
  grid: "#3a3026",
  rim: "#22401f",
  closed: "#356231",
  closedEdge: "#4a7d41",
  odd: { ground: "#251e18", closed: "#2c5429" },
  ink: "#f3e6cc",
  flag: "#ffa07e",
  mine: "#d9bd98",
  numbers: ["#62a3fb", "#6fe0b0", "#ff8a50", "#d3b5ff", "#f5d74a", "#7fe3f0", "#ffffff", "#b3aa9c"],
};

export default { light, dark } satisfies Theme;
