/** A game's figures, its wasted clicks, its guesses and mistakes, and where the time went. */
import type { Report as ReportData } from "../generated/screens";
import { Figures } from "../ui/Screen";
import { t } from "../words";
import { WasteList } from "./waste";

export function Report({
  report,
  place,
  onSeek,
  onSeekWaste,
}: {
  report: ReportData;
  place: number;
  onSeek(index: number): void;
  onSeekWaste(index: number): void;
}) {
  return (
    <div class="report">
      <p>{report.ending}</p>
      <Figures class="rows" rows={report.figures} />
      <WasteList waste={report.waste} onSeek={onSeekWaste} />
      <h3>{t("review-risks")}</h3>
      {report.risks.length === 0 && <small>{t("review-no-risks")}</small>}
      <ul class="list">
        {report.risks.map((risk) => (
          <li key={risk.index + risk.comment}>
            <button type="button" aria-current={risk.index === place} onClick={() => onSeek(risk.index)}>
              <b class={`risk ${risk.isMistake ? "mistake" : ""}`}>{risk.isMistake ? "!" : "?"}</b>
              <span>{risk.comment}</span>
              <small>{risk.at}</small>
            </button>
          </li>
        ))}
      </ul>
      {report.pauses.length > 0 && <h3>{t("review-time")}</h3>}
      {report.pauses.map((pause) => (
        <small key={pause}>{pause}</small>
      ))}
    </div>
  );
}
