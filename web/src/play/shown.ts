/** What this tab's board shows beyond the stored game, so that a reload shows it again. */
import { defaultRules, type RulesRow } from "../generated/page";
import { tabSignal } from "../place";
import { keep, load, withDefaults } from "../store/web-storage";

export interface Shown {
  /** The id of the stored game, or the one that the board would get at its first move. */
  game: string;
  rules: RulesRow;
  /** The fragment of a link to a board that is known and has had no move; otherwise empty. */
  link: string;
  /** What has taken the stored game's place, while the player can still go back to that. */
  replacedBy: "" | "new-game" | "retry";
  showsOdds: boolean;
}

/** `undefined` in a tab that has had no board yet. */
export function lastShown(): Shown | undefined {
  const stored = load("sessionStorage", "shown");
  if (!stored) return undefined;
  return withDefaults<Shown>(
    { game: "", rules: defaultRules(), link: "", replacedBy: "", showsOdds: false },
    stored,
  );
}

export function noteShown(shown: Shown): void {
  keep("sessionStorage", "shown", shown);
}

/** The id of the game that was left paused. */
export const pausedGame = tabSignal<string>("paused", "");

/** The panel is open for hints, or for asking about cells. */
export const coaching = tabSignal<"" | "hint" | "ask">("coaching", "");
