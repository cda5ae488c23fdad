/** What the clumsy player sees, and what is stored. These run in the page. */
import type { Spot } from "../fingers";

export interface Sight {
  /** The first part of the address after `#/`, or `play`. */
  screen: string;
  title: string;
  /** The id of the game, on its screen. */
  game: string | undefined;
  /** The numbers and flags, with `#` for any other cell. */
  board: string;
  /** The cells that are open, or have blown up. */
  opened: number;
  /** The names of the buttons that are switched on. */
  switches: string[];
  isPaused: boolean;
  isOver: boolean;
  isWaiting: boolean;
  /** The main button of a puzzle or a review. */
  offers: string;
  hasDialog: boolean;
  rules: string | null;
}

export function sight(): Sight {
  const has = (selector: string) => document.querySelector(selector) !== null;
  const text = (selector: string) => document.querySelector(selector)?.textContent ?? "";
  const names = [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel ?? "");
  const screen = /^#position=/.test(location.hash)
    ? "analyse"
    : (/^#\/(\w+)/.exec(location.hash)?.[1] ?? "play");
  return {
    screen,
    title: text("header .caption b") || text("h1"),
    game: screen === "play" ? history.state?.game : undefined,
    board: names.map((name) => /^\d|^f/.exec(name)?.[0] ?? "#").join(""),
    opened: names.filter((name) => /^\d|exploded/.test(name)).length,
    switches: [...document.querySelectorAll("main [aria-pressed=true]")].map(
      (on) => on.ariaLabel ?? on.textContent,
    ),
    isPaused: has(".board-cover"),
    isOver: has(".result"),
    isWaiting: !has("main") || text("h1") === "saolei" || /Thinking|Looking for/.test(text("[role=status]")),
    offers:
      text(".puzzle .tools > :last-child") ||
      (document.querySelector(".transport .primary")?.ariaLabel ?? ""),
    hasDialog: has("dialog[open]"),
    rules: localStorage.getItem("saolei-rules"),
  };
}

export interface Target extends Spot {
  name: string;
}

/** The elements of `selector` that a finger can reach. */
export function targets(selector: string): Target[] {
  return [...document.querySelectorAll(selector)].flatMap((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const spot = { x: x + width / 2, y: y + height / 2 };
    const name = element.ariaLabel ?? element.closest("label, button, a")?.textContent ?? "";
    return element.contains(document.elementFromPoint(spot.x, spot.y)) ? [{ ...spot, name }] : [];
  });
}

export interface Stored {
  games: string[];
  attempts: number;
}

export async function stored(): Promise<Stored> {
  const done = <T>(request: IDBRequest<T>) =>
    new Promise<T>((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const database = await done(indexedDB.open("saolei"));
  const transaction = database.transaction(["games", "attempts"]);
  const [games, attempts] = await Promise.all([
    done(transaction.objectStore("games").getAllKeys()),
    done<{ kind: string }[]>(transaction.objectStore("attempts").getAll()),
  ]);
  database.close();
  // A hint in a game is stored as an attempt too, but it answers no puzzle.
  return { games: games.map(String), attempts: attempts.filter(({ kind }) => kind !== "hint").length };
}

/** Makes the boards and puzzles follow from `seed`. They are the page's only draws of five bytes. */
export function seedBoards(seed: number): void {
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint8Array) || array.length !== 5) return draw(array);
    const drawn = Number(sessionStorage.getItem("boards-drawn")) + 1;
    sessionStorage.setItem("boards-drawn", String(drawn));
    array.set([1, seed >> 8, seed, drawn >> 8, drawn]);
    return array;
  };
}

export function hideAndShow(): void {
  for (const value of [true, false]) {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }
}
