/** The statistics, the unfinished games and the history. */
import { showAlert } from "../alerts";
import type { UnfinishedGame } from "../generated/page";
import { current, openGame } from "../play/games";
import { navigate } from "../router";
import { Caption, Page } from "../ui/Screen";
import { t } from "../words";
import { KeepingCard } from "./KeepingCard";
import { Best, Deleted, History, Select, when } from "./lists";
import { type Loaded, useProgress } from "./load";
import { Training } from "./Training";
import { TransferCard } from "./TransferCard";
import { Trends } from "./Trends";
import { revision, transfer } from "./transfer";
import "./progress.css";

function Unfinished({ rows }: { rows: UnfinishedGame[] }) {
  const resume = async (id: string) =>
    (await openGame(id)) ? navigate("", true) : showAlert(t("play-in-use"));
  if (rows.length === 0) return null;
  return (
    <>
      <h2>{t("progress-unfinished")}</h2>
      <ul class="list card">
        {rows.map(({ id, title, playedAt }) => (
          <li key={id}>
            <button type="button" onClick={() => resume(id)}>
              <Caption parts={[...title, when(playedAt)]} />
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
      {tally?.firstClick && <Select menu={tally.firstClick} />}
      {tally && <Trends tally={tally} />}
      <small>{t("stats-practice-note")}</small>
      {tally && <Best tally={tally} />}
      <Training title={t("train-title")} revision={revision.value} />
      <Unfinished rows={unfinished.filter(({ id }) => id !== current.value?.id)} />
      <History progress={progress} />
      <Deleted progress={progress} />
    </>
  );
}

export function ProgressScreen() {
  const loaded = useProgress();
  return (
    <Page title={t("nav-progress")}>
      {typeof loaded === "object" && (
        <>
          <Records {...loaded} />
          <KeepingCard hasRecords={loaded.progress.hasGames || loaded.hasAttempts} />
        </>
      )}
      {loaded === "unavailable" && <p class="card empty">{t("storage-unreadable")}</p>}
      {loaded !== "unavailable" && (loaded || transfer.value) && (
        <TransferCard below={loaded?.progress.tally?.headlines.join()} />
      )}
    </Page>
  );
}
