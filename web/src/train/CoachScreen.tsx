/** What the player misses, and what to practise next. */
import { navigate } from "../router";
import { Button } from "../ui/Button";
import { useKeys } from "../ui/keys";
import { Page } from "../ui/Screen";
import { t } from "../words";
import { type Coached, useCoach } from "./analyses";

export function Backlog({ progress }: Pick<Coached, "progress">) {
  if (!progress) return null;
  return <small>{t("coach-analysing", { done: String(progress.done), all: String(progress.all) })}</small>;
}

export function CoachScreen() {
  const coached = useCoach();
  const practise = () => coached && navigate(`/train/${coached.report.next}`);
  useKeys({ Enter: practise, Escape: () => navigate("/train") });
  if (!coached) return <Page title={t("train-coach")}>{null}</Page>;
  const { advice, source, headings, rows } = coached.report;
  return (
    <Page title={t("train-coach")}>
      <Backlog progress={coached.progress} />
      {(source || !coached.progress) && (
        <div class="card advice">
          <p>{advice}</p>
          <Button class="primary" icon="train" label={t("coach-practise")} onClick={practise} />
        </div>
      )}
      {rows.length > 0 && (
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
      )}
      <small>{source}</small>
    </Page>
  );
}
