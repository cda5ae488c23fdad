/** The racers' progress, as bars. */
import type { RoomStanding, RoomState } from "../generated/online";
import { Icon } from "../ui/Icon";
import { t } from "../words";

export function Bars({ standings }: { standings: RoomStanding[] }) {
  return (
    <ol class="bars" aria-label={t("room-title")}>
      {standings.map(({ place, player, progress, outcome, result }) => (
        <li key={player.seat} class={`race ${outcome}`} aria-current={player.isYou}>
          <span>
            {place}. <bdi>{player.name}</bdi> {player.botTag && <small>{player.botTag}</small>}
          </span>
          <progress value={progress} aria-label={player.name} />
          <span>{result}</span>
        </li>
      ))}
    </ol>
  );
}

/** The leaders, with the player among them in place of the last. */
export function leaders(standings: RoomStanding[], most: number): RoomStanding[] {
  const own = standings.findIndex(({ player }) => player.isYou);
  return standings.filter((_, index) => index === own || index < most - Number(own >= most));
}

export function TimeLeft({ state: { timeLeftMs } }: { state: RoomState }) {
  if (timeLeftMs === undefined) return null;
  const seconds = Math.ceil(timeLeftMs / 1000);
  return (
    <span class="readout" role="timer" aria-label={t("room-time-left")} title={t("room-time-left")}>
      <Icon name="clock" />
      <b>{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}</b>
    </span>
  );
}
