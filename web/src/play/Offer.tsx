/** At most one suggestion after a win: to answer a challenge, to try the next board, or to install the app. */
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { type GameResult, Link, resizeRules } from "../generated/page";
import { takeInstallOffer } from "../install";
import { saveRules } from "../settings";
import { Button, IconButton } from "../ui/Button";
import { t } from "../words";
import { rulesForNextGame } from "./games";

interface Props {
  result: GameResult;
  onShare(): void;
  onStart(link: Link): void;
}

export function Offer({ result: { bothResults, nextBoard }, onShare, onStart }: Props) {
  const isClosed = useSignal(false);
  const isChallenge = bothResults.length > 0;
  const install = useMemo(() => (isChallenge || nextBoard ? undefined : takeInstallOffer()), []);
  const close = () => (isClosed.value = true);
  const startNext = ({ width, height, mines }: NonNullable<typeof nextBoard>) => {
    const own = rulesForNextGame();
    const rules = resizeRules(own, { ...own, width, height, mines });
    saveRules(rules);
    onStart(Link.random(rules));
  };
  if (isClosed.value) return null;
  if (isChallenge)
    return <Button class="primary send-back" icon="share" label={t("share-send-back")} onClick={onShare} />;
  if (!nextBoard && !install) return null;
  return (
    <div class="offer">
      <p>{nextBoard?.text ?? t("install-offer")}</p>
      {nextBoard ? (
        <Button class="primary" icon="right" label={t("play-try-it")} onClick={() => startNext(nextBoard)} />
      ) : (
        <Button class="primary" icon="export" label={t("install")} onClick={() => [install?.(), close()]} />
      )}
      <IconButton icon="close" label={t("close")} onClick={close} />
    </div>
  );
}
