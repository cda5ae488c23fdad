/** The screen that the address names, and what lies around every screen. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { openedRecord, openFile } from "./files";
import { HelpScreen } from "./pages/HelpScreen";
import { SettingsScreen } from "./pages/SettingsScreen";
import { current } from "./play/games";
import { PlayScreen } from "./play/PlayScreen";
import { ProgressScreen } from "./progress/ProgressScreen";
import { ReviewLoader } from "./review/ReviewLoader";
import { route } from "./router";
import { StudyScreen } from "./study/StudyScreen";
import { TrainScreen } from "./train/TrainScreen";
import { Navigation } from "./ui/Navigation";
import { WatchScreen } from "./watch/WatchScreen";
import { t } from "./words";

function Screen() {
  const now = route.value;
  switch (now?.screen) {
    case "play":
      return current.value ? <PlayScreen game={current.value} /> : null;
    case "review":
      return <ReviewLoader id={now.id} opened={openedRecord.value} />;
    case "analyse":
    case "position":
      return <StudyScreen linked={"text" in now ? now : undefined} />;
    case "train":
      return <TrainScreen key={now.id} name={now.id ?? ""} />;
    case "watch":
      return <WatchScreen />;
    case "progress":
      return <ProgressScreen />;
    case "settings":
      return <SettingsScreen />;
    case "help":
      return <HelpScreen />;
    case undefined:
      return null;
  }
}

/** Opens a file that is dropped anywhere on the page. */
function DropTarget() {
  const isOver = useSignal(false);
  useEffect(() => {
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      isOver.value =
        event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null);
      const file = event.dataTransfer.files[0];
      if (event.type === "drop" && file) openFile(file);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag);
  }, []);
  return isOver.value ? <div class="drop-target">{t("file-drop")}</div> : null;
}

export function App() {
  return (
    <>
      <div class="rail">
        <Navigation />
      </div>
      <Screen />
      <DropTarget />
      <input
        id="file-picker"
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) openFile(file);
          input.value = "";
        }}
      />
    </>
  );
}
