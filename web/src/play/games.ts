/** Which game this tab is playing. */
import { signal } from "@preact/signals";
import { showAlert } from "../alerts";
import { newSeed } from "../driver";
import { Game, Link, type OwnRules, type RulesRow, rulesAfter } from "../generated/page";
import { parseLink } from "../links";
import { savedRules } from "../settings";
import { flush, hasUnwritten, reportTrouble } from "../store/journal";
import { lockGame } from "../store/locks";
import { storedGame, unfinishedGames } from "../store/read";
import { t } from "../words";
import { LiveGame } from "./live-game";
import { lastShown, pausedGame, type Shown } from "./shown";

/** After a reload, the old page may still hold its lock for a moment. */
const OWN_LOCK_WAIT_MS = 600;
/** Storage that does not answer must not keep the board away. */
const STORAGE_WAIT_MS = 2500;

export const current = signal<LiveGame | undefined>(undefined);

/** The player's own rules, on a board the size of the last one. */
export function rulesForNextGame(): OwnRules {
  const last = current.peek()?.state.rules ?? lastShown()?.rules;
  try {
    return last ? rulesAfter(savedRules(), last) : savedRules();
  } catch {
    // Another build may have noted rules that this one does not know.
    return savedRules();
  }
}

function show(game: LiveGame): void {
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
  if (old?.state.status === "playing") showAlert(t("play-kept"));
  old?.close();
  show(game);
}

/** Starts the game of `link` in place of the present one. */
export function newGame(link = Link.random(rulesForNextGame())): void {
  current.peek()?.driver.act((game, now) => game.replace(link, newSeed(), now));
}

/** Puts a game that has come out of the store as the tab had it. `next` is the new game that it may have had. */
function restore(game: LiveGame, shown: Shown | undefined, next: Link): void {
  if (shown?.replacedBy === "retry") game.command("retry");
  else if (shown?.replacedBy === "new-game") newGame(next);
  if (shown?.showsOdds) game.command("toggle-odds");
  if (pausedGame.peek() === game.id) game.command("pause");
}

/** The unfinished game with this id, unless another tab has it. */
async function claim(id: string, waitMs = 0): Promise<LiveGame | undefined> {
  // Going on from the stored moves would overtake the later ones.
  if (await hasUnwritten(id)) return undefined;
  const release = await lockGame(id, waitMs);
  try {
    const stored = release && (await storedGame(id));
    if (stored?.isUnfinished) {
      const row = { id, lock: Promise.resolve(release) };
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
async function findGame(
  wanted: string | undefined,
  link: Link | undefined,
  hadBoard: boolean,
): Promise<LiveGame | undefined> {
  await flush();
  const unfinished = await unfinishedGames().catch((error) => {
    reportTrouble(error);
    return [];
  });
  const own = unfinished.find(({ id }) => id === wanted);
  const game = own && (await claim(own.id, OWN_LOCK_WAIT_MS));
  if (game || (!link && hadBoard)) return game;
  const fits = unfinished.filter((game) => !link || isSameDaily(link, game));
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
 * Shows the game with the id `wanted` if it can go on, or else the game of `link`, or else the
 * tab's own board. A new tab takes any unfinished game. Returns whether it is the wanted one.
 */
export async function openGame(wanted: string | undefined, link?: Link): Promise<boolean> {
  const shown = current.peek();
  if (link && shown?.driver.controller.hasAttemptAt(link) && shown.id !== wanted) newGame(link);
  const isUnfinishedDaily = shown && link && !shown.state.result && isSameDaily(link, shown.state);
  if (isUnfinishedDaily) shown.face(link);
  if (shown && (shown.id === wanted || isUnfinishedDaily || (!wanted && !link))) return shown.id === wanted;

  const noted = lastShown();
  const own = !shown && noted?.game === wanted ? noted : undefined;
  const search = findGame(wanted, link, !!(shown ?? noted));
  const found = await Promise.race([
    search,
    new Promise<"late">((end) => setTimeout(end, STORAGE_WAIT_MS, "late")),
  ]);
  if (found === "late") search.then((game) => game?.close());
  if (found instanceof LiveGame) {
    const next = Link.random(rulesForNextGame());
    switchTo(found);
    found.face(link);
    restore(found, found.id === wanted ? own : undefined, next);
  } else if (link || !current.peek()) {
    const known = own?.link && !link?.isChallenge() ? parseLink(own.link) : undefined;
    switchTo(fromLink(known?.isGame() ? known : (link ?? Link.random(rulesForNextGame()))));
  }
  return current.peek()?.id === wanted;
}
