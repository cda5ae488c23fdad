/** Getting the files to import from a picker or a drop. */
import type { Picked } from "../worker/protocol";
import { importPicked } from "./transfer";

function picked(file: File): Picked {
  const path = file.webkitRelativePath;
  return { file, path: path || file.name, isInFolder: !!path };
}

export function pickToImport(isFolder: boolean): void {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    multiple: true,
    hidden: true,
  });
  input.webkitdirectory = isFolder;
  input.oncancel = () => input.remove();
  input.onchange = () => {
    input.remove();
    if (input.files?.length) importPicked([...input.files].map(picked));
  };
  // iOS may collect an input that is not in the document before the player has chosen.
  document.body.append(input);
  input.click();
}

/** Files and folders, as a drop gives them. */
export function importDropped(items: (FileSystemEntry | File)[]): Promise<void> {
  return importPicked(Promise.all(items.map((item) => filesIn(item, false))).then((all) => all.flat()));
}

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

async function filesIn(item: FileSystemEntry | File, isInFolder: boolean): Promise<Picked[]> {
  if (item instanceof File) return [{ file: item, path: item.name, isInFolder }];
  if (isFolder(item)) {
    const [reader, found] = [item.createReader(), [] as Picked[]];
    const readMore = () => new Promise<FileSystemEntry[]>((done) => reader.readEntries(done, () => done([])));
    // Each call gives only some of the entries, a hundred in Chromium.
    for (let entries = await readMore(); entries.length > 0; entries = await readMore())
      for (const files of await Promise.all(entries.map((entry) => filesIn(entry, true))))
        for (const file of files) found.push(file);
    return found;
  }
  // A file that cannot be opened stands as an empty one, so that it is named among the refused.
  const empty = new File([], item.name);
  const file = isFile(item) ? await new Promise<File>((done) => item.file(done, () => done(empty))) : empty;
  return [{ file, path: item.fullPath.slice(1), isInFolder }];
}
