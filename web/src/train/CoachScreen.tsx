/** What to practise next, where the seconds go, and what the player misses. */
import type { Coaching } from "../generated/worker";
import { tabSignal } from "../place";
import { navigate } from "../router";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Fields";
import { useKeys } from "../ui/keys";
import { Page } from "../ui/Screen";
import { t } from "../words";
import { type Coached, useCoach } from "./analyses";
import { InsightCharts, Moments } from "./Insight";

/** These outlast a look at a replay. */
const chosenBoard = tabSignal<string>("coach-board", "");
const target = tabSignal("coach-target", { board: "", seconds: 0 });

export function Backlog({ progress }: Pick<Coached, "progress">) {
  if (!progress) return null;
  return <small>{t("coach-analysing", { done: String(progress.done), all: String(progress.all) })}</small>;
}

function Techniques({ report: { headings, rows } }: { report: Coaching }) {
  return (
    <div class="card coach">
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([drill, [technique, ...figures]]) => (
            <tr key={drill}>
              <th scope="row">
                <a href={`#/train/${drill}`}>{technique}</a>
              </th>
              {figures.map((figure, column) => (
                <td key={headings[column]} data-heading={headings[column + 1]}>
                  {figure}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Practise({ drill, isMain }: { drill: string; isMain: boolean }) {
  const start = () => navigate(`/train/${drill}`);
  return <Button class={isMain ? "primary" : ""} icon="train" label={t("coach-practise")} onClick={start} />;
}

export function CoachScreen() {
  const coached = useCoach({ all: false, targets: [[target.value.board, target.value.seconds]] });
  useKeys({
    Enter: () => coached && navigate(`/train/${coached.report.next}`),
    Escape: () => navigate("/train"),
  });
  if (!coached) return <Page title={t("train-coach")}>{null}</Page>;
  const { report } = coached;
  const { advice, isAboutSpeed, source, rows, insights, causes } = report;
  const [first] = insights;
  const insight = insights.find(({ board }) => board === chosenBoard.value) ?? first;
  return (
    <Page title={t("train-coach")}>
      <Backlog progress={coached.progress} />
      {(source || !coached.progress) && (
        <div class="card advice">
          <p>{advice}</p>
          {isAboutSpeed && first && <Moments insight={first} />}
          <Practise drill={report.next} isMain />
        </div>
      )}
      {insight && (
        <>
          <h2>{t("insight-title")}</h2>
          <Choices
            label={t("progress-board")}
            options={insights.map(({ board }) => ({
              name: board,
              chosen: board === insight.board,
              choose: () => (chosenBoard.value = board),
            }))}
          />
          {(!isAboutSpeed || insight !== first) && (
            <div class="card advice">
              <p>{insight.change}</p>
              <Moments insight={insight} />
              <Practise drill={insight.drill} isMain={false} />
            </div>
          )}
          <InsightCharts
            insight={insight}
            causes={causes}
            onTarget={(seconds) => (target.value = { board: insight.board, seconds })}
          />
        </>
      )}
      {rows.length > 0 && (
        <>
          <h2>{t("coach-techniques")}</h2>
          <Techniques report={report} />
          <small>{source}</small>
        </>
      )}
    </Page>
  );
}
