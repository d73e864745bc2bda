import type { MemoryDisk } from '../../worker/memory-disk';
import type { Services } from './script';

interface Entry {
  key: string;
  replay(): unknown;
}

/**
 * `execSync` must wait, and a worker cannot. So the script is dropped at that call, the child runs, and the script
 * starts again. The journal answers what it asks the second time as it did the first, so nothing happens twice.
 */
export class Journal {
  private entries: Entry[] = [];
  private position = 0;

  constructor(private refuse: Services['refuse']) {}

  rewind(): void {
    this.position = 0;
  }

  /** The next entry, or undefined where the script has got further than before. */
  next(key: string): Entry | undefined {
    const entry = this.entries[this.position];
    if (!entry) return undefined;
    if (entry.key !== key)
      this.refuse('a synchronous child process beside names that are random or depend on the time');
    this.position++;
    return entry;
  }

  add(key: string, replay: () => unknown): void {
    this.position = this.entries.push({ key, replay });
  }

  once<T>(key: string, work: () => T): T {
    const known = this.next(key);
    if (known) return known.replay() as T;
    try {
      const value = work();
      this.add(key, () => value);
      return value;
    } catch (error) {
      this.add(key, () => {
        throw error;
      });
      throw error;
    }
  }
}

/** A disk whose every call goes through `around`. */
export function watchDisk(disk: MemoryDisk, around: (key: string, call: () => unknown) => unknown): MemoryDisk {
  return new Proxy(disk, {
    get:
      (target, method) =>
      (...args: unknown[]) =>
        around(`${String(method)} ${args[0]}`, () => Reflect.apply(Reflect.get(target, method), target, args)),
  });
}
