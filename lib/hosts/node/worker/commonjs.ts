// CommonJS goes through Node's own loader, whose cache is emptied between cases.
import { readFileSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { SDK_PACKAGE } from '../../shared/sdk-stub';
import { compile } from './compile';

type Load = (specifier: string, ...rest: unknown[]) => unknown;

const loader = Module as unknown as { _load: Load };
const { cache, extensions } = createRequire(import.meta.url);
let sdkExports: object | undefined;

const realLoad = loader._load;
loader._load = (specifier, ...rest) => (specifier === SDK_PACKAGE ? sdkExports : realLoad(specifier, ...rest));

for (const extension of ['.ts', '.cts']) {
  extensions[extension] = (module, path) => {
    const code = compile({ path, file: path, text: readFileSync(path, 'utf8') }, 'commonjs');
    (module as NodeJS.Module & { _compile(code: string, path: string): void })._compile(code, path);
  };
}

export function resetCommonJs(sdk: object): void {
  sdkExports = sdk;
  // A native addon can be loaded only once in a process.
  for (const path of Object.keys(cache)) if (!path.endsWith('.node')) delete cache[path];
}

const MODULE_WORD = /\b(import|export|await)\b/;
const COMMONJS_EXPORT = /\bmodule\.exports\b|\bexports[.[,]/;

/** A file is judged by its text, as tsx and Bun do. One of the user's that exports nothing counts as an ES module. */
export function isCommonJs(path: string, text: string, inPackage: boolean): boolean {
  if (/\.(cjs|cts|node)$/.test(path)) return true;
  if (/\.m[jt]s$/.test(path)) return false;
  return (inPackage || COMMONJS_EXPORT.test(text)) && parsesAsScript(path, text);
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
