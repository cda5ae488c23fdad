/** Where the seconds go on one board. */
import type { BarState, InsightState } from "../generated/worker";
import { Icon } from "../ui/Icon";
import { Caption, Figures } from "../ui/Screen";
import { t } from "../words";

export function Moments({ insight: { moments } }: { insight: InsightState }) {
  if (moments.length === 0) return null;
  return (
    <ul class="list menu moments" aria-label={t("insight-moments")}>
      {moments.map(({ game, atMs, caption }) => (
        <li key={game}>
          <a href={`#/review/${game}/${atMs}`}>
            <Caption parts={caption} />
            <Icon name="play" />
          </a>
        </li>
      ))}
    </ul>
  );
}

function Bar({ bar: { label, total, parts }, causes }: { bar: BarState; causes: string[] }) {
  const said = parts.map(([, time], cause) => `${causes[cause]} ${time}`).join(", ");
  return (
    <div class="bar">
      <small>{label}</small>
      <div role="img" aria-label={said} title={said}>
        {parts.map(([share], cause) => (
          <span key={cause} class={`cause-${cause}`} style={{ width: `${100 * share}%` }} />
        ))}
      </div>
      <b>{total}</b>
    </div>
  );
}

interface Props {
  insight: InsightState;
  causes: string[];
  onTarget(seconds: number): void;
}

export function InsightCharts({ insight, causes, onTarget }: Props) {
  const { charts, trend, patterns, target, targetSeconds } = insight;
  const usual = charts[0]?.[1][0]?.parts ?? [];
  return (
    <>
      <div class="card insight">
        <dl class="legend">
          {causes.map((cause, index) => (
            <div key={cause}>
              <dt>
                <span class={`cause-${index}`} />
                {cause}
              </dt>
              <dd>{usual[index]?.[1]}</dd>
            </div>
          ))}
        </dl>
        {charts.map(([title, bars]) => (
          <figure key={title}>
            <figcaption>{title}</figcaption>
            {bars.map((bar) => (
              <Bar key={bar.label} bar={bar} causes={causes} />
            ))}
          </figure>
        ))}
        {trend && <small>{trend}</small>}
      </div>
      {patterns.length > 0 && (
        <div class="card">
          <h3>{t("insight-patterns")}</h3>
          <Figures class="rows" rows={patterns} />
        </div>
      )}
      <div class="card target">
        <label>
          {t("insight-target-label")}
          <input
            key={insight.board}
            type="number"
            inputMode="decimal"
            min={1}
            step="any"
            defaultValue={targetSeconds}
            onInput={({ currentTarget: { valueAsNumber } }) => valueAsNumber > 0 && onTarget(valueAsNumber)}
          />
        </label>
        <p>{target}</p>
      </div>
    </>
  );
}
