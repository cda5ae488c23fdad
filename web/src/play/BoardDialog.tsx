/** Choosing the board and the rules of a new game. */
import { useSignal } from "@preact/signals";
import { type Choice, Link, resizeRules, rulesMenu } from "../generated/page";
import { today } from "../links";
import { navigate } from "../router";
import { isUprightPhone, saveRules } from "../settings";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choices, SizeFields } from "../ui/Fields";
import { t } from "../words";
import { rulesForNextGame } from "./games";

export function BoardDialog({ onStart, onClose }: { onStart(link: Link): void; onClose(): void }) {
  const rules = useSignal(rulesForNextGame());
  const menu = rulesMenu(rules.value);
  const options = (choices: Choice[]) =>
    choices.map((choice) => ({ ...choice, choose: () => (rules.value = choice.rules) }));
  const start = (event: Event) => {
    event.preventDefault();
    if (menu.problem) return;
    saveRules(rules.value);
    onClose();
    onStart(Link.random(rules.value));
  };
  const playDaily = () => {
    const level = menu.levels.find(({ chosen }) => chosen) ?? menu.levels[0];
    onClose();
    navigate(`daily=${today()}&level=${level?.keyword}`);
  };
  const upright = <Choices label={t("play-upright")} options={options(menu.upright)} />;
  return (
    <Dialog title={t("play-choose")} onClose={onClose}>
      <form onSubmit={start}>
        {isUprightPhone.value && upright}
        <Choices label={t("setting-level")} options={options(menu.levels)} />
        {!isUprightPhone.value && menu.upright.some(({ chosen }) => chosen) && upright}
        <SizeFields
          size={rules.value}
          problem={menu.problem}
          onChange={(size) => (rules.value = resizeRules(rules.value, { ...rules.value, ...size }))}
        />
        <Choices label={t("column-mode")} options={options(menu.modes)} note={menu.modeNote} />
        {menu.difficulties.length > 0 ? (
          <Choices
            label={t("setting-difficulty")}
            options={options(menu.difficulties)}
            note={menu.difficultyNote}
          />
        ) : (
          <Choices
            label={t("setting-first-click")}
            options={options(menu.firstClicks)}
            note={menu.firstClickNote}
          />
        )}
        <div class="actions pinned">
          <Button icon="calendar" label={t("key-daily")} onClick={playDaily} />
          <button type="submit" class="button primary" disabled={menu.problem !== undefined}>
            {t("play-start")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
