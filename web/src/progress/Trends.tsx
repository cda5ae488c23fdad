/** One board's figures and charts. */
import type { TallyState } from "../generated/worker";
import { Figures } from "../ui/Screen";
import { t } from "../words";
import { Chart } from "./Chart";

export function Trends({ tally: { headlines, rows, charts } }: { tally: TallyState }) {
  return (
    <>
      <div class="card">
        <Figures class="tiles" rows={headlines} />
        <Figures class="rows" rows={rows} />
      </div>
      {charts.length === 0 ? (
        <small>{t("trend-few-wins")}</small>
      ) : (
        <div class="columns">
          {charts.map((chart) => (
            <Chart key={chart.title} chart={chart} />
          ))}
        </div>
      )}
    </>
  );
}
