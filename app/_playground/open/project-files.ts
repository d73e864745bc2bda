import posix from 'path-browserify';
import { type PickedFile, readText } from './picked-files';

const MOST_FILES = 200;
/** The draft keeps their paths, the least deep first. */
const MOST_UNREAD = 3000;
const MOST_BYTES = 2 * 1024 * 1024;

const CONFIGURATION = [
  /^(~\/)?\.claude\/settings(\.local)?\.json$/,
  /^(~\/)?\.claude\/(hooks|scripts)\//,
  /^(~\/)?\.claude\/skills\/.+\/SKILL\.md$/,
  /^(~\/)?\.claude\/agents\/.+\.md$/,
];
const SCRIPT = /\.(sh|bash|py|jq|[cm]?[jt]s)$/;
/** What a guard keeps beside itself, such as a list of commands. */
const HOOK_DATA = /^(~\/)?\.claude\/[^/]+\.(txt|list|conf|json|ya?ml|toml)$/;
const STARTS_SCRIPTS = /(^|\/)(settings(\.local)?|hooks)\.json$/;

/** A test for the files that a file leads to. A guard names the secrets that it protects, so a mention is not enough. */
function mentionedIn(from: string, text: string): (path: string) => boolean {
  const stem = (path: string) => path.replace(SCRIPT, '');
  const specifiers = [...text.matchAll(/["'](\.\.?\/[^"'\n]+)["']/g)];
  const imported = new Set(specifiers.map(([, specifier = '']) => stem(posix.join(from, '..', specifier))));
  const top = from.endsWith('/hooks/hooks.json') ? posix.join(from, '../..') : from.startsWith('~/') ? '~' : '.';
  const fromTop = (path: string) => posix.relative(`/${top}`, `/${path}`);
  const isSibling = (path: string) =>
    posix.dirname(path) === posix.dirname(from) && text.includes(posix.basename(path));
  // It says whether a script is an ES module.
  const isManifest = (path: string) =>
    /\.[jt]s$/.test(from) &&
    posix.basename(path) === 'package.json' &&
    from.startsWith(path.slice(0, -'package.json'.length));
  const commands = STARTS_SCRIPTS.test(from) ? commandsIn(text) : '';
  return (path) => {
    if (SCRIPT.test(path)) return imported.has(stem(path)) || text.includes(fromTop(path)) || isSibling(path);
    if (HOOK_DATA.test(path)) return text.includes(posix.basename(path));
    const isProgram = posix.extname(path) === '' && commands.includes(`/${fromTop(path)}`);
    return isProgram || isManifest(path);
  };
}

/** The command lines of a settings file, without its permission rules, which name secrets. */
function commandsIn(text: string): string {
  return text.match(/"command"\s*:\s*"(?:[^"\\]|\\.)*"/g)?.join() ?? '';
}

/**
 * Reads the configuration, the `wanted` files and the scripts that these mention.
 * All else stays unread: whatever is opened may be shared, and a project holds secrets.
 */
export async function readProjectFiles(offered: PickedFile[], wanted: (path: string) => boolean) {
  const unread = new Set(offered.filter(({ path }) => !posix.basename(path).startsWith('.')));
  const queue: PickedFile[] = [];
  function enqueue(test: (path: string) => boolean) {
    for (const picked of unread) {
      if (!test(picked.path)) continue;
      unread.delete(picked);
      queue.push(picked);
    }
  }
  for (const pattern of CONFIGURATION) enqueue((path) => pattern.test(path));
  enqueue(wanted);

  const files: Record<string, string> = {};
  const leftOut: string[] = [];
  let bytes = 0;
  for (const picked of queue) {
    const file = await picked.file();
    const fits = bytes + file.size <= MOST_BYTES && Object.keys(files).length < MOST_FILES;
    const text = fits ? await readText(file) : undefined;
    if (text === undefined || text.includes('\0')) {
      leftOut.push(`${picked.path} (${fits ? 'not UTF-8 text' : `past the limit of ${MOST_FILES} files or 2 MB`})`);
      continue;
    }
    bytes += file.size;
    files[picked.path] = text;
    enqueue(mentionedIn(picked.path, text));
  }
  const depth = (path: string) => path.split('/').length;
  const others = offered.map(({ path }) => path).filter((path) => !Object.hasOwn(files, path));
  return { files, leftOut, unread: others.sort((a, b) => depth(a) - depth(b)).slice(0, MOST_UNREAD) };
}
