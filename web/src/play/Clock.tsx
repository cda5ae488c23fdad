/** The game's clock. It goes on from the controller's last state, so a second costs one small render. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { t } from "../words";

/** `since` is when the clock read `timeMs`; `undefined` if it stands still. */
export function Clock({ timeMs, since }: { timeMs: number; since?: number | undefined }) {
  const ticks = useSignal(0);
  const now = timeMs + (since === undefined ? 0 : performance.now() - since);
  const tick = ticks.value;
  useEffect(() => {
    if (since === undefined) return;
    const timer = setTimeout(
      () => (ticks.value = tick + 1),
      1001 - ((timeMs + performance.now() - since) % 1000),
    );
    return () => clearTimeout(timer);
  }, [timeMs, since, tick]);
  return (
    <span class="readout" role="timer" aria-label={t("review-duration")}>
      <Icon name="clock" />
      <b>{Math.floor(now / 1000)}</b>
    </span>
  );
}
