/** The counters and the race, above the board. They render on their own, and only while one is on. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { RaceState } from "../generated/page";
import { Figures } from "../ui/Screen";
import { t } from "../words";
import type { LiveGame } from "./live-game";

/** Figures that change more often than this cannot be read, but a bar has to glide. */
const COUNTERS_EVERY_MS = 250;
const RACE_EVERY_MS = 100;

export function Pace({ game }: { game: LiveGame }) {
  const isRunning = game.driver.state.value.nextTickMs !== undefined;
  const ticks = useSignal(0);
  const { counters, race } = game.driver.controller.pace(performance.now());
  useEffect(() => {
    if (!isRunning) return;
    const timer = setTimeout(() => ticks.value++, race ? RACE_EVERY_MS : COUNTERS_EVERY_MS);
    return () => clearTimeout(timer);
  }, [game, isRunning, ticks.value]);
  return (
    <div class="pace">
      {counters.length > 0 && <Figures class="tiles" rows={counters} />}
      {race && <Race race={race} />}
    </div>
  );
}

function Race({ race }: { race: RaceState }) {
  return (
    <div class="race">
      <span>{t("race-you")}</span>
      <progress value={race.yours} aria-label={t("race-you")} />
      <b class={race.isBehind ? "bad" : "good"}>{race.standing}</b>
      <span>{race.ghostName}</span>
      <progress class="ghost" value={race.ghost} aria-label={race.ghostName} />
      <span>{race.ghostTime}</span>
    </div>
  );
}
