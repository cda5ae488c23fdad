/** A dot for each win, and a line through them. A chart library would take the site past its size limit. */
import type { ChartState } from "../generated/worker";
import { language } from "../words";

const DAY_MS = 86_400_000;

function datesOf(times: number[]): string[] {
  const span = (times.at(-1) ?? 0) - (times[0] ?? 0);
  const parts: Intl.DateTimeFormatOptions =
    span < DAY_MS
      ? { hour: "2-digit", minute: "2-digit", hourCycle: "h23" }
      : { month: "short", ...(span < 300 * DAY_MS ? { day: "numeric" } : { year: "numeric" }) };
  return times.map(new Intl.DateTimeFormat(language.value, parts).format);
}

const x = (across: number) => (1000 * across).toFixed(1);
const y = (height: number) => x(1 - height);

export function Chart({ chart }: { chart: ChartState }) {
  const { title, lineName, isStepped, ticks, dates, points } = chart;
  const joined = points
    .flatMap(([across, , line]) => (line === undefined ? [] : [[x(across), y(line)]]))
    .map(([across, down], index) =>
      index === 0 ? `M${across} ${down}` : isStepped ? `H${across}V${down}` : `L${across} ${down}`,
    );
  return (
    <figure class={`card chart ${points.length > 200 ? "crowded" : ""}`}>
      <figcaption>
        <h3>{title}</h3>
        <small class="dots">{chart.dotName}</small>
        <small class="line">{lineName}</small>
      </figcaption>
      <div class="plot" role="img" aria-label={title}>
        <div class="values">
          {ticks.map((tick) => (
            <small key={tick}>{tick}</small>
          ))}
        </div>
        <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
          <path
            class="rules"
            d={ticks.map((_, index) => `M0 ${y(index / (ticks.length - 1))}H1000`).join("")}
          />
          <path class="wins" d={points.map(([across, dot]) => `M${x(across)} ${y(dot)}h0`).join("")} />
          <path class="trend" d={joined.join("")} />
        </svg>
        <div class="dates">
          {datesOf(dates).map((date, index) => (
            <small key={index}>{date}</small>
          ))}
        </div>
      </div>
    </figure>
  );
}
