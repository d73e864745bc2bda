// Finds the files that a command or a script needs, by reading it. Nothing is run.
import posix from 'path-browserify';

const { dirname, join } = posix;

const SCRIPT_EXTENSIONS = 'sh|bash|zsh|py|rb|pl|jq|awk|[cm]?[jt]sx?';
const SCRIPT_PATH = new RegExp(`\\.(${SCRIPT_EXTENSIONS})$`);
const MODULE_ENDINGS = ['', '.ts', '.js', '.mts', '.mjs', '.cjs', '/index.ts', '/index.js'];
/** A variable, a substitution or a placeholder that stands for a folder. */
const FOLDER_PREFIX = /^(?:\$\([^)]*\)|\$\{[^}]*\}|\$\w+|\{\{project\}\})\//;
const SHELL_WORD = /(?:\$\([^)\n]{0,200}\)|"[^"\n]*"|'[^'\n]*'|[^\s"';&|<>()])+/g;

export function isScript(path: string, text = ''): boolean {
  return SCRIPT_PATH.test(path) || text.startsWith('#!');
}

/** Paths that a shell line's words may name, from any of the folders given. */
export function commandPaths(line: string, folders: string[]): string[] {
  const words = (line.match(SHELL_WORD) ?? []).map((word) => word.replace(/["']/g, ''));
  const paths = words.flatMap((word) => [word, ...word.split(' ')]).map((word) => word.replace(FOLDER_PREFIX, ''));
  return paths.flatMap((path) => (path.startsWith('/') ? path : folders.map((folder) => join(folder, path))));
}

function moduleImports(text: string, folder: string): string[] {
  const found = text.matchAll(/\b(?:from|import|require)\s*\(?\s*['"](\.\.?\/[^'"\n]*)['"]/g);
  return [...found].flatMap(([, specifier = '']) => {
    const path = join(folder, specifier);
    return [...MODULE_ENDINGS.map((ending) => path + ending), path.replace(/\.([cm]?)js$/, '.$1ts')];
  });
}

function pythonImports(text: string, folder: string): string[] {
  const found = text.matchAll(/^[ \t]*(?:from +\.?([\w.]*) +)?import +([\w.]+)/gm);
  return [...found].flatMap(([, from, name = '']) => {
    const modules = from === undefined ? [name] : [from, `${from}.${name}`];
    const paths = modules.map((module) => join(folder, module.replaceAll('.', '/')));
    return paths.flatMap((path) => [`${path}.py`, `${path}/__init__.py`]);
  });
}

/** Absolute paths that a script may import, source or start. Most do not exist. */
export function scriptPaths(path: string, text: string, root: string): string[] {
  const folder = dirname(path);
  const [firstLine = ''] = text.split('\n', 1);
  if (/\.[cm]?[jt]sx?$/.test(path) || /^#!.*\b(node|bun|tsx)\b/.test(firstLine)) return moduleImports(text, folder);
  if (path.endsWith('.py') || /^#!.*\b(python|uv)/.test(firstLine)) return pythonImports(text, folder);
  if (!isScript(path, text)) return [];
  // A guard also names the files that it protects, so a word counts only on a line that starts something.
  const starts = text
    .split('\n')
    .filter((line) => /(^|[\s;&|(])(source|\.|exec|bash|sh|node|python3?|-f)\s|^\s*"?[$.]\S*\//.test(line));
  return starts.flatMap((line) => commandPaths(line, [folder, root])).filter((found) => isScript(found));
}
