/** The statistics, the unfinished games and the history. */
import { showAlert } from "../alerts";
import { gameTitle } from "../generated/page";
import { current, openGame } from "../play/games";
import { navigate } from "../router";
import type { GameRow } from "../store/database";
import { Caption, Page } from "../ui/Screen";
import { t } from "../words";
import { Best, History, Select, when } from "./lists";
import { type Loaded, useProgress } from "./load";
import { TransferCard } from "./TransferCard";
import { Trends } from "./Trends";
import "./progress.css";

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

function Records({ progress, unfinished }: Loaded) {
  const { tally } = progress;
  return (
    <>
      <h2>{t("stats-title")}</h2>
      {tally ? <Select menu={tally.rules} /> : <p class="card empty">{t("stats-empty")}</p>}
      {tally && <Trends tally={tally} />}
      <small>{t("stats-practice-note")}</small>
      {tally && <Best tally={tally} />}
      <Unfinished rows={unfinished.filter(({ id }) => id !== current.value?.id)} />
      <History progress={progress} />
    </>
  );
}

export function ProgressScreen() {
  const loaded = useProgress();
  return (
    <Page title={t("nav-progress")}>
      {loaded === "unavailable" ? <p class="card empty">{t("storage-unreadable")}</p> : <TransferCard />}
      {typeof loaded === "object" && <Records {...loaded} />}
    </Page>
  );
}
