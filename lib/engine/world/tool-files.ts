import posix from 'path-browserify';
import type { Host } from '../host';

/**
 * The files as simulated tools know them. Only throw-away folders are really read and written: nothing may change on
 * the user's disk, and a simulated Read must not copy a real secret into a trace.
 */
export class ToolFiles {
  /** What tools wrote elsewhere. Hooks cannot see it. */
  readonly unwritten = new Map<string, string>();
  /** Files that the scenario never gave, but that a call took to exist. Their text is partly made up. */
  readonly madeUp = new Set<string>();
  /** The commands that count as having run. None of them really did. */
  readonly commands: string[] = [];
  readonly #seen = new Map<string, string>();

  constructor(private readonly host: Host) {}

  read(path: string): string | undefined {
    return this.host.isThrowAway(path) ? this.host.files.read(path) : this.unwritten.get(path);
  }

  kind(path: string): 'file' | 'folder' | undefined {
    if (this.host.isThrowAway(path)) return this.host.files.kind(path);
    return this.unwritten.has(path) ? 'file' : undefined;
  }

  /** One of the folders on the way to this path is a file. */
  liesInFile(path: string): boolean {
    const folder = posix.dirname(path);
    if (this.unwritten.size === 0 && !this.host.isThrowAway(path)) return false;
    const kind = this.kind(folder);
    return kind ? kind === 'file' : folder !== path && this.liesInFile(folder);
  }

  write(path: string, text: string): void {
    if (this.host.isThrowAway(path)) this.host.writeFile(path, text);
    else this.unwritten.set(path, text);
  }

  /** The file's text when this agent last read or wrote it. */
  seen(path: string, agent = ''): string | undefined {
    return this.#seen.get(`${agent}\0${path}`);
  }

  markSeen(path: string, agent = ''): void {
    const text = this.read(path);
    if (text !== undefined) this.#seen.set(`${agent}\0${path}`, text);
  }
}
