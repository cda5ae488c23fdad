/** One board's figures and charts. */
import { useEffect, useRef } from "preact/hooks";
import type { TallyState } from "../generated/worker";
import { isDark } from "../settings";
import { Figures } from "../ui/Screen";
import { language, t } from "../words";
import type { Series } from "./plot";

function Chart({ title, lineName, series }: { title: string; lineName: string; series: Series }) {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const drawn = import("./plot").then(
      ({ plot }) => element.current && plot(element.current, series, language.peek()),
    );
    return () => void drawn.then((remove) => remove?.());
  }, [series, isDark.value]);
  return (
    <figure class="card chart">
      <figcaption>
        <h3>{title}</h3>
        <small class="dots">{t("progress-win")}</small>
        <small class="line">{lineName}</small>
      </figcaption>
      <div ref={element} role="img" aria-label={title} />
    </figure>
  );
}

export function Trends({ tally: { headlines, rows, wins, meanLabel } }: { tally: TallyState }) {
  const times = wins.map((win) => win.endedAt);
  const seconds = {
    times,
    dots: wins.map((win) => win.seconds),
    line: wins.map((win) => win.bestSeconds),
    isStepped: true,
  };
  const speeds = {
    times,
    dots: wins.map((win) => win.speed),
    line: wins.map((win) => win.meanSpeed),
    isStepped: false,
  };
  return (
    <>
      <div class="card">
        <Figures class="tiles" rows={headlines} />
        <Figures class="rows" rows={rows} />
      </div>
      {wins.length < 2 ? (
        <small>{t("progress-few-wins")}</small>
      ) : (
        <div class="columns">
          <Chart title={t("progress-times")} lineName={t("progress-best-time")} series={seconds} />
          {speeds.dots.some(Boolean) && (
            <Chart title={t("progress-speeds")} lineName={meanLabel} series={speeds} />
          )}
        </div>
      )}
    </>
  );
}
