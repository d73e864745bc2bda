import { Buffer } from 'buffer/index.js';
import path from 'path-browserify';
import { type DiskStat, diskError, type MemoryDisk } from '../memory-disk';
import { fileURLToPath } from './small-builtins';
import type { Unsupported } from './unsupported';

export interface FsOptions {
  disk: MemoryDisk;
  /** The folders whose content the sandbox knows. */
  known: string[];
  cwd(): string;
  closedDevices?: string[];
  readStdin?(): string;
  onOutput(fd: 1 | 2, text: string): void;
  unsupported: Unsupported;
}

type PathLike = string | URL | number;
type Data = string | Uint8Array;
type Options = { encoding?: string | null; flag?: string; mode?: number } & Partial<
  Record<'recursive' | 'force' | 'withFileTypes' | 'throwIfNoEntry', boolean>
>;

const DEVICES = ['/dev/stdin', '/dev/stdout', '/dev/stderr'];
const SYSTEM_FOLDERS = 'bin boot dev etc home lib opt proc root run sbin sys usr var'.split(' ');
const constants = Object.freeze({ F_OK: 0, R_OK: 4, W_OK: 2, X_OK: 1 });
const optionsOf = (given?: string | Options | null): Options =>
  typeof given === 'string' ? { encoding: given } : (given ?? {});

