import posix from 'path-browserify';
import { type PickedFile, readText } from './picked-files';

const MOST_FILES = 200;
const MOST_BYTES = 2 * 1024 * 1024;

const CONFIGURATION = [
  /^\.claude\/settings(\.local)?\.json$/,
  /^\.claude\/(hooks|scripts)\//,
  /^\.claude\/skills\/.+\/SKILL\.md$/,
  /^\.claude\/agents\/.+\.md$/,
];
const SCRIPT = /\.(sh|bash|py|jq|[cm]?[jt]s)$/;

/** A test for the paths that a file mentions: from the top of the project or of its plugin, or as a relative import. */
function mentionedIn(from: string, text: string): (path: string) => boolean {
  const stem = (path: string) => path.replace(SCRIPT, '');
  const specifiers = [...text.matchAll(/["'](\.\.?\/[^"'\n]+)["']/g)];
  const imported = new Set(specifiers.map(([, specifier = '']) => stem(posix.join(from, '..', specifier))));
  const pluginRoot = from.endsWith('/hooks/hooks.json') ? posix.join(from, '../..') : '.';
  return (path) =>
    SCRIPT.test(path) && (imported.has(stem(path)) || text.includes(posix.relative(`/${pluginRoot}`, `/${path}`)));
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
  return { files, leftOut };
}
