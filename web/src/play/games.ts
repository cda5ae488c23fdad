/** Which game this tab is playing. */
import { signal } from "@preact/signals";
import { showAlert } from "../alerts";
import { newSeed } from "../driver";
import { Game, Link, type RulesRow } from "../generated/page";
import { savedRules } from "../settings";
import { flush, reportTrouble } from "../store/journal";
import { lockGame } from "../store/locks";
import { unfinishedGames, wholeGame } from "../store/read";
import { t } from "../words";
import { LiveGame } from "./live-game";

/** How long a slip on "New game" can be taken back. */
const GO_BACK_MS = 10_000;
/** After a reload, the old page may still hold its lock for a moment. */
const OWN_LOCK_WAIT_MS = 600;
/** Storage that does not answer must not keep the board away. */
const STORAGE_WAIT_MS = 2500;

export const current = signal<LiveGame | undefined>(undefined);
/** The game that "New game" replaced. It is abandoned once the new one is begun, or after a while. */
export const replaced = signal<LiveGame | undefined>(undefined);
let abandonTimer: number | undefined;
/** The rules of the next game, once this tab has had any. */
let nextRules: RulesRow | undefined;

export function rulesForNextGame(): RulesRow {
  return nextRules ?? savedRules();
}

function show(game: LiveGame): void {
  const { rules, daily } = game.state;
  // The mode and the grade of a daily are its own, not the player's choice.
  const { width, height, mines } = rules;
  nextRules = daily ? { ...rulesForNextGame(), width, height, mines } : rules;
  game.onTaken = () => {
    if (current.peek() !== game) return;
    switchTo(fromLink(Link.random(rulesForNextGame())));
    showAlert(t("play-taken"));
  };
  current.value = game;
}

function fromLink(link: Link): LiveGame {
  const game = new LiveGame(new Game(link, newSeed(), performance.now()));
  link.free();
  return game;
}

/** Turns to `game`, and keeps the one under way for later. */
export function switchTo(game: LiveGame): void {
  const old = current.peek();
  abandonReplaced();
  if (old?.state.status === "playing") showAlert(t("play-kept"));
  old?.close();
  show(game);
}

/** Starts the game of `link` in place of the present one. */
export function newGame(link = Link.random(rulesForNextGame())): void {
  const old = current.peek();
  if (old?.state.status === "playing" || old?.state.waiting === "click") {
    abandonReplaced();
    old.command("pause");
    replaced.value = old;
    abandonTimer = setTimeout(abandonReplaced, GO_BACK_MS);
  } else if (old) {
    abandon(old);
  }
  show(fromLink(link));
}

export function goBack(): void {
  const [old, unwanted] = [replaced.peek(), current.peek()];
  if (!old || !unwanted) return;
  clearTimeout(abandonTimer);
  replaced.value = undefined;
  abandon(unwanted);
  old.command("unpause");
  show(old);
}

export function abandonReplaced(): void {
  const old = replaced.peek();
  clearTimeout(abandonTimer);
  replaced.value = undefined;
  if (old) abandon(old);
}

/** The controller records a game as abandoned when it is replaced, here by one that is never shown. */
function abandon(game: LiveGame): void {
  // A click that fair mode has yet to decide must be seen through first.
  if (game.state.waiting === "click") return void setTimeout(() => abandon(game), 100);
  const link = Link.random({ ...game.state.rules, width: 1, height: 1, mines: 0 });
  game.driver.actUnseen((controller, now) => controller.replace(link, 0, now));
  link.free();
  game.close();
}

/** The unfinished game with this id, unless another tab has it. */
async function claim(id: string, waitMs = 0): Promise<LiveGame | undefined> {
  const release = await lockGame(id, waitMs);
  try {
    const stored = release && (await wholeGame(id));
    if (stored && !stored.end) {
      const row = { id, lastWrite: stored.lastWrite, lock: Promise.resolve(release) };
      return new LiveGame(Game.resume(stored, performance.now()), row);
    }
  } catch (error) {
    if (error instanceof DOMException) reportTrouble(error);
    else showAlert(t("storage-damaged"));
  }
  release?.();
  return undefined;
}

async function claimFirst(ids: string[]): Promise<LiveGame | undefined> {
  for (const id of ids) {
    const game = await claim(id);
    if (game) return game;
  }
  return undefined;
}

/** The stored game that a visit should continue, if there is one. */
async function findGame(wanted: string | undefined, link: Link | undefined): Promise<LiveGame | undefined> {
  await flush();
  const unfinished = await unfinishedGames().catch((error) => {
    reportTrouble(error);
    return [];
  });
  const own = unfinished.find(({ id }) => id === wanted);
  const game = own && (await claim(own.id, OWN_LOCK_WAIT_MS));
  if (game || (!link && current.peek())) return game;
  const fits = unfinished.filter(({ header }) => !link || isSameDaily(link, header));
  return claimFirst(fits.map(({ id }) => id));
}

function isSameDaily(link: Link, game: { daily: string | undefined; rules: RulesRow }): boolean {
  const { width, mines, difficulty } = link.rules();
  return (
    game.daily !== undefined &&
    game.daily === link.daily() &&
    game.rules.width === width &&
    game.rules.mines === mines &&
    game.rules.difficulty === difficulty
  );
}

/**
 * Shows the game with the id `wanted` if it can go on, or else the game of `link`, or else any
 * game. Returns whether it is the wanted one.
 */
export async function openGame(wanted: string | undefined, link?: Link): Promise<boolean> {
  const shown = current.peek();
  const isUnfinishedDaily = shown && link && !shown.state.result && isSameDaily(link, shown.state);
  if (shown && (shown.id === wanted || isUnfinishedDaily || (!wanted && !link))) return shown.id === wanted;

  const search = findGame(wanted, link);
  const found = await Promise.race([
    search,
    new Promise<"late">((end) => setTimeout(end, STORAGE_WAIT_MS, "late")),
  ]);
  if (found === "late") search.then((game) => game?.close());
  if (found instanceof LiveGame) switchTo(found);
  else if (link || !current.peek()) switchTo(fromLink(link ?? Link.random(rulesForNextGame())));
  return current.peek()?.id === wanted;
}
