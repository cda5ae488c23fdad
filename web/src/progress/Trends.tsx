/** One board's figures and charts. */
import type { TallyState } from "../generated/worker";
import { Figures } from "../ui/Screen";
import { t } from "../words";
import { Chart } from "./Chart";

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
