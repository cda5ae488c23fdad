/** The best games, the history and the deleted games, with their menus. */
import { useSignal } from "@preact/signals";
import type { GameLine, ListMenu, Progress, TallyState } from "../generated/worker";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Caption, Figures } from "../ui/Screen";
import { language, t } from "../words";
import { ask, choose, days, LINES_AT_A_TIME, query, saveSpreadsheet } from "./load";
import { changeGame } from "./transfer";

export function when(ms: number | undefined, hasTime = true): string {
  const timeStyle = hasTime ? "short" : undefined;
  return new Date(ms ?? 0).toLocaleString(language.value, { dateStyle: "medium", timeStyle });
}

export function Select({ menu: { name, label, value, options } }: { menu: ListMenu }) {
  return (
    <select aria-label={label} value={value} onChange={(event) => choose(name, event.currentTarget.value)}>
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function Best({ tally: { best, sum } }: { tally: TallyState }) {
  return (
    <>
      <h2>{t("best-title")}</h2>
      <div class="menus">
        {best.menus.map((menu) => (
          <Select key={menu.name} menu={menu} />
        ))}
      </div>
      {best.lines.length === 0 ? (
        <p class="card empty">{best.note}</p>
      ) : (
        <ol class="list card games best">
          {best.lines.map(({ ids, title, figures, endedAt }, index) => (
            <li key={ids[0]}>
              <a href={`#/review/${ids[0]}`}>
                <small class="place">{index + 1}</small>
                <Caption parts={title} />
                <span class="outcome">
                  <Caption parts={[when(endedAt, false), ...figures]} />
                </span>
              </a>
            </li>
          ))}
        </ol>
      )}
      {sum.length > 0 && (
        <div class="card">
          <Figures class="tiles" rows={sum} />
          <small>{t("best-note")}</small>
        </div>
      )}
    </>
  );
}

function Day({ end, label }: { end: "since" | "until"; label: string }) {
  return (
    <label>
      <small>{label}</small>
      <input
        type="date"
        value={days.value[end]}
        onChange={(event) => (days.value = { ...days.value, [end]: event.currentTarget.value })}
      />
    </label>
  );
}

function Line({ line: { title, endedAt, figures, result, ids } }: { line: GameLine }) {
  return (
    <>
      <Caption parts={[...title, when(endedAt)]} />
      <span class={`outcome ${ids.length > 1 ? "restarts" : result}`}>
        <Caption parts={figures} />
      </span>
    </>
  );
}

export function History({
  progress: { history, hasGames, hasMore, deleteQuestion },
}: {
  progress: Progress;
}) {
  const deleting = useSignal<GameLine | undefined>(undefined);
  const [doomed, close] = [deleting.value, () => (deleting.value = undefined)];
  const { unfolded, mostLines } = query.value;
  return (
    <>
      <h2>{t("key-history")}</h2>
      {hasGames && (
        <div class="menus">
          {history.menus.map((menu) => (
            <Select key={menu.name} menu={menu} />
          ))}
          <Day end="since" label={t("filter-since")} />
          <Day end="until" label={t("filter-until")} />
          <Button icon="export" label={t("history-csv")} onClick={saveSpreadsheet} />
        </div>
      )}
      {history.lines.length === 0 ? <p class="card empty">{history.note}</p> : <small>{history.note}</small>}
      {history.lines.length > 0 && (
        <ul class="list card games history">
          {history.lines.map((line) => (
            <li key={line.ids[0]}>
              {line.ids.length > 1 ? (
                <button type="button" onClick={() => ask({ unfolded: [...unfolded, ...line.ids] })}>
                  <Line line={line} />
                  <Icon name="down" />
                </button>
              ) : (
                <>
                  <a href={`#/review/${line.ids[0]}`}>
                    <Line line={line} />
                  </a>
                  <IconButton
                    icon="clear"
                    label={t("history-delete")}
                    onClick={() => (deleting.value = line)}
                  />
                </>
              )}
            </li>
          ))}
        </ul>
      )}
      {hasMore && (
        <Button
          icon="down"
          label={t("progress-more")}
          onClick={() => ask({ mostLines: mostLines + LINES_AT_A_TIME })}
        />
      )}
      {doomed && (
        <Dialog title={t("history-delete")} onClose={close}>
          <Caption parts={[...doomed.title, when(doomed.endedAt), ...doomed.figures]} />
          <p>{deleteQuestion}</p>
          <Button
            class="primary"
            icon="clear"
            label={t("history-delete")}
            onClick={() => changeGame("deleteGame", doomed.ids[0] ?? "").finally(close)}
          />
        </Dialog>
      )}
    </>
  );
}

export function Deleted({ progress: { deleted, hasMoreDeleted } }: { progress: Progress }) {
  if (deleted.length === 0) return null;
  return (
    <details class="deleted">
      <summary>
        <h2>{t("deleted-title")}</h2>
      </summary>
      <ul class="list card games">
        {deleted.map((line) => (
          <li key={line.ids[0]}>
            <div class="deleted-game">
              <Line line={line} />
            </div>
            <IconButton
              icon="undo"
              label={t("deleted-restore")}
              onClick={() => changeGame("restoreGame", line.ids[0] ?? "")}
            />
          </li>
        ))}
      </ul>
      {hasMoreDeleted && (
        <Button
          class="more-deleted"
          icon="down"
          label={t("progress-more")}
          onClick={() => ask({ mostDeleted: query.value.mostDeleted + LINES_AT_A_TIME })}
        />
      )}
    </details>
  );
}
