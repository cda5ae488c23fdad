/**
 * What a theme gives the board. The digits differ in lightness as well as in hue, and no meaning rests
 * on colour alone: each highlight has its own mark or outline.
 */
import type { SignLook } from "../generated/page";

export type Pen = CanvasRenderingContext2D;

/** A theme without a light palette is always dark. */
export interface Theme {
  light?: Palette;
  dark: Palette;
}

/** These replace the custom properties of the same names in base.css. */
export type PageColours = Record<
  "page" | "card" | "fill" | "line" | "ink" | "muted" | "accent" | "on-accent",
  string
>;

export interface Palette {
  isDark: boolean;
  page?: PageColours;
  art: Art;
  /** Behind the open cells. */
  ground: string;
  grid: string;
  /** Around the board. */
  rim: string;
  closed: string;
  closedEdge: string;
  /** For a flag's pole and a question mark. */
  ink: string;
  flag: string;
  mine: string;
  /** From 1 to 8. */
  numbers: string[];
  /** What differs on every other cell, as on a chessboard. */
  odd?: Pick<Palette, "ground" | "closed">;
}

/** A tile and the rim are drawn on whole pixels, and the marks on a square from 0 to 1. */
export interface Art {
  rim(
    pen: Pen,
    box: [x: number, y: number, width: number, height: number],
    rim: number,
    palette: Palette,
  ): void;
  /** `face` is `palette.closed`, or the colour of a highlight. */
  tile(pen: Pen, face: string, size: number, palette: Palette): void;
  digit(pen: Pen, digit: number, size: number, colour: string): void;
  flag(pen: Pen, pole: string, cloth: string): void;
  mine(pen: Pen, colour: string): void;
  /** What stands on a mine of a won board, if it is not a flag. */
  prize?(pen: Pen, isOdd: boolean): void;
}

/** These stand behind dark ink in every theme. The heat map darkens steadily from safe to a mine. */
export const HEAT = ["#7fdcb4", "#fdf6c9", "#fde79a", "#fdcd72", "#fba95a", "#f58450", "#ee7a72"];
export const ON_HEAT = "#1b1b1f";
export const FOCUS = "#d9c6fb";
export const GUESS = "#b494f5";
export const EXPLODED = "#d92d20";
const SIGNS: Record<Exclude<SignLook["kind"], "group">, string> = {
  round: "#fbe35c",
  square: "#8fe0f2",
  focus: FOCUS,
  safe: "#7fdcb4",
  mine: "#ee7a72",
  "supposed-safe": "#dcf5ea",
  "supposed-mine": "#fbdedb",
  asked: FOCUS,
  best: GUESS,
  own: "#8fe0f2",
};
const GROUPS = ["#fdb46b", "#8fe0f2", "#f7a8dc", "#c5e77e"];

/** Behind a sign, on the board and in the text. */
export function signColour({ kind, turn }: SignLook): string {
  return kind === "group" ? (GROUPS[turn] ?? FOCUS) : SIGNS[kind];
}
