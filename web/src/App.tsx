/** The screen that the address names, and what lies around every screen. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { showAlert } from "./alerts";
import { openFile } from "./files";
import { analyse, isPicture } from "./incoming";
import { OtherScreen } from "./OtherScreen";
import { current } from "./play/games";
import { PlayScreen } from "./play/PlayScreen";
import { route } from "./router";
import { call } from "./solver/calls";
import { Navigation } from "./ui/Navigation";
import { t } from "./words";

function Screen() {
  if (route.value?.screen !== "play") return <OtherScreen />;
  return current.value ? <PlayScreen game={current.value} /> : null;
}

/** One picture, replay, position or board is shown. A backup, a folder or many files are imported. */
async function openFiles(files: File[], entries: (FileSystemEntry | null)[] = []): Promise<void> {
  const [first] = files;
  if (!first) return;
  if (files.every(isPicture)) return analyse(first);
  if (files.length === 1 && !entries[0]?.isDirectory && !(await call("isBackup", first)))
    return openFile(first);
  const items = files.map((file, index) => (entries[index]?.isDirectory ? entries[index] : file));
  await import("./progress/picking").then(
    ({ importDropped }) => importDropped(items),
    () => showAlert(t("load-failed")),
  );
}

/** Opens a file that is dropped anywhere on the page, and a picture that is pasted. */
function DropTarget() {
  const isOver = useSignal(false);
  useEffect(() => {
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      isOver.value =
        event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null);
      if (event.type !== "drop") return;
      const items = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
      openFiles(
        [...event.dataTransfer.files],
        items.map((item) => item.webkitGetAsEntry()),
      );
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag);
    addEventListener("paste", (event) => {
      const picture = [...(event.clipboardData?.files ?? [])].find(isPicture);
      if (picture) analyse(picture);
    });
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
        multiple
        hidden
        onChange={({ currentTarget: input }) => {
          openFiles([...(input.files ?? [])]);
          input.value = "";
        }}
      />
    </>
  );
}
