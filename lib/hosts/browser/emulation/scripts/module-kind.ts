import { dirname } from 'path-browserify';
import { transform } from 'sucrase';
import type { MemoryDisk } from '../../worker/memory-disk';
import type { Script, Services } from './script';

const AsyncFunction = (async () => {}).constructor;

/** The `type` in the nearest package.json. */
function packageType(disk: MemoryDisk, folder: string): string | undefined {
  const file = `${folder}/package.json`;
  if (disk.stat(file)?.kind === 'file') return /"type"\s*:\s*"(module|commonjs)"/.exec(disk.read(file))?.[1];
  return folder === '/' ? undefined : packageType(disk, dirname(folder));
}

function compiles(build: () => unknown): boolean {
  try {
    build();
    return true;
  } catch {
    return false;
  }
}

function awaitsAtTopLevel(text: string): boolean {
  const asFunction = (kind: typeof AsyncFunction) => () => {
    const { code } = transform(text.replace(/^\uFEFF?#!.*/, ''), { transforms: ['typescript', 'imports'] });
    return kind(code.replaceAll('import.meta', 'meta'));
  };
  return /\bawait\b/.test(text) && !compiles(asFunction(Function)) && compiles(asFunction(AsyncFunction));
}

/**
 * The sandbox's loader takes either kind of module anywhere, where `node` and `tsx` go by the file's ending and by
 * package.json. Answers with the error that stops the script from starting, or else with text to put at its end.
 */
export function checkModuleKind(
  disk: MemoryDisk,
  script: Script,
  refuse: Services['refuse'],
): { error?: string; epilogue?: string } {
  const { flavour, path } = script;
  if (flavour === 'bun' || script.text !== undefined) return {};
  const text = disk.read(path);
  const byEnding = { c: 'commonjs', m: 'module' }[/\.([cm])[jt]s$/.exec(path)?.[1] ?? ''];
  const type = byEnding ?? packageType(disk, dirname(path));
  if (type === 'module') {
    const usesCommonJs =
      /(?<![.\w])(require\s*[.(]|__dirname\b|__filename\b)/.test(text) && !/createRequire|fileURLToPath/.test(text);
    if (flavour === 'tsx' && usesCommonJs) refuse("`tsx`'s handling of `require` or `__dirname` in an ES module");
    return { epilogue: '\n;export {};' };
  }
  if (flavour === 'node' && !type) return {};
  if (awaitsAtTopLevel(text))
    return {
      error: 'Top-level await needs an ES module: a file ending in .mts or .mjs, or "type": "module" in package.json',
    };
  const imports = flavour === 'node' && !compiles(() => Function(text.replace(/^\uFEFF?#!.*/, '')));
  return imports ? { error: `SyntaxError: ${path} is not valid CommonJS` } : {};
}
