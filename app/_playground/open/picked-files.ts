/** A file that the visitor has offered. Only the ones that are wanted get read. */
export interface PickedFile {
  /** From the folder that was picked, with that folder's own name; or the bare name of a file. A folder's ends in a slash. */
  path: string;
  file(): Promise<File>;
}

const SKIPPED_FOLDERS = new Set(['node_modules', '.git', '.venv', '__pycache__', 'worktrees']);
const MOST_ENTRIES = 20_000;

/** Stands for all that is in a folder. */
export function unenteredFolder(path: string): PickedFile {
  return { path, file: () => Promise.reject(new Error(`${path} is a folder.`)) };
}

export function chosenFiles(files: File[]): PickedFile[] {
  const picked = new Map<string, PickedFile>();
  for (const file of files) {
    const names = (file.webkitRelativePath || file.name).split('/');
    const skipped = names.slice(0, -1).findIndex((name, depth) => depth > 0 && SKIPPED_FOLDERS.has(name));
    const path = skipped < 0 ? names.join('/') : `${names.slice(0, skipped + 1).join('/')}/`;
    picked.set(path, skipped < 0 ? { path, file: async () => file } : unenteredFolder(path));
  }
  return [...picked.values()];
}

/** The browser hands a folder out in batches. */
async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  while (true) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}

/** Call it during the drop event, after which the browser empties `transfer`. */
export async function droppedFiles(transfer: DataTransfer): Promise<PickedFile[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return chosenFiles([...transfer.files]);
  const picked: PickedFile[] = [];
  for (const entry of entries) {
    if (entries.length > MOST_ENTRIES) {
      throw new Error(
        `This folder holds more than ${MOST_ENTRIES.toLocaleString('en')} files. Drop only its .claude folder.`,
      );
    }
    if (entry.isFile) {
      const file = () => new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      picked.push({ path: entry.fullPath.slice(1), file });
    } else if (SKIPPED_FOLDERS.has(entry.name)) {
      picked.push(unenteredFolder(`${entry.fullPath.slice(1)}/`));
    } else {
      entries.push(...(await childrenOf(entry as FileSystemDirectoryEntry)));
    }
  }
  return picked;
}

/** Keeps a BOM, which can change what the runtime makes of a file. */
export async function readText(file: File): Promise<string> {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(await file.arrayBuffer());
}
