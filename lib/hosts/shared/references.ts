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

/** The files of a dotted name, with the `__init__.py` of each package on the way. */
function pythonFiles(module: string, folders: string[]): string[] {
  const parts = module.split('.').filter(Boolean);
  const paths = parts.map((_, count) => parts.slice(0, count + 1).join('/'));
  const names = paths.flatMap((path) => [`${path}.py`, `${path}/__init__.py`]);
  return folders.flatMap((folder) => names.map((name) => join(folder, name)));
}

/** Where scripts commonly point `sys.path`. A plugin that is itself a package is found from its parent. */
function pythonFolders(folders: string[]): string[] {
  return folders.flatMap((folder) => ['.', '..', 'lib', 'src', 'scripts'].map((step) => join(folder, step)));
}

function pythonImports(text: string, folder: string, others: string[]): string[] {
  const found = text.matchAll(/^[ \t]*(?:from +(\.*)([\w.]*) +)?import +(\([^)]*\)|[\w., ]+)/gm);
  const searched = [...new Set(pythonFolders([folder, ...others]))];
  return [...found].flatMap(([, dots, from = '', list = '']) => {
    const names = list.split(',').flatMap((entry) => /[\w.]+/.exec(entry)?.[0] ?? []);
    const folders = dots ? [join(folder, '../'.repeat(dots.length - 1))] : searched;
    return names.flatMap((name) => pythonFiles(`${from}.${name}`, folders));
  });
}

/** The files that `python -m NAME` on a shell line may start. */
export function pythonModulePaths(line: string, folders: string[]): string[] {
  const modules = [...line.matchAll(/\b(?:python[\d.]*|uv run)\b[^\n;|&]*? "?-m"? +"?([\w.]+)/g)];
  return modules.flatMap(([, name]) => pythonFiles(`${name}.__main__`, pythonFolders(folders)));
}

/** Absolute paths that a script's words may name, from its own folder, the one above, or one of `others`. */
export function namedPaths(path: string, text: string, others: string[]): string[] {
  const code = text.replace(/^\s*(#|\/\/).*$/gm, '');
  // As in `join(root, 'skills', 'a.md')`, `root / "skills" / "a.md"` and `"$ROOT"/a.md`.
  const joined = code.replace(/["']\s*[,/]\s*["']|["']\//g, '/');
  const words = new Set(joined.match(/(?<![\w./-])[\w./-]{3,200}/g)?.filter((word) => /[./]\w/.test(word)));
  const endings = [...words].flatMap((word) => {
    const parts = word.split('/');
    return parts.flatMap((_, start) => [parts[start] as string, parts.slice(start).join('/')]);
  });
  const folders = new Set([dirname(path), dirname(dirname(path)), ...others]);
  return [...new Set(endings)].flatMap((ending) => [...folders].map((folder) => join(folder, ending)));
}

/** Absolute paths that a script may import, source or start. Most do not exist. */
export function scriptPaths(path: string, text: string, root: string, plugins: string[] = []): string[] {
  const folder = dirname(path);
  const [firstLine = ''] = text.split('\n', 1);
  if (/\.[cm]?[jt]sx?$/.test(path) || /^#!.*\b(node|bun|tsx)\b/.test(firstLine)) return moduleImports(text, folder);
  if (path.endsWith('.py') || /^#!.*\b(python|uv)/.test(firstLine))
    return pythonImports(text, folder, [...plugins, root]);
  if (!isScript(path, text)) return [];
  // A guard also names the files that it protects, so a word counts only on a line that starts something.
  const starts = text
    .split('\n')
    .filter((line) => /(^|[\s;&|(])(source|\.|exec|bash|sh|node|python3?|-f)\s|^\s*"?[$.]\S*\//.test(line));
  const folders = [folder, ...plugins, root];
  const started = starts.flatMap((line) => [...commandPaths(line, folders), ...pythonModulePaths(line, folders)]);
  return started.filter((found) => isScript(found));
}
