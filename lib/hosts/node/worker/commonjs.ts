// CommonJS goes through Node's own loader, whose cache is emptied between cases.
import { readFileSync } from 'node:fs';
import Module, { createRequire, isBuiltin } from 'node:module';
import { compileFunction } from 'node:vm';
import jsTokens from 'js-tokens';
import { isSdkEntry } from '../../shared/sdk-stub';
import { noteCode, rememberModule } from './built-ins';
import { compile } from './compile';
import { noteRunCode } from './line-counts';

/** What CommonJS gets from the case that is running. */
interface CaseModules {
  sdk(): object;
  import(specifier: string, parent: string): Promise<object>;
}

type Load = (specifier: string, ...rest: unknown[]) => unknown;
type Compilable = NodeJS.Module & { _compile(code: string, path: string, format: string): void };

const loader = Module as unknown as { _load: Load };
const { cache, extensions } = createRequire(import.meta.url);
let current: CaseModules;

export const inPackage = (path: string) => path.includes('/node_modules/');

const realLoad = loader._load;
loader._load = (specifier, ...rest) => {
  if (isSdkEntry(specifier)) return current.sdk();
  if (isBuiltin(specifier)) return rememberModule(realLoad(specifier, ...rest));
  noteCode(undefined);
  return realLoad(specifier, ...rest);
};

/** Left to Node, an `import` in the user's file would keep its state between cases, and reach the real SDK. */
function loadUsersFile(module: NodeJS.Module, path: string): void {
  const text = readFileSync(path, 'utf8').replace(/^\uFEFF/, '');
  const isPlain = /\.c?js$/.test(path) && parsesAsScript(path, text);
  const code = withModuleImport(isPlain ? text : compile({ path, file: path, text }, 'commonjs'));
  // The compiler puts its helpers on the first line.
  noteRunCode(path, { code, start: isPlain ? 0 : code.indexOf('\n') + 1, end: code.length });
  Object.assign(module, { import: (specifier: string) => current.import(specifier, path) });
  (module as Compilable)._compile(code, path, 'commonjs');
}

function withModuleImport(code: string): string {
  if (!/\bimport\s*\(/.test(code)) return code;
  const tokens = Array.from(jsTokens(code), (token) => token.value);
  return tokens.map((token, at) => (token === 'import' && isCall(tokens, at) ? 'module.import' : token)).join('');
}

function isCall(tokens: string[], at: number): boolean {
  return (
    tokens[at - 1] !== '.' &&
    tokens
      .slice(at + 1, at + 3)
      .join('')
      .trimStart()
      .startsWith('(')
  );
}

const loadScript = extensions['.js'];
extensions['.js'] = (module, path) => (inPackage(path) ? loadScript(module, path) : loadUsersFile(module, path));
for (const extension of ['.ts', '.cts', '.mts']) extensions[extension] = loadUsersFile;

export function resetCommonJs(modules: CaseModules): void {
  current = modules;
  // A native addon can be loaded only once in a process.
  for (const path of Object.keys(cache)) if (!path.endsWith('.node')) delete cache[path];
}

const MODULE_WORD = /\b(import|export|await)\b/;
const COMMONJS_EXPORT = /\bmodule\.exports\b|\bexports[.[,]/;

/** A file is judged by its text, as tsx and Bun do. One of the user's that exports nothing counts as an ES module. */
export function isCommonJs(path: string, text: string): boolean {
  if (/\.(cjs|cts|node)$/.test(path)) return true;
  if (/\.m[jt]s$/.test(path)) return false;
  return (inPackage(path) || COMMONJS_EXPORT.test(text)) && parsesAsScript(path, text);
}

function parsesAsScript(path: string, text: string): boolean {
  if (!MODULE_WORD.test(text)) return true;
  try {
    compileFunction(compile({ path, file: path, text }, 'module').replace(/^#!/, '//'));
    return true;
  } catch {
    return false;
  }
}
