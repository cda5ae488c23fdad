/** At most one suggestion after a win: to try the next board, to install the app, or to go on with Today. */
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { type GameResult, Link, type NextBoard, resizeRules } from "../generated/page";
import { takeInstallOffer } from "../install";
import { navigate } from "../router";
import { saveRules } from "../settings";
import { Button, IconButton } from "../ui/Button";
import { t } from "../words";
import { rulesForNextGame } from "./games";

interface Props {
  result: GameResult;
  /** The game's date, if it is a daily. */
  daily: string | undefined;
  onStart(link: Link): void;
}

export function Offer({ result: { nextBoard }, daily, onStart }: Props) {
  const isClosed = useSignal(false);
  const install = useMemo(() => (nextBoard ? undefined : takeInstallOffer()), []);
  const startNext = ({ width, height, mines }: NextBoard) => {
    const own = rulesForNextGame();
    const rules = resizeRules(own, { ...own, width, height, mines });
    saveRules(rules);
    onStart(Link.random(rules));
  };
  const offer = [
    nextBoard && { text: nextBoard.text, label: t("play-try-it"), take: () => startNext(nextBoard) },
    install && { text: t("install-offer"), label: t("install"), take: install },
    daily && { text: t("play-daily-done"), label: t("today-title"), take: () => navigate(`/today/${daily}`) },
  ].find(Boolean);
  if (!offer || isClosed.value) return null;
  const close = () => (isClosed.value = true);
  return (
    <div class="offer">
      <p>{offer.text}</p>
      <Button class="primary" icon="right" label={offer.label} onClick={() => [close(), offer.take()]} />
      <IconButton icon="close" label={t("close")} onClick={close} />
    </div>
  );
}