/** The everyday part of `node:fs`, by each function's name without `Sync`. */
function createCalls({ disk, known, cwd, closedDevices, readStdin, onOutput, unsupported }: FsOptions) {
  function locate(file: PathLike): string {
    if (typeof file === 'number') return DEVICES[file] ?? unsupported(`The file descriptor ${file}`);
    if (closedDevices?.includes(String(file))) throw diskError('ENXIO', 'open', String(file));
    return path.resolve(cwd(), file instanceof URL ? fileURLToPath(file) : file);
  }

  /** Nobody can tell what the user's machine holds or allows in other folders. */
  function locateKnown(file: PathLike, doing: string): string {
    const absolute = locate(file);
    const isKnown = known.some((folder) => `${absolute}/`.startsWith(`${folder}/`));
    return isKnown ? absolute : unsupported(`${doing} \`${absolute}\`, outside the project, the home folder and /tmp,`);
  }

  /** Only the system's folders are unknown. The others are empty, so that a search upward from the project ends. */
  function look(file: PathLike): DiskStat | undefined {
    const absolute = locate(file);
    const isMachines = SYSTEM_FOLDERS.includes(absolute.split('/')[1] ?? '');
    return disk.stat(isMachines ? locateKnown(absolute, 'Looking for') : absolute);
  }

  function existing(file: PathLike, syscall: string): DiskStat {
    const found = look(file);
    if (!found) throw diskError('ENOENT', syscall, String(file));
    return found;
  }

  function readBytes(file: PathLike): Data {
    if (locate(file) === '/dev/null') return '';
    if (locate(file) === '/dev/stdin' && readStdin) return readStdin();
    return disk.readBytes(locateKnown(file, 'Reading'));
  }

  function writeFile(file: PathLike, data: Data, given?: string | Options): void {
    const { encoding, flag = 'w', mode } = optionsOf(given);
    if (typeof data !== 'string' && !(data instanceof Uint8Array)) {
      throw new TypeError('The "data" argument must be of type string or an instance of Buffer.');
    }
    const bytes = typeof data === 'string' ? Buffer.from(data, encoding ?? 'utf8') : Buffer.from(data);
    const fd = DEVICES.indexOf(locate(file));
    if (fd === 1 || fd === 2) onOutput(fd, bytes.toString());
    if (fd > 0 || locate(file) === '/dev/null') return;
    const absolute = locateKnown(file, 'Writing');
    const isNew = !disk.peek(absolute);
    if (flag.includes('x') && !isNew) throw diskError('EEXIST', 'open', String(file));
    if (flag.includes('a')) disk.append(absolute, bytes);
    else disk.write(absolute, bytes);
    if (isNew && mode !== undefined) disk.chmod(absolute, mode);
  }

  function stat(file: PathLike, options?: Options) {
    if (options?.throwIfNoEntry === false && !look(file)) return undefined;
    const found = existing(file, 'stat');
    const { kind, mode, mtimeMs } = found;
    const time = new Date(mtimeMs);
    const times = { mtimeMs, ctimeMs: mtimeMs, atimeMs: mtimeMs, birthtimeMs: mtimeMs };
    const dates = { mtime: time, ctime: time, atime: time, birthtime: time };
    return {
      get size() {
        return found.size;
      },
      mode: mode | (kind === 'file' ? 0o100000 : 0o40000),
      ...times,
      ...dates,
      ...kindTests(kind),
    };
  }

  function readdir(folder: PathLike, given?: string | Options) {
    const { recursive, withFileTypes } = optionsOf(given);
    const absolute = locateKnown(folder, 'Listing');
    const direct = disk.list(absolute);
    const names = recursive ? disk.listAll(absolute).map((file) => file.slice(absolute.length + 1)) : direct;
    if (!withFileTypes) return names;
    return names.map((name) => ({
      name: path.basename(name),
      parentPath: path.dirname(path.join(String(folder), name)),
      ...kindTests(existing(path.join(absolute, name), 'scandir').kind),
    }));
  }

  function remove(file: PathLike, options?: Options): void {
    const absolute = locateKnown(file, 'Removing');
    if (options?.force && !disk.stat(absolute)) return;
    if (existing(file, 'lstat').kind === 'folder' && !options?.recursive) throw diskError('EISDIR', 'unlink', absolute);
    disk.remove(absolute, options);
  }

  return {
    readFile(file: PathLike, given?: string | Options) {
      const data = readBytes(file);
      const bytes = typeof data === 'string' ? Buffer.from(data) : Buffer.from(data);
      const { encoding } = optionsOf(given);
      return encoding ? bytes.toString(encoding) : bytes;
    },
    writeFile,
    appendFile: (file: PathLike, data: Data, given?: string | Options) =>
      writeFile(file, data, { flag: 'a', ...optionsOf(given) }),
    copyFile: (from: PathLike, to: PathLike) => writeFile(to, readBytes(from)),
    stat,
    lstat: stat,
    readdir,
    rm: remove,
    unlink: (file: PathLike) => remove(file),
    rmdir: (folder: PathLike, options?: Options) => disk.remove(locateKnown(folder, 'Removing'), options),
    mkdir: (folder: PathLike, options?: Options) => disk.mkdir(locateKnown(folder, 'Making'), optionsOf(options)),
    mkdtemp(prefix: string) {
      const folder = prefix + Math.random().toString(36).slice(2, 8);
      disk.mkdir(locateKnown(folder, 'Making'));
      return folder;
    },
    rename: (from: PathLike, to: PathLike) => disk.rename(locateKnown(from, 'Moving'), locateKnown(to, 'Writing')),
    chmod: (file: PathLike, mode: number | string) =>
      disk.chmod(locateKnown(file, 'Changing'), typeof mode === 'string' ? Number.parseInt(mode, 8) : mode),
    access(file: PathLike, wanted = 0) {
      const ownerMay = existing(file, 'access').mode >> 6;
      if ((ownerMay & wanted) !== wanted) throw diskError('EACCES', 'access', String(file));
    },
    realpath: (file: PathLike) => existing(file, 'lstat') && locate(file),
    readlink(file: PathLike): never {
      existing(file, 'readlink');
      throw diskError('EINVAL', 'readlink', String(file));
    },
    exists: (file: PathLike) => (typeof file === 'string' || file instanceof URL) && !!file && !!look(file),
  };
}

function kindTests(kind: DiskStat['kind']) {
  return { isFile: () => kind === 'file', isDirectory: () => kind === 'folder', isSymbolicLink: () => false };
}

type Call = (...args: unknown[]) => unknown;

/** The members of `node:fs`, in their synchronous and callback forms, and of `node:fs/promises`. */
export function createFs(options: FsOptions, defer: (work: () => void) => void) {
  const { exists, ...calls } = createCalls(options);
  const fs: Record<string, unknown> = {
    constants,
    existsSync: exists,
    writeSync(fd: number, data: Data) {
      calls.appendFile(fd, data);
      return Buffer.byteLength(data as string);
    },
  };
  const promises: Record<string, unknown> = { constants };
  for (const [name, call] of Object.entries(calls as Record<string, unknown>) as [string, Call][]) {
    const promised = async (...args: unknown[]) => call(...args);
    promises[name] = promised;
    fs[`${name}Sync`] = call;
    fs[name] = (...args: unknown[]) => {
      const callback = args.pop() as Call;
      promised(...args).then(
        (value) => defer(() => callback(null, value)),
        (error) => defer(() => callback(error)),
      );
    };
  }
  Object.assign(calls.realpath, { native: calls.realpath });
  return { fs, promises };
}
