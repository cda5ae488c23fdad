/**
 * The board's colours. The digits differ in lightness as well as in hue, and no meaning rests on
 * colour alone: each highlight has its own mark or outline.
 */
export interface Palette {
  /** Bevelled tiles, as in the desktop original. */
  isClassic: boolean;
  ground: string;
  grid: string;
  closed: string;
  closedEdge: string;
  closedLight: string;
  ink: string;
  flag: string;
  mine: string;
  /** From 1 to 8. */
  numbers: string[];
  clue: string;
  clueEdge: string;
}

const LIGHT: Palette = {
  isClassic: false,
  ground: "#ffffff",
  grid: "#eceef2",
  closed: "#b4c6e0",
  closedEdge: "#93a9cb",
  closedLight: "#ffffff",
  ink: "#1b2433",
  flag: "#d3300f",
  mine: "#364154",
  numbers: ["#1668d8", "#0b7a53", "#d3400a", "#35208c", "#8a4b00", "#00768c", "#1b2433", "#6b7280"],
  clue: "#ffefad",
  clueEdge: "#c98a00",
};

const DARK: Palette = {
  isClassic: false,
  ground: "#1c2129",
  grid: "#262c36",
  closed: "#465672",
  closedEdge: "#33405a",
  closedLight: "#7686a3",
  ink: "#eef1f6",
  flag: "#ff8a5c",
  mine: "#b7c0cf",
  numbers: ["#62aeff", "#6fe0b0", "#ff8a50", "#d3b5ff", "#f5d74a", "#7fe3f0", "#ffffff", "#a3acba"],
  clue: "#4d3f0c",
  clueEdge: "#f0b929",
};

const CLASSIC: Palette = {
  ...LIGHT,
  isClassic: true,
  ground: "#c6c6c6",
  grid: "#808080",
  closed: "#c6c6c6",
  closedEdge: "#808080",
  ink: "#000000",
  flag: "#e00000",
  mine: "#000000",
  numbers: ["#0000f0", "#006400", "#c00000", "#000070", "#700000", "#005f5f", "#000000", "#505050"],
};

const CLASSIC_DARK: Palette = {
  ...DARK,
  isClassic: true,
  ground: "#2b3038",
  grid: "#171a1f",
  closed: "#4a525e",
  closedEdge: "#22262c",
};

export function paletteFor(look: string, isDark: boolean): Palette {
  if (look === "classic") return isDark ? CLASSIC_DARK : CLASSIC;
  return isDark ? DARK : LIGHT;
}

/** These stand behind dark ink in every scheme. The heat map darkens steadily from safe to a mine. */
export const HEAT = ["#7fdcb4", "#fdf6c9", "#fde79a", "#fdcd72", "#fba95a", "#f58450", "#ee7a72"];
export const ON_HEAT = "#1b1b1f";
export const FOCUS = "#d9c6fb";
export const GUESS = "#b494f5";
export const EXPLODED = "#d92d20";
/** Behind a letter, on the board and in the text, by the index that the core gives it. */
export const LETTERS = [
  FOCUS,
  "#7fdcb4",
  "#ee7a72",
  "#fbe35c",
  "#fdb46b",
  "#8fe0f2",
  "#f7a8dc",
  "#c5e77e",
  "#dcc39b",
];
