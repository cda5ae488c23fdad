/** Drawing a chart. It is loaded only when one is shown. */
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";

export interface Series {
  /** When each game ended, in milliseconds since 1970. */
  times: number[];
  dots: (number | undefined)[];
  line: (number | undefined)[];
  isStepped: boolean;
}

const HEIGHT = 200;
const DAY_SECONDS = 86_400;

/** Games are spaced evenly, since a few sittings far apart would crowd into a few columns. Returns a clean-up. */
export function plot(element: HTMLElement, series: Series, language: string): () => void {
  const style = getComputedStyle(element);
  const colour = (name: string) => style.getPropertyValue(name);
  const spanSeconds = ((series.times.at(-1) ?? 0) - (series.times[0] ?? 0)) / 1000;
  const parts: Intl.DateTimeFormatOptions =
    spanSeconds < DAY_SECONDS
      ? { hour: "2-digit", minute: "2-digit", hourCycle: "h23" }
      : { month: "short", ...(spanSeconds < 300 * DAY_SECONDS ? { day: "numeric" } : { year: "numeric" }) };
  const dates = new Intl.DateTimeFormat(language, parts);
  const dateOf = (index: number) =>
    series.times[index] === undefined ? "" : dates.format(series.times[index]);
  const axis = {
    stroke: colour("--muted"),
    font: `12px ${style.fontFamily}`,
    grid: { stroke: colour("--line"), width: 1 },
    ticks: { show: false },
  };
  const withGaps = (values: (number | undefined)[]) => values.map((value) => value ?? null);
  const chart = new uPlot(
    {
      width: element.clientWidth,
      height: HEIGHT,
      padding: [10, 28, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false } },
      axes: [
        {
          ...axis,
          size: 28,
          space: 80,
          incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 1e5],
          values: (_, at) => at.map(dateOf),
        },
        { ...axis, size: 44 },
      ],
      series: [
        {},
        {
          stroke: colour("--dot"),
          paths: () => null,
          points: { show: true, size: 6, fill: colour("--dot") },
        },
        {
          stroke: colour("--accent"),
          width: 2,
          points: { show: false },
          ...(series.isStepped ? { paths: uPlot.paths.stepped?.({ align: 1 }) } : {}),
        },
      ],
    },
    [series.times.map((_, index) => index), withGaps(series.dots), withGaps(series.line)],
    element,
  );
  const observer = new ResizeObserver(() => chart.setSize({ width: element.clientWidth, height: HEIGHT }));
  observer.observe(element);
  return () => {
    observer.disconnect();
    chart.destroy();
  };
}
