import { extname } from 'node:path';
import { Script } from 'node:vm';
import { type Transform, transform } from 'sucrase';
import { SourceError } from '../../shared/stack';

export interface Source {
  path: string;
  /** As traces name it. */
  file: string;
  text: string;
}

const CACHE_SIZE = 500;
const cache = new Map<string, string>();

function syntaxOf(path: string): Transform[] {
  const extension = extname(path);
  return [
    ...(/^\.[cm]?tsx?$/.test(extension) ? ['typescript' as const] : []),
    ...(extension.endsWith('x') ? ['jsx' as const] : []),
  ];
}

function runSucrase({ file, text }: Source, transforms: Transform[]): string {
  try {
    const options = { transforms, disableESTransforms: true, preserveDynamicImport: true };
    return transform(text, { ...options, jsxRuntime: 'automatic', production: true }).code;
  } catch (thrown) {
    const { message, loc } = thrown as Error & { loc?: { line: number; column: number } };
    throw new SourceError(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`, { file, line: 1, ...loc });
  }
}

/** Removes types, with the imports that only they use. Every line stays where it was. */
export function compile(source: Source, format: 'module' | 'commonjs'): string {
  const syntax = syntaxOf(source.path);
  if (syntax.length === 0 && format === 'module') return source.text;
  const key = `${format} ${syntax} ${source.text}`;
  let code = cache.get(key);
  if (code === undefined) {
    code = runSucrase(source, format === 'commonjs' ? [...syntax, 'imports'] : syntax);
    if (cache.size >= CACHE_SIZE) cache.clear();
    cache.set(key, code);
  }
  return code;
}

/** V8 gives no line for a module that it refuses, but it does for the same code as a script. */
export function locateSyntaxError(source: Source, error: Error): SourceError {
  const script = runSucrase(source, [...syntaxOf(source.path), 'imports']).replace(/^#!/, '//');
  let line = 1;
  try {
    new Script(`async () => {${script.replaceAll('import.meta', 'importMeta')}\n}`, { filename: 'module' });
  } catch (thrown) {
    line = Number(/^module:(\d+)/.exec(String((thrown as Error).stack))?.[1] ?? 1);
  }
  return new SourceError(`${error.name}: ${error.message}`, { file: source.file, line });
}
