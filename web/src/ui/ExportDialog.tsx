/** Saving a game in one of the community's formats. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { download } from "../files";
import { call } from "../solver/calls";
import { pairs, t } from "../words";
import { Dialog } from "./Dialog";

export function ExportDialog({ record, onClose }: { record: Uint8Array; onClose(): void }) {
  const formats = useSignal<[string, string][]>([]);
  const problem = useSignal("");
  useEffect(() => void call("exportFormats").then((flat) => (formats.value = pairs(flat ?? []))), []);
  const save = async (extension: string) => {
    const written = await call("writeFile", record, extension);
    if (written?.type === "file") download(written.name, written.bytes);
    problem.value =
      written?.type === "refused"
        ? t("file-problem", { file: `.${extension}`, problem: written.problem })
        : "";
  };
  return (
    <Dialog title={t("key-export")} onClose={onClose}>
      <ul class="list">
        {formats.value.map(([extension, purpose]) => (
          <li key={extension}>
            <button type="button" onClick={() => save(extension)}>
              <b class="lead">.{extension}</b>
              <span>{purpose}</span>
            </button>
          </li>
        ))}
      </ul>
      <small class={problem.value && "bad"} aria-live="polite">
        {problem.value || t("export-not-ranked")}
      </small>
    </Dialog>
  );
}
