/** A lesson, a puzzle or a drill. */
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Board, useSurface } from "../board/Board";
import { useCloseUp } from "../board/close-up";
import { travel } from "../board/keys";
import { pickHandlers } from "../board/pick";
import { useDriver } from "../driver";
import type { Place, Trainer, TrainerState } from "../generated/screens";
import { amendEntry, isOnShow, useBookmark } from "../place";
import { Clock } from "../play/Clock";
import { address, navigate } from "../router";
import { saveEffect, storageTrouble } from "../store/journal";
import { Button } from "../ui/Button";
import type { IconName } from "../ui/Icon";
import { useKeys } from "../ui/keys";
import { Caption, Explanation, Figures, Header, MineCounter, Status } from "../ui/Screen";
import { t } from "../words";

type ButtonName = TrainerState["buttons"][number][0];

const ICONS: Record<ButtonName, IconName> = {
  continue: "right",
  back: "left",
  next: "faster",
  why: "hint",
  hint: "hint",
  "give-up": "review",
  again: "retry",
};

export function PuzzleScreen({ trainer }: { trainer: Trainer }) {
  const driver = useDriver(() => trainer, saveEffect);
  const state = driver.state.value;
  const surface = useSurface("train", driver);
  const { region, buttons, isAsking } = state;
  useLayoutEffect(() => {
    if (!region) return;
    surface.hold((camera) => camera.focusOn(region, state.isPart));
    surface.setCursor({ row: (region[0] + region[2]) >> 1, column: (region[1] + region[3]) >> 1 });
    surface.focus();
  }, [surface, state.puzzle]);
  useCloseUp(surface, true, state.board.explained);
  const bookmark = useBookmark("train");
  useLayoutEffect(() => {
    const place = trainer.bookmark();
    bookmark.save(place && [...place]);
    const url = address(`/train/${trainer.name()}`);
    if (isOnShow() && url !== location.href) amendEntry({}, url);
  }, [state]);
  useEffect(() => {
    if (state.nextTickMs === undefined) return;
    const timer = setTimeout(
      () => driver.act((controller, now) => controller.tick(now)),
      state.nextTickMs + 1,
    );
    return () => clearTimeout(timer);
  }, [state]);

  const leave = () => navigate("/train");
  const answer = ({ row, column }: Place) =>
    driver.act((controller, now) => controller.answer(row, column, now));
  const flag = ({ row, column }: Place) => driver.act((controller, now) => controller.flag(row, column, now));
  const previewFlag = (place?: Place) => driver.act((controller, now) => controller.previewFlag(place, now));
  /** Presses the first of these buttons that there is. */
  const press = (...names: (ButtonName | undefined)[]) => {
    const name = names.find((name) => buttons.some(([there]) => there === name));
    if (name) driver.act((controller, now) => controller.press(name, now));
  };
  // The main button goes under the thumb.
  const [main, others] = isAsking ? [undefined, buttons] : [buttons[0], buttons.slice(1)];
  // A hint that has been taken keeps its place, or a second tap there would give the puzzle up.
  const offeredHint = useRef<unknown>(undefined);
  const hasHint = buttons.some(([name]) => name === "hint");
  if (hasHint) offeredHint.current = state.puzzle;
  const isHintUsed = isAsking && !hasHint && offeredHint.current === state.puzzle;
  const goOn = () => (main ? press(main[0]) : state.isOver && leave());
  useKeys(
    {
      "Space Enter": () => (isAsking ? surface.atCursor(answer) : goOn()),
      "f F": () => surface.atCursor(flag),
      t: () => press("hint", "give-up", "why", "continue"),
      a: () => press("give-up"),
      r: () => press("again"),
      "Backspace T": () => press("back"),
      n: () => press("next"),
      Escape: leave,
    },
    (key) => travel(surface, key),
  );

  const hasBoard = state.puzzle !== undefined;
  return (
    <main class={`stage puzzle ${hasBoard ? "" : "without-board"} ${state.isPart ? "is-part" : ""}`}>
      <Header title={t("train-title")} lead={<Caption parts={[state.title, state.status].filter(Boolean)} />}>
        {hasBoard && !state.isPart && <MineCounter board={state.board} />}
        {state.hasClock && <Clock timeMs={state.board.timeMs} />}
      </Header>
      <Board
        surface={surface}
        driver={driver}
        handlers={pickHandlers(surface, answer, flag, previewFlag)}
        scene={`${state.puzzle} ${isAsking}`}
      />
      <section class="panel tall">
        <Status scrolls>
          {state.headline && <b class={state.mood}>{state.headline}</b>}
          {state.pages.text && <Explanation spans={state.pages.text} />}
          {state.countdown && <b class="countdown">{state.countdown}</b>}
          {state.figures.length > 0 && <Figures class="rows" rows={state.figures} />}
          {state.isWaiting && !state.headline && !state.pages.text && <small>{t("thinking")}</small>}
          {storageTrouble.value && <small class="bad">{t(storageTrouble.value)}</small>}
        </Status>
      </section>
      <div class="tools">
        <Button
          class={main || !state.isOver ? "" : "thumb primary"}
          icon="report"
          label={t("train-title")}
          onClick={leave}
        />
        {isHintUsed && <Button icon="hint" label={t("button-hint")} disabled onClick={() => {}} />}
        {others.map(([name, label]) => (
          <Button key={name} icon={ICONS[name]} label={label} onClick={() => press(name)} />
        ))}
        {main && <Button class="thumb primary" icon={ICONS[main[0]]} label={main[1]} onClick={goOn} />}
      </div>
    </main>
  );
}
