import jsTokens from 'js-tokens';
import { type Transform, transform } from 'sucrase';
import { outline } from '../../../shared/source-outline';
import { SourceError } from '../../../shared/stack';

/** Stack frames in users' files have this before their encoded absolute path. */
export const SOURCE_URL_PREFIX = 'hooklab:';

export interface StaticImport {
  specifier: string;
  /** The named imports that the module uses. */
  names: string[];
  line: number;
}

export interface CompiledModule {
  isEsm: boolean;
  /** It has a top-level `await`. */
  isAsync: boolean;
  imports: StaticImport[];
  /** Runs it with `scope`'s properties as its globals. Static imports call `$equire`, and `import` is `$mport`. */
  run(scope: object, thisValue: unknown): unknown;
}

const CACHE_SIZE = 200;
const cache = new Map<string, CompiledModule>();
// biome-ignore lint/security/noGlobalEval: Running users' code is what the sandbox is for.
const globalEval = globalThis.eval;

export function evaluateScript<T>(code: string): T {
  return globalEval(code);
}

/** Turns TypeScript or JavaScript into a function, with every line where it was. `name` is the file as traces name it. */
export function compile(text: string, file: string, name: string): CompiledModule {
  const key = `${file}\0${text}`;
  const compiled = cache.get(key) ?? compileAfresh(text.replace(/^\uFEFF/, '').replace(/^#!.*/, ''), file, name);
  if (cache.size >= CACHE_SIZE) cache.clear();
  cache.set(key, compiled);
  return compiled;
}

function compileAfresh(text: string, file: string, name: string): CompiledModule {
  const isEsm = /\.m[jt]s$/.test(file) || hasModuleSyntax(text, name);
  const transforms: Transform[] = /\.[cm]?ts$/.test(file) ? ['typescript'] : [];
  if (isEsm) transforms.push('imports');
  const plain = strip(text, transforms, name);
  const { code, imports } = isEsm ? takeImports(plain, name) : { code: plain, imports: [] };
  const wrap = (keyword: string): CompiledModule['run'] => {
    // The outer function has returned before the module runs, and so is in no stack of the user's.
    const inScope = evaluateScript<(scope: object) => () => unknown>(
      `(function () { with (arguments[0]) return (${keyword} () {${renameImportKeyword(code)}\n}) })` +
        `\n//# sourceURL=${SOURCE_URL_PREFIX}${encodeURIComponent(file).replace(/'/g, '%27')}`,
    );
    return (scope, thisValue) => inScope(scope).call(thisValue);
  };
  // Outside an async function, `await (x)` would compile as a call.
  const mayAwait = outline({ file: name, text: code }).some((piece) => piece.text === 'await');
  try {
    if (!mayAwait) return { isEsm, isAsync: false, imports, run: wrap('function') };
  } catch {
    // An `await` inside a top-level block needs the async form too.
  }
  try {
    return { isEsm, isAsync: true, imports, run: wrap('async function') };
  } catch (error) {
    throw new SourceError(`${error} in \`${name}\``, locateRedeclaration(error, text, name));
  }
}

function hasModuleSyntax(text: string, name: string): boolean {
  return outline({ file: name, text }).some((piece, at, top) => {
    const isKeyword = ['import', 'export'].includes(piece.text) && top[at - 1]?.text !== '.';
    return isKeyword && top[at + 1]?.text !== '(';
  });
}

function strip(text: string, transforms: Transform[], name: string): string {
  try {
    return transform(text, { transforms, disableESTransforms: true, preserveDynamicImport: true }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    const location = loc && { file: name, line: loc.line, column: loc.column };
    throw new SourceError(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`, location);
  }
}

/** Finds the `require` calls that Sucrase made of import statements, and tells them apart from the user's own. */
function takeImports(code: string, name: string): { code: string; imports: StaticImport[] } {
  const lines = code.split('\n');
  const imports = outline({ file: name, text: code }).flatMap((piece, at, top) => {
    const [argument, ...rest] = top[at + 1]?.inside ?? [];
    if (piece.text !== 'require' || !argument || rest.length > 0 || top[at + 2]?.text !== ';') return [];
    const alias = top[at - 3]?.text === 'var' ? top[at - 2]?.text : undefined;
    if (top[at - 1]?.text === '=' && !alias?.startsWith('_')) return [];
    const { line, column = 1 } = piece.location;
    const text = lines[line - 1] ?? '';
    lines[line - 1] = `${text.slice(0, column - 1)}$${text.slice(column)}`;
    return [{ specifier: argument.text, names: alias ? membersUsed(code, alias) : [], line }];
  });
  return { code: lines.join('\n'), imports };
}

function membersUsed(code: string, alias: string): string[] {
  const uses = code.matchAll(new RegExp(`(?<![\\w$.])${alias}\\.([\\w$]+)`, 'g'));
  return [...new Set([...uses].map((use) => use[1] ?? ''))];
}

/** `import.meta` and `import()` mean nothing useful in evaluated code. */
function renameImportKeyword(code: string): string {
  if (!/\bimport\s*[.(]/.test(code)) return code;
  const tokens = [...jsTokens(code)].map((token) => token.value);
  const nextTo = (at: number, step: number) => (tokens[at + step]?.trim() ? tokens[at + step] : tokens[at + 2 * step]);
  const isKeyword = (at: number) => nextTo(at, -1) !== '.' && ['.', '('].includes(nextTo(at, 1) ?? '');
  return tokens.map((token, at) => (token === 'import' && isKeyword(at) ? '$mport' : token)).join('');
}

/** Sucrase lets a name be declared twice, and the browser refuses it without saying where. */
function locateRedeclaration(error: unknown, text: string, file: string) {
  const identifier = /Identifier '(\w+)' has already been declared/.exec(String(error))?.[1];
  const declaration = new RegExp(`\\b(const|let|var|function|class)\\s+${identifier}\\b`);
  const index = identifier ? text.split('\n').findLastIndex((line) => declaration.test(line)) : -1;
  return index < 0 ? undefined : { file, line: index + 1 };
}
