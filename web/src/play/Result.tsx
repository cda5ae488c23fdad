/** A game's result. It fits the room that the panel always has, so that the board stays where it is. */
import type { Surface } from "../board/surface";
import type { GameResult, GameState } from "../generated/page";
import { changeSettings, settings } from "../settings";
import { Button } from "../ui/Button";
import { t } from "../words";

export function ResultCard({ result }: { result: GameResult }) {
  const { isWon, headline, time, remark, comment, bothResults } = result;
  return (
    <div class={isWon ? "result won" : "result"}>
      <h2>
        <span class={isWon ? "good" : ""}>{headline}</span>{" "}
        {isWon && bothResults.length === 0 && <b>{time}</b>} {remark && <mark>{remark}</mark>}
      </h2>
      {bothResults.length > 0 && (
        <dl class="both-results">
          {bothResults.map(([name, outcome], index) => (
            <div key={index} class={index === 0 ? "own" : ""}>
              <dt>{name}</dt>
              <dd>{outcome}</dd>
            </div>
          ))}
        </dl>
      )}
      {comment && <p>{comment}</p>}
    </div>
  );
}

/** The choice is a setting, so the figures stay open for those who want them. */
export function FiguresButton() {
  const { showsFigures } = settings.value;
  const toggle = () => changeSettings({ showsFigures: !showsFigures });
  return (
    <Button class="stacked" icon="report" label={t("result-figures")} isOn={showsFigures} onClick={toggle} />
  );
}

export function FigureList({ result }: { result: GameResult }) {
  return (
    <dl class="figures" tabIndex={0} aria-label={t("result-figures")}>
      {result.figures.map(([label, value, meaning]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Whether the mine that lost is in the lower half of the frame, where nothing may then lie over it. */
export function isMineLow({ board: { subject } }: GameState, { camera }: Surface): boolean {
  return subject !== undefined && camera.cornerOf(subject)[1] + camera.cell / 2 > camera.height / 2;
}
