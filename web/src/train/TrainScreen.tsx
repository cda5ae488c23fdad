/** The trainer: its menus, and the way into each activity. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { showAlert } from "../alerts";
import { Preview } from "../board/Preview";
import { newSeed } from "../driver";
import { type AttemptRow, Trainer } from "../generated/screens";
import type { Menu } from "../generated/worker";
import { today } from "../links";
import { asBytes, useBookmark } from "../place";
import { Training } from "../progress/Training";
import { isTouch } from "../settings";
import { call } from "../solver/calls";
import { flush } from "../store/journal";
import { attempts } from "../store/read";
import { palette } from "../themes/current";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Caption, Page } from "../ui/Screen";
import { type PlainKey, t } from "../words";
import { useCoach } from "./analyses";
import { Backlog, CoachScreen } from "./CoachScreen";
import { PuzzleScreen } from "./PuzzleScreen";
import "./train.css";

const MENUS = new Map<string, PlainKey>([
  ["", "train-title"],
  ["lessons", "train-lessons"],
  ["techniques", "train-techniques"],
]);

/** Records that cannot be read count as none, since training never depends on them. */
async function storedAttempts(): Promise<AttemptRow[]> {
  await flush();
  return attempts().catch(() => []);
}

function MenuScreen({ name }: { name: string }) {
  const menu = useSignal<Menu | undefined>(undefined);
  useEffect(() => {
    storedAttempts().then(async (rows) => (menu.value = await call("trainMenu", name, rows, today())));
  }, [name]);
  return (
    <Page title={t(MENUS.get(name) ?? "train-title")}>
      {menu.value && (
        <ul class="list card menu">
          {menu.value.items.map((item) => (
            <li key={item.name}>
              <a href={`#/train/${item.name}`} aria-current={item.name === menu.value?.next}>
                {item.picture.length > 0 && (
                  <Preview
                    rows={item.picture.map((row) => row.replaceAll("H", "#"))}
                    cell={14}
                    palette={palette.value}
                  />
                )}
                <Caption parts={[item.label, item.detail].filter(Boolean)} />
                <span class={item.isDone ? "done" : ""}>
                  <Icon name={item.isDone ? "done" : "right"} />
                </span>
              </a>
            </li>
          ))}
        </ul>
      )}
    </Page>
  );
}

function Activity({ name }: { name: string }) {
  const trainer = useSignal<Trainer | "unknown" | undefined>(undefined);
  const { saved } = useBookmark("train");
  useEffect(() => {
    Promise.all([storedAttempts(), name === "mistake" ? call("mistakes") : undefined]).then(
      ([rows, mistakes]) => {
        const setting = { unixMs: Date.now(), now: performance.now(), isTouch: isTouch.peek() };
        trainer.value =
          Trainer.start(name, rows, mistakes, today(), asBytes(saved), newSeed(), setting) ?? "unknown";
        if (trainer.value === "unknown") showAlert(t("train-unknown"));
      },
    );
  }, []);
  if (trainer.value === "unknown") return <MenuScreen name={name.startsWith("drill") ? "techniques" : ""} />;
  return trainer.value ? (
    <PuzzleScreen trainer={trainer.value} />
  ) : (
    <Page title={t("train-title")}>{null}</Page>
  );
}

/** The player's own mistakes, once every game has been analysed or the player will wait no longer. */
function Mistakes() {
  const isReady = useSignal(false);
  return isReady.value ? <Activity name="mistake" /> : <Analysing onReady={() => (isReady.value = true)} />;
}

function Analysing({ onReady }: { onReady(): void }) {
  const coached = useCoach({ all: true, targets: [] });
  useEffect(() => void (coached && !coached.progress && onReady()), [coached]);
  return (
    <Page title={t("train-mistakes")}>
      <Backlog progress={coached?.progress} />
      {coached?.progress && coached.report.source && (
        <Button icon="train" label={t("mistakes-start-now")} onClick={onReady} />
      )}
    </Page>
  );
}

export function TrainScreen({ name }: { name: string }) {
  if (MENUS.has(name)) return <MenuScreen name={name} />;
  if (name === "coach") return <CoachScreen />;
  if (name === "progress")
    return (
      <Page title={t("train-progress")}>
        <Training empty={t("train-no-progress")} />
      </Page>
    );
  return name === "mistake" ? <Mistakes /> : <Activity name={name} />;
}
