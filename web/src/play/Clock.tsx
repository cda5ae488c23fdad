/** A time in whole seconds. */
import { Icon } from "../ui/Icon";
import { t } from "../words";

export function Clock({ timeMs }: { timeMs: number }) {
  return (
    <span class="readout" role="timer" aria-label={t("review-duration")}>
      <Icon name="clock" />
      <b>{Math.floor(timeMs / 1000)}</b>
    </span>
  );
}
