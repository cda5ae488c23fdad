/** A room while the player has no board: before a round, during one that they watch, and after it. */
import { onlineChoices, type RoomPlayer, type RoomState } from "../generated/online";
import { tabSignal } from "../place";
import { Button, IconButton } from "../ui/Button";
import { Choices, Switch } from "../ui/Fields";
import { OTHER_SCREENS, useKeys } from "../ui/keys";
import { Caption, Header, Status } from "../ui/Screen";
import { updateIfWaiting } from "../updates";
import { t } from "../words";
import type { LiveRace } from "./live-race";
import { Invitation, LevelChoice, Person, type Question, useQuestion } from "./parts";
import { Bars, TimeLeft } from "./Standings";

const ROUNDS = [1, 3, 5, 10];

/** For a projector. */
const isLarge = tabSignal<boolean>("large-view", false);

interface Props {
  race: LiveRace;
  state: RoomState;
  ask(question: Question): void;
}

function RemoveButton({
  race,
  player: { seat, name, canRemove, botTag },
  ask,
}: Omit<Props, "state"> & { player: RoomPlayer }) {
  if (!canRemove) return null;
  const onYes = () => race.ask({ remove: seat });
  const onClick = () =>
    botTag ? onYes() : ask({ title: t("room-remove"), text: t("room-remove-ask", { name }), onYes });
  return <IconButton icon="close" label={t("room-remove-name", { name })} onClick={onClick} />;
}

function Players({ race, state, ask }: Props) {
  return (
    <section class="card everyone">
      <h2>
        {state.showsScore ? t("room-score") : t("room-players", { count: String(state.players.length) })}
      </h2>
      <ol class="list people">
        {state.players.map((player) => (
          <li key={player.seat} aria-current={player.isYou}>
            {state.showsScore && <b class="place">{player.place}</b>}
            <Person name={player.name} notes={player.tags} />
            {state.showsScore && <b>{player.points}</b>}
            <RemoveButton race={race} player={player} ask={ask} />
          </li>
        ))}
      </ol>
    </section>
  );
}

function Results({ race, state }: Omit<Props, "ask">) {
  return (
    <section class="card everyone">
      <h2>{t("room-results")}</h2>
      <ol class="list people">
        {state.standings.map(({ place, player, result, luck }) => (
          <li key={player.seat} aria-current={player.isYou}>
            <b class="place">{place}</b>
            <Person name={player.name} notes={[player.botTag, luck]} />
            <b>{result}</b>
            <IconButton
              icon="play"
              label={t("room-replay-of", { name: player.name })}
              onClick={() => race.ask({ replay: player.seat })}
            />
          </li>
        ))}
      </ol>
    </section>
  );
}

function Podium({ podium }: { podium: RoomState["podium"] }) {
  return (
    <ol class="podium">
      {podium.map(([place, name], index) => (
        <li key={index} class={`place-${place}`}>
          <bdi>{name}</bdi>
          <b>{place}</b>
        </li>
      ))}
    </ol>
  );
}

function HostCard({ race, state: { level, rounds, watches } }: Omit<Props, "ask">) {
  const options = [...new Set([...ROUNDS, rounds])].map((count) => ({
    name: String(count),
    chosen: count === rounds,
    choose: () => race.ask({ choose: { level, rounds: count } }),
  }));
  return (
    <section class="card">
      <LevelChoice level={level} onChange={(level) => race.ask({ choose: { level, rounds } })} />
      <Choices label={t("room-rounds-label")} options={options} />
      <fieldset class="bots">
        <legend>
          <small>{t("room-add-bot")}</small>
        </legend>
        <p class="buttons">
          {onlineChoices().paces.map(([pace, name]) => (
            <Button key={pace} icon="bot" label={name} onClick={() => race.ask({ "add-bot": pace })} />
          ))}
        </p>
      </fieldset>
      <Switch label={t("room-only-watch")} isOn={watches} onChange={(watch) => race.ask({ watch })} />
    </section>
  );
}

export function Room({ race, onLeave }: { race: LiveRace; onLeave(): void }) {
  const [state, [ask, question]] = [race.driver.state.value, useQuestion()];
  const { phase, link, start } = state;
  const isBetween = phase === "lobby" || phase === "results";
  const isInviting = phase === "lobby" && (state.isHost || isLarge.value);
  const toggleLarge = () => {
    isLarge.value = !isLarge.value;
    // A projector must not show the board.
    if (start) race.ask({ watch: isLarge.value });
  };
  useKeys({ Escape: () => isLarge.peek() && toggleLarge(), [OTHER_SCREENS]: () => {} });
  const end = () =>
    ask({ title: t("room-end-round"), text: t("room-end-ask"), onYes: () => race.ask("end-round") });
  const retry = () => updateIfWaiting().then(() => location.reload());
  const invitation = link && isBetween && (
    <section class="card">
      <Invitation link={link} />
    </section>
  );
  return (
    <main class={`page room ${isLarge.value && link ? "large" : ""}`}>
      <Header title={t("room-title")} lead={<Caption parts={state.title} />}>
        {phase === "watching" && <TimeLeft state={state} />}
        {link && <IconButton icon="fit" label={t("room-large")} isOn={isLarge.value} onClick={toggleLarge} />}
      </Header>
      <Status>
        <b class="names">{state.headline}</b>
        {state.trouble && <p class="bad">{state.trouble}</p>}
        {phase === "countdown" && <p class="count">{state.countdown}</p>}
      </Status>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it. */}
      <div class="page-scroller" tabIndex={0}>
        <div class="page-body">
          {phase === "results" && state.standings.length > 1 && <Podium podium={state.podium} />}
          {phase === "watching" && <Bars standings={state.standings} />}
          {isBetween && (
            <div class={isInviting ? "columns inviting" : "columns"}>
              {phase === "results" && <Results race={race} state={state} />}
              {isInviting && invitation}
              {link && <Players race={race} state={state} ask={ask} />}
              {start && <HostCard race={race} state={state} />}
              {!isInviting && invitation}
            </div>
          )}
        </div>
      </div>
      <div class="tools">
        <Button
          icon={link ? "close" : "left"}
          label={t(link ? "room-leave" : "club-back")}
          onClick={onLeave}
        />
        {phase === "results" && state.canPlayOn && (
          <Button icon="undo" label={t("key-take-over")} onClick={() => race.command("play-on")} />
        )}
        {phase === "watching" && state.isHost && (
          <Button icon="clock" label={t("room-end-round")} onClick={end} />
        )}
        {phase === "closed" && <Button icon="retry" label={t("together-try-again")} onClick={retry} />}
        {start && isBetween && (
          <Button class="thumb primary" icon="play" label={start} onClick={() => race.ask("start")} />
        )}
      </div>
      {question}
    </main>
  );
}
