import type { FileContent, IFileSystem } from 'just-bash/browser';
import { resolve } from 'path-browserify';
import type { Files } from '../files';
import { asByteString } from '../locale';

/** Just-bash looks here for a program before it uses its own. */
const PROGRAM_FOLDER = /^(\/usr)?\/bin(\/|$)/;

function isBinary(options: unknown): boolean {
  return (Object(options).encoding ?? options) === 'binary';
}

function toBytes(content: FileContent, options: unknown): string | Uint8Array {
  return isBinary(options) && typeof content === 'string'
    ? Uint8Array.from(content, (byte) => byte.charCodeAt(0))
    : content;
}

/** The sandbox's disk for just-bash. Its programs catch what is thrown, so a refusal also goes to `onRefusal`. */
export function asFileSystem(
  files: Files,
  devices: Record<string, string>,
  onRefusal: (failure: unknown) => void,
): IFileSystem {
  const { disk } = files;
  const guarded =
    <Args extends unknown[], Result>(work: (...args: Args) => Result) =>
    async (...args: Args) => {
      try {
        return work(...args);
      } catch (thrown) {
        if (!('code' in Object(thrown))) onRefusal(thrown);
        throw thrown;
      }
    };
  const exists = (path: string) => path in devices || (!PROGRAM_FOLDER.test(path) && files.stat(path) !== undefined);
  const read = (path: string) => devices[path] ?? files.read(path);
  const stat = guarded((path: string) => {
    const entry = path in devices ? files.stat('/dev/null') : files.stat(path);
    if (!entry) throw Object.assign(new Error(`ENOENT: no such file or directory, stat '${path}'`), { code: 'ENOENT' });
    const { kind, mode, mtimeMs } = entry;
    return {
      isFile: kind === 'file',
      isDirectory: kind === 'folder',
      isSymbolicLink: false,
      mode,
      get size() {
        return entry.size;
      },
      mtime: new Date(mtimeMs),
      identity: path,
    };
  });
  const copy = (from: string, to: string) => {
    const entry = files.stat(from);
    if (entry?.kind === 'folder') disk.mkdir(files.known(to), { recursive: true });
    else disk.write(files.known(to), files.read(from));
    if (entry) disk.chmod(to, entry.mode);
    for (const name of entry?.kind === 'folder' ? disk.list(from) : []) copy(`${from}/${name}`, `${to}/${name}`);
  };
  const noLinks = () => Promise.reject(new Error('links are not supported'));

  return {
    stat,
    lstat: stat,
    exists: guarded(exists),
    // Just-bash holds what comes through a descriptor as one character a byte.
    readFile: guarded((path, options) =>
      path in devices || isBinary(options) ? asByteString(read(path)) : read(path),
    ),
    readFileBuffer: guarded((path) => new TextEncoder().encode(read(path))),
    readdir: guarded((path) => files.list(path)),
    writeFile: guarded((path, content, options) => disk.write(files.known(path), toBytes(content, options))),
    appendFile: guarded((path, content, options) => disk.append(files.known(path), toBytes(content, options))),
    mkdir: guarded((path, options) => disk.mkdir(files.known(path), options)),
    createExclusive: guarded((path, { mode, directory }) => {
      if (directory || disk.stat(path)) disk.mkdir(files.known(path));
      else disk.write(files.known(path), '');
      disk.chmod(path, mode);
    }),
    rm: guarded((path, options) =>
      options?.force && !files.stat(path) ? undefined : disk.remove(files.known(path), options),
    ),
    cp: guarded(copy),
    mv: guarded((from, to) => disk.rename(files.known(from), files.known(to))),
    chmod: guarded((path, mode) => disk.chmod(files.known(path), mode)),
    utimes: guarded((path) => (files.stat(path)?.kind === 'file' ? disk.append(path, '') : undefined)),
    realpath: async (path) => (await stat(path)) && path,
    resolvePath: resolve,
    getAllPaths: () => disk.below('/'),
    symlink: noLinks,
    link: noLinks,
    readlink: noLinks,
  };
}
