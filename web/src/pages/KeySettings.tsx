/** Changing the game's keys. */
import "./keys.css";
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { type KeyClash, Keys } from "../generated/page";
import { keymap } from "../keymap";
import { changeSettings } from "../settings";
import { Button } from "../ui/Button";
import { keyName } from "../ui/keys";
import { sentences, t } from "../words";

/** These are only held while another key is chosen. */
const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock"];

interface Listening {
  action: string;
  refused?: KeyClash & { key: string };
}

function prompt({ action, refused }: Listening): string {
  if (!refused) return t("keys-press", { action: t("keys-action", { action }) });
  return sentences(refused.canSwap ? [refused.problem, t("keys-swap")] : [refused.problem]);
}

export function KeySettings() {
  const listening = useSignal<Listening | undefined>(undefined);
  // Firefox would take the release of a Space that was chosen for a click on the button.
  const tookSpace = useRef(false);
  const stop = () => (listening.value = undefined);

  const take = (event: KeyboardEvent) => {
    const now = listening.value;
    const key = keyName(event);
    tookSpace.current = now !== undefined && key === "Space";
    if (!now || !key || key === "Tab" || MODIFIERS.includes(key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (key === "Escape") return void stop();
    const keys = new Keys(keymap.value.changed());
    const clash = keys.bind(now.action, key, now.refused?.key === key);
    listening.value = clash && { action: now.action, refused: { ...clash, key } };
    if (!clash) changeSettings({ keys: Object.fromEntries(keys.changed()) });
    keys.free();
  };

  return (
    <section class="card keys">
      <h2>{t("guide-keys-title")}</h2>
      <small>{t("keys-always")}</small>
      <div class="key-list">
        {keymap.value.all().map(([action, key]) => (
          <div key={action}>
            <button
              type="button"
              aria-pressed={listening.value?.action === action}
              onClick={({ currentTarget }) => {
                // Safari does not focus a button that is clicked.
                currentTarget.focus();
                listening.value = { action };
              }}
              onKeyDown={take}
              onKeyUp={(event) => tookSpace.current && event.preventDefault()}
              onBlur={stop}
            >
              <span>{t("keys-action", { action })}</span>
              <kbd>{key}</kbd>
            </button>
            {listening.value?.action === action && (
              <small role="alert" class={listening.value.refused ? "bad" : ""}>
                {prompt(listening.value)}
              </small>
            )}
          </div>
        ))}
      </div>
      <div class="actions">
        <Button
          icon="undo"
          label={t("keys-reset")}
          onClick={() => changeSettings({ keys: {} })}
          disabled={keymap.value.changed().length === 0}
        />
      </div>
    </section>
  );
}
