/** The player's own board in a race. */
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Board, useSurface } from "../board/Board";
import { travel } from "../board/keys";
import { keymap } from "../keymap";
import { useFeedback } from "../play/feedback";
import { areFlagsOff, gameHandlers, isFlagMode, wantsFlagMode } from "../play/input";
import { media, settings } from "../settings";
import { Button } from "../ui/Button";
import { OTHER_SCREENS, useKeys } from "../ui/keys";
import { Caption, Header, MineCounter, Status } from "../ui/Screen";
import { t } from "../words";
import type { LiveRace } from "./live-race";
import { useQuestion } from "./parts";
import { Bars, leaders, TimeLeft } from "./Standings";

const hasRoomBeside = media("(min-width: 1100px) and (min-height: 521px)");
const BARS_ABOVE = 4;

export function RaceBoard({ race, onLeave }: { race: LiveRace; onLeave(): void }) {
  const state = race.driver.state.value;
  const surface = useSurface("race", race.driver, settings.value.cellSize);
  const [handlers, [ask, question]] = [useMemo(() => gameHandlers(race), [race]), useQuestion()];
  useFeedback(race.driver.state, surface);
  useLayoutEffect(() => {
    surface.setCursor({ row: state.board.height >> 1, column: state.board.width >> 1 });
    surface.focus();
  }, [surface]);
  const atCursor = (command: "open-or-chord" | "cycle-mark") => () =>
    surface.atCursor((place) => race.cell(command, place));
  const toggleFlagMode = () => (wantsFlagMode.value = !isFlagMode.value && !areFlagsOff.value);
  const playOn = () => race.command("play-on");
  // The keys that lead to other screens would take the player out of the room.
  useKeys(
    {
      "open Enter": atCursor("open-or-chord"),
      "flag F": atCursor("cycle-mark"),
      "flag-mode": toggleFlagMode,
      undo: playOn,
      [OTHER_SCREENS]: () => {},
    },
    (key) => travel(surface, key, keymap),
    keymap,
  );

  const isRacing = state.standings.some(({ player, outcome }) => player.isYou && outcome === "playing");
  const leave = () =>
    isRacing ? ask({ title: t("room-leave"), text: t("room-leave-ask"), onYes: onLeave }) : onLeave();
  const end = () =>
    ask({ title: t("room-end-round"), text: t("room-end-ask"), onYes: () => race.ask("end-round") });
  const hasOthers = state.standings.length > 1;
  const hasAside = hasOthers && hasRoomBeside.value;
  return (
    <main class={hasAside ? "stage racing with-aside" : "stage racing"}>
      <Header title={t("room-title")} lead={<Caption parts={state.title} />}>
        <MineCounter board={state.board} />
        <TimeLeft state={state} />
      </Header>
      {hasOthers && !hasAside && (
        <div class="pace">
          <Bars standings={leaders(state.standings, BARS_ABOVE)} />
        </div>
      )}
      <Board
        surface={surface}
        driver={race.driver}
        handlers={handlers}
        mode={isFlagMode.value && state.status === "playing" ? "flag" : undefined}
        scene={state.status}
      />
      <section class="panel">
        <Status>
          {state.headline && <b>{state.headline}</b>}
          {state.trouble && <small class="bad">{state.trouble}</small>}
        </Status>
      </section>
      <div class="tools">
        <Button icon="close" label={t("room-leave")} onClick={leave} />
        {state.isHost && state.timeLeftMs !== undefined && (
          <Button icon="clock" label={t("room-end-round")} onClick={end} />
        )}
        {state.hasResults && (
          <Button icon="report" label={t("room-results")} onClick={() => race.command("show-results")} />
        )}
        {state.canPlayOn ? (
          <Button class="thumb primary" icon="undo" label={t("key-take-over")} onClick={playOn} />
        ) : (
          <Button
            class="thumb flag-switch"
            icon="flag"
            label={t("play-flag-mode")}
            disabled={areFlagsOff.value}
            onClick={toggleFlagMode}
            isOn={isFlagMode.value}
          />
        )}
      </div>
      {hasAside && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it.
        <aside class="aside" tabIndex={0}>
          <Bars standings={state.standings} />
        </aside>
      )}
      {question}
    </main>
  );
}
