/** The address. A screen is `#/name`, and any other fragment is a link to a game or a position. */
import { batch, signal } from "@preact/signals";
import { alertText, clearAlert, showAlert } from "./alerts";
import { linkLanguage } from "./generated/page";
import { fields, parseLink } from "./links";
import { amendEntry, entry, nameEntry } from "./place";
import { current, openGame } from "./play/games";
import { lastShown } from "./play/shown";
import { keep, load } from "./store/web-storage";
import { wordsArrived } from "./words";

const SCREENS = ["analyse", "watch", "progress", "settings", "help"] as const;
const TOGETHER = ["together", "race", "join", "pair", "club"] as const;

export type Route =
  | { screen: "play" | (typeof SCREENS)[number] }
  | { screen: "position"; text: string }
  /** Without an id, it is the record that was last opened. `at` is a time on its clock to stop at, in milliseconds. */
  | { screen: "review"; id: string | undefined; at?: string | undefined }
  /** `id` names a menu or an activity. */
  | { screen: "train"; id: string | undefined }
  /** `id` is a link's secret or a club's id, and `at` is `play` for that club's board. */
  | { screen: "together"; page: (typeof TOGETHER)[number]; id: string; at: string | undefined }
  /** `id` is a date. */
  | { screen: "today"; id: string | undefined };

export const route = signal<Route | undefined>(undefined);
/** The language that a link asked for. It holds for this tab. */
export const linkedLanguage = signal(String(load("sessionStorage", "language") ?? ""));

export function setLinkedLanguage(tag: string): void {
  linkedLanguage.value = tag;
  keep("sessionStorage", "language", tag);
}

/** `state` is kept with the new entry of the history. */
export function navigate(fragment: string, keepsAlert = false, state?: object): void {
  const alert = alertText.peek();
  history.pushState(null, "", address(fragment));
  if (state) amendEntry(state);
  follow().then(() => keepsAlert && alert && showAlert(alert));
}

export function address(fragment: string): string {
  return location.href.replace(/#.*/, "") + (fragment && `#${fragment}`);
}

/** Ties this entry of the history to the game on show, so that Back, Forward and a reload find it. */
export function rememberGame(keepsLink: boolean): void {
  const game = current.peek()?.id;
  amendEntry({ game }, keepsLink ? location.href : address(""));
}

let following = Promise.resolve();

/** Shows what the address names. Calls take turns, since opening a game waits for storage. */
export function follow(): Promise<void> {
  following = following.then(followNow, followNow);
  return following;
}

function show(next: Route): void {
  batch(() => {
    entry.value = nameEntry();
    route.value = next;
  });
}

async function followNow(): Promise<void> {
  const fragment = location.hash.slice(1);
  const [root, name, id, at] = fragment.split("/");
  const screen = SCREENS.find((screen) => screen === name);
  if (route.peek()) clearAlert();
  if (root === "" && (name === "review" || name === "train" || name === "today")) {
    show(name === "review" ? { screen: name, id, at } : { screen: name, id });
    return;
  }
  const page = TOGETHER.find((page) => page === name);
  if (root === "" && page) {
    show({ screen: "together", page, id: id ?? "", at });
    return;
  }
  if (root === "" && screen) {
    show({ screen });
    return;
  }
  const tag = linkLanguage(fields(fragment));
  if (tag) setLinkedLanguage(tag);
  await wordsArrived.catch(() => {});
  const link = parseLink(fragment === "/" ? "" : fragment);
  const [error, text, isGame] = [link.error(), link.position(), link.isGame()];
  if (text !== undefined) {
    show({ screen: "position", text });
    return;
  }
  const isFirstVisit = !current.peek() && !isGame;
  const wanted = history.state?.game ?? (isFirstVisit ? lastShown()?.game : undefined);
  await openGame(typeof wanted === "string" ? wanted : undefined, isGame ? link : undefined);
  if (location.hash.slice(1) !== fragment) return;
  rememberGame(error === undefined);
  if (error) showAlert(error);
  show({ screen: "play" });
}
