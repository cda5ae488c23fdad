/** The statistics, the unfinished games and the history. */
import { useSignal } from "@preact/signals";
import { showAlert } from "../alerts";
import { gameTitle } from "../generated/page";
import type { TallyState } from "../generated/worker";
import { current, openGame } from "../play/games";
import { navigate } from "../router";
import type { GameRow } from "../store/database";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Caption, Page } from "../ui/Screen";
import { language, t } from "../words";
import { type Loaded, useProgress } from "./load";
import { Trends } from "./Trends";

const ROWS_AT_A_TIME = 30;

function when(ms: number | undefined): string {
  return new Date(ms ?? 0).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}

function Statistics({ tallies }: { tallies: TallyState[] }) {
  const chosen = useSignal("");
  const tally = tallies.find(({ key }) => key === chosen.value) ?? tallies[0];
  if (!tally) return <p class="card empty">{t("stats-empty")}</p>;
  return (
    <>
      <select
        aria-label={t("progress-board")}
        value={tally.key}
        onChange={(event) => (chosen.value = event.currentTarget.value)}
      >
        {tallies.map(({ key, title }) => (
          <option key={key} value={key}>
            {title}
          </option>
        ))}
      </select>
      <Trends tally={tally} />
    </>
  );
}

function Unfinished({ rows }: { rows: GameRow[] }) {
  const resume = async (id: string) =>
    (await openGame(id)) ? navigate("", true) : showAlert(t("play-in-use"));
  if (rows.length === 0) return null;
  return (
    <>
      <h2>{t("progress-unfinished")}</h2>
      <ul class="list card">
        {rows.map(({ id, header, playedAt }) => (
          <li key={id}>
            <button type="button" onClick={() => resume(id)}>
              <Caption parts={[...gameTitle(header), when(playedAt)]} />
              <b class="link">{t("key-continue")}</b>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function History({ progress: { history }, finished }: Loaded) {
  const shown = useSignal(ROWS_AT_A_TIME);
  if (history.length === 0) return <p class="card empty">{t("history-empty")}</p>;
  return (
    <>
      <ul class="list card">
        {history.slice(0, shown.value).map(({ index, title, outcome, time, speed }) => (
          <li key={index}>
            <a href={`#/review/${finished[index]?.id}`}>
              <Caption parts={[...title, when(finished[index]?.endedAt)]} />
              <span class={`outcome ${finished[index]?.end?.result}`}>
                <Caption parts={[outcome, time, `${speed} 3BV/s`]} />
              </span>
              <Icon name="right" />
            </a>
          </li>
        ))}
      </ul>
      {history.length > shown.value && (
        <Button icon="down" label={t("progress-more")} onClick={() => (shown.value += ROWS_AT_A_TIME)} />
      )}
    </>
  );
}

export function ProgressScreen() {
  const loaded = useProgress();
  return (
    <Page title={t("nav-progress")}>
      {loaded === "unreadable" && <p class="card empty">{t("storage-unreadable")}</p>}
      {typeof loaded === "object" && (
        <>
          <h2>{t("stats-title")}</h2>
          <Statistics tallies={loaded.progress.tallies} />
          <small>{t("stats-practice-note")}</small>
          <Unfinished rows={loaded.unfinished.filter(({ id }) => id !== current.value?.id)} />
          <h2>{t("key-history")}</h2>
          <History {...loaded} />
        </>
      )}
    </Page>
  );
}
