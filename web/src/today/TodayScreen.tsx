/** A day's three boards and its puzzle, the streak, and a calendar of earlier days. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { showAlert } from "../alerts";
import type { Day, DayItem } from "../generated/worker";
import { navigate } from "../router";
import { GameShareDialog } from "../share/GameShareDialog";
import { call } from "../solver/calls";
import { flush } from "../store/journal";
import { recordOf } from "../store/read";
import { Button, IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Caption, Page } from "../ui/Screen";
import { language, t } from "../words";
import { Calendar, writeDate } from "./Calendar";
import { noteDaySeen, date as today } from "./day";
import "./today.css";

/** A little board that has more cells the higher its level is. */
function Emblem({ level }: { level: string | undefined }) {
  const side = 2 + ["beginner", "intermediate", "expert"].indexOf(level ?? "");
  const cell = (index: number) => `M${index % side} ${Math.floor(index / side)}m.2 .2h.6v.6h-.6z`;
  return (
    <span class="emblem">
      {level ? (
        <svg viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
          <path d={Array.from({ length: side * side }, (_, index) => cell(index)).join("")} />
        </svg>
      ) : (
        <Icon name="hint" />
      )}
    </span>
  );
}

function Item({ item, onShare }: { item: DayItem; onShare(game: string): void }) {
  const { level, label, detail, progress, result, game, link } = item;
  const play = () => navigate(link);
  const isOpen = progress === "new" || progress === "playing";
  return (
    <li class={`card daily ${progress}`} aria-label={label}>
      <Emblem level={level} />
      <Caption parts={[label, progress === "new" ? detail : result]} />
      <div class="actions">
        {isOpen ? (
          <Button
            class="primary"
            icon="play"
            label={t(progress === "new" ? "today-play" : "key-continue")}
            onClick={play}
          />
        ) : (
          <IconButton icon="retry" label={t("today-again")} onClick={play} />
        )}
        {game && (
          <IconButton icon="review" label={t("key-review")} onClick={() => navigate(`/review/${game}`)} />
        )}
        {game && <IconButton class="primary" icon="share" label={t("share")} onClick={() => onShare(game)} />}
      </div>
    </li>
  );
}

/** `date` is the day that was asked for, or empty for today. */
export function TodayScreen({ date }: { date: string }) {
  const loaded = useSignal<Day | undefined>(undefined);
  const shared = useSignal<Uint8Array | undefined>(undefined);
  useEffect(() => {
    let isWanted = true;
    noteDaySeen();
    flush()
      .then(() => call("day", date, today.peek()))
      .then((day) => {
        if (isWanted) loaded.value = day;
      });
    return () => {
      isWanted = false;
    };
  }, [date, today.value, language.value]);
  const share = (game: string) =>
    recordOf(game).then(
      (record) => (shared.value = record),
      () => showAlert(t("storage-unreadable")),
    );
  const day = loaded.value;
  return (
    <Page title={t("today-title")}>
      {day ? (
        <div class="today">
          <section class={`card streak ${day.isKept ? "is-kept" : ""}`}>
            <Icon name="flame" />
            <h2>{day.streak}</h2>
            <p>{day.advice}</p>
          </section>
          <section class="dailies">
            <h2>{writeDate(day.date, { weekday: "long", day: "numeric", month: "long" })}</h2>
            <ul>
              {day.items.map((item) => (
                <Item key={item.link} item={item} onShare={share} />
              ))}
            </ul>
            <small>{day.note}</small>
          </section>
          <Calendar day={day} />
        </div>
      ) : (
        <p class="empty">{t("thinking")}</p>
      )}
      {shared.value && (
        <GameShareDialog record={shared.value} items={[]} onClose={() => (shared.value = undefined)} />
      )}
    </Page>
  );
}
