/** The screen that the address names, and what lies around every screen. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { showAlert } from "./alerts";
import { openFile } from "./files";
import { current } from "./play/games";
import { PlayScreen } from "./play/PlayScreen";
import { route } from "./router";
import { Navigation } from "./ui/Navigation";
import { Page } from "./ui/Screen";
import { t } from "./words";

function Screen() {
  const others = useSignal<typeof import("./OtherScreen") | undefined>(undefined);
  const isPlaying = route.value?.screen === "play";
  useEffect(() => {
    import("./OtherScreen").then(
      (loaded) => (others.value = loaded),
      () => isPlaying || showAlert(t("load-failed")),
    );
  }, [isPlaying]);
  if (isPlaying) return current.value ? <PlayScreen game={current.value} /> : null;
  return others.value ? <others.value.OtherScreen /> : <Page title={t("app-name")}>{null}</Page>;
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
