/** A dot for each win, and a line through them. A chart library would take the site past its size limit. */
import { language, t } from "../words";

export interface Series {
  /** When each game ended, in milliseconds since 1970. */
  times: number[];
  dots: (number | undefined)[];
  line: (number | undefined)[];
  isStepped: boolean;
}

const DAY_MS = 86_400_000;
const ROWS = 4;

/** Round values that take in all of `values`, from the least. */
function ticksFor(values: number[]): number[] {
  const [least, most] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  const rough = (most - least || most || 1) / ROWS;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const count = Math.max(1, Math.ceil(most / step) - first) + 1;
  return Array.from({ length: count }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}

/** When the first, the middle and the last game ended. */
function datesOf(times: number[]): string[] {
  const span = (times.at(-1) ?? 0) - (times[0] ?? 0);
  const parts: Intl.DateTimeFormatOptions =
    span < DAY_MS
      ? { hour: "2-digit", minute: "2-digit", hourCycle: "h23" }
      : { month: "short", ...(span < 300 * DAY_MS ? { day: "numeric" } : { year: "numeric" }) };
  const { format } = new Intl.DateTimeFormat(language.value, parts);
  return [0, times.length >> 1, -1].map((index) => format(times.at(index)));
}

/** Games are spaced evenly, since a few sittings far apart would crowd into a few columns. */
export function Chart({ title, lineName, series }: { title: string; lineName: string; series: Series }) {
  const { times, dots, line, isStepped } = series;
  const ticks = ticksFor([...dots, ...line].filter((value) => value !== undefined));
  const [bottom = 0, top = 1] = [ticks[0], ticks.at(-1)];
  const x = (index: number) => ((1000 * index) / (times.length - 1)).toFixed(1);
  const y = (value: number) => ((1000 * (top - value)) / (top - bottom)).toFixed(1);
  const points = (values: Series["dots"]) =>
    values.flatMap((value, index) => (value === undefined ? [] : [[x(index), y(value)]]));
  const joined = points(line).map(([across, down], index) =>
    index === 0 ? `M${across} ${down}` : isStepped ? `H${across}V${down}` : `L${across} ${down}`,
  );
  return (
    <figure class="card chart">
      <figcaption>
        <h3>{title}</h3>
        <small class="dots">{t("progress-win")}</small>
        <small class="line">{lineName}</small>
      </figcaption>
      <div class="plot" role="img" aria-label={title}>
        <div class="values">
          {ticks.map((tick) => (
            <small key={tick}>{tick}</small>
          ))}
        </div>
        <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
          <path class="rules" d={ticks.map((tick) => `M0 ${y(tick)}H1000`).join("")} />
          <path
            class="wins"
            d={points(dots)
              .map((point) => `M${point.join(" ")}h0`)
              .join("")}
          />
          <path class="trend" d={joined.join("")} />
        </svg>
        <div class="dates">
          {datesOf(times).map((date, index) => (
            <small key={index}>{date}</small>
          ))}
        </div>
      </div>
    </figure>
  );
}
