import { absolutePath } from '@/lib/config/paths';
import type { ProjectFiles } from '@/lib/config/types';
import { SANDBOX_FOLDERS as folders } from '@/lib/hosts/browser/folders';
import { type PickedFile, readText } from './picked-files';

/** The picked files at the paths that they will have in the sandbox. */
export class OfferedFiles {
  readonly byPath = new Map<string, PickedFile>();
  readonly #names = new Map<string, Set<string>>();

  constructor(offered: PickedFile[]) {
    for (const picked of offered) {
      const absolute = absolutePath(picked.path, folders);
      if (picked.path.endsWith('/')) this.#namesIn(absolute);
      else this.byPath.set(absolute, picked);
      for (let path = absolute; path !== ''; path = path.slice(0, path.lastIndexOf('/'))) {
        const cut = path.lastIndexOf('/');
        this.#namesIn(path.slice(0, cut)).add(path.slice(cut + 1));
      }
    }
  }

  /**
   * Runs code that reads files at once, which a browser cannot. It runs again until it has had all that it asks for.
   * `read` gives a file's text, or undefined for one that stays unread.
   */
  async serve<T>(
    work: (files: ProjectFiles) => T,
    read: (picked: PickedFile) => Promise<string | undefined> = async (picked) => readText(await picked.file()),
  ): Promise<T> {
    const texts = new Map<string, string | undefined>();
    while (true) {
      const asked = new Map<string, PickedFile>();
      const result = work({
        ...folders,
        kind: (path) => (this.byPath.has(path) ? 'file' : this.#names.has(path) ? 'folder' : undefined),
        list: (path) => [...(this.#names.get(path) ?? [])].sort(),
        read: (path) => {
          const picked = this.byPath.get(path);
          if (picked && !texts.has(path)) asked.set(path, picked);
          return texts.get(path);
        },
      });
      if (asked.size === 0) return result;
      for (const [path, picked] of asked) texts.set(path, await read(picked));
    }
  }

  #namesIn(folder: string): Set<string> {
    const names = this.#names.get(folder) ?? new Set();
    this.#names.set(folder, names);
    return names;
  }
}
