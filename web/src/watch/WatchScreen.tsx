/** The automatic player at work, on the player's own kind of board. */
import { useEffect } from "preact/hooks";
import { Board, useSurface } from "../board/Board";
import { newSeed, useDriver } from "../driver";
import { Bot, type BotCommand } from "../generated/screens";
import { rulesForNextGame } from "../play/games";
import { Button } from "../ui/Button";
import { useKeys } from "../ui/keys";
import { Caption, Explanation, Header, MineCounter, Status } from "../ui/Screen";
import { t } from "../words";

export function WatchScreen() {
  const driver = useDriver(() => new Bot(rulesForNextGame(), newSeed()));
  const state = driver.state.value;
  const surface = useSurface("watch", driver);
  const command = (name: BotCommand) => () => driver.act((bot, now) => bot.command(name, now));
  useEffect(() => {
    if (state.nextTickMs === undefined) return;
    const timer = setTimeout(command("tick"), state.nextTickMs);
    return () => clearTimeout(timer);
  }, [state]);
  useKeys({
    "Space p": command("toggle-pause"),
    "ArrowRight l": command("step"),
    "+ =": command("faster"),
    "-": command("slower"),
    "n F2": command("skip"),
  });
  return (
    <main class="stage">
      <Header title={t("watch-title")} lead={<Caption parts={[state.title, state.score]} />}>
        <MineCounter board={state.board} />
      </Header>
      <Board surface={surface} driver={driver} />
      <section class="panel medium">
        <Status scrolls>
          {/* A screen reader cannot keep up with the bot unless it is paused. */}
          <div aria-live={state.isPaused ? "polite" : "off"}>
            <Explanation spans={state.text} />
          </div>
        </Status>
      </section>
      <div class="tools">
        <Button icon="slower" label={t("key-slower")} onClick={command("slower")} />
        <Button
          icon={state.isPaused ? "play" : "pause"}
          label={t(state.isPaused ? "key-play" : "key-pause")}
          onClick={command("toggle-pause")}
        />
        <Button icon="faster" label={t("key-faster")} onClick={command("faster")} />
        <Button icon="right" label={t("key-step")} onClick={command("step")} />
        <Button icon="retry" label={t("watch-skip")} onClick={command("skip")} />
      </div>
    </main>
  );
}
