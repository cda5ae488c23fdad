/** What the editor says below its board. */
import type { StudyCommand, StudyState } from "../generated/screens";
import { Button } from "../ui/Button";
import { Explanation, Pager, Status } from "../ui/Screen";
import { sentences, t } from "../words";

interface Props {
  state: StudyState;
  isReading: boolean;
  /** Over the player's own picture, cells are told by their marks and not by their rows and columns. */
  showsPicture: boolean;
  hasChosenCell: boolean;
  onCommand(command: StudyCommand): void;
  onPickPicture(): void;
  onGiveTotal(): void;
}

function Findings({ state, isReading, showsPicture, hasChosenCell }: Props) {
  if (isReading) return <p>{t("study-reading")}</p>;
  if (state.reasons.number > 0) return <Explanation spans={state.text} />;
  if (state.isBlank)
    return (
      <>
        <p>{t("study-ways-in")}</p>
        <small>{t("study-other-ways")}</small>
      </>
    );
  const remarks = [...state.notes, ...state.odds];
  return (
    <>
      {showsPicture && state.safe ? (
        <p>{state.safe}</p>
      ) : (
        <Explanation class={state.isImpossible ? "bad" : ""} spans={state.text} />
      )}
      {state.doubts && !hasChosenCell && <small class="caution">{state.doubts}</small>}
      {hasChosenCell && <small class="caution">{t("study-mend-chosen")}</small>}
      <small>{sentences(remarks)}</small>
    </>
  );
}

function Action({ state, onCommand, onPickPicture, onGiveTotal }: Props) {
  if (state.reasons.number > 0)
    return (
      <Pager
        pager={state.reasons}
        onBack={() => onCommand("explain-back")}
        onNext={() => onCommand("explain")}
      />
    );
  if (state.isBlank)
    return <Button class="primary" icon="picture" label={t("study-screenshot")} onClick={onPickPicture} />;
  if (state.wantsTotal) return <Button icon="flag" label={t("study-give-total")} onClick={onGiveTotal} />;
  if (state.canThinkDeeper)
    return <Button icon="review" label={t("study-deeper")} onClick={() => onCommand("think-deeper")} />;
  return null;
}

export function StudyPanel(props: Props) {
  return (
    <section class="panel tall study">
      <Status scrolls>
        <Findings {...props} />
      </Status>
      <Action {...props} />
    </section>
  );
}
