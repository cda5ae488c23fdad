/** Above the board: which game it is, the counters, the way to Today, and the switch for sound. */
import { navigate } from "../router";
import { settings } from "../settings";
import { switchSounds } from "../sound/player";
import { isDayNew } from "../today/day";
import { IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Caption, Header } from "../ui/Screen";
import { t } from "../words";
import { rulesForNextGame } from "./games";
import type { LiveGame } from "./live-game";
import { GameClock, MinesLeft } from "./readouts";

interface Props {
  game: LiveGame;
  /** The classic theme has its own, on the board. */
  hasCounters: boolean;
  showsClock: boolean;
  onChoose(): void;
}

export function PlayHeader({ game, hasCounters, showsClock, onChoose }: Props) {
  const { sounds } = settings.value;
  const chooser = (
    <button type="button" class="chooser" title={t("play-choose")} onClick={onChoose}>
      <Caption parts={game.driver.controller.title(rulesForNextGame())} />
      <Icon name="down" />
    </button>
  );
  return (
    <Header title={t("app-title")} lead={chooser}>
      {hasCounters && (
        <div class="readouts">
          <MinesLeft game={game} />
          {showsClock && <GameClock game={game} />}
        </div>
      )}
      <IconButton
        class={isDayNew.value ? "to-today has-news" : "to-today"}
        icon="calendar"
        label={t(isDayNew.value ? "today-is-new" : "today-title")}
        onClick={() => navigate("/today")}
      />
      <IconButton
        class="sound-switch"
        icon={sounds ? "sound" : "muted"}
        label={t("setting-sounds")}
        isOn={sounds}
        onClick={() => switchSounds(!sounds)}
      />
    </Header>
  );
}
