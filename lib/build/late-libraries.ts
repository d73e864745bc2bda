import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';

/** Loaded when a job first uses one. See `lib/hosts/browser/worker/late-libraries.ts`. */
const LATE_LIBRARIES = ['unbash', 'yaml', 'js-yaml', 'jsonc-parser', 'ignore', 'buffer/index.js', 'object-inspect'];

/** Gives the worker a placeholder for each function of a late library, and adds the library to `found`. */
export function postponeLibraries(found: Set<string>): Plugin {
  return {
    name: 'postpone-libraries',
    setup(bundler) {
      const filter = new RegExp(`^(${LATE_LIBRARIES.join('|')})$`);
      bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: 'late' }));
      bundler.onLoad({ filter: /./, namespace: 'late' }, async ({ path }) => {
        found.add(path);
        return { contents: await placeholderModule(path), resolveDir: resolve('lib/hosts/browser/worker') };
      });
    },
  };
}

/** The source of a module that exports the libraries by name. */
export function librariesEntry(libraries: Set<string>): string {
  const exports = [...libraries].sort().map((name) => `export * as '${name}' from '${name}';`);
  return exports.join('\n');
}

// Reading a constant would go unnoticed, so plain ones are copied. Importing any other fails the build.
async function placeholderModule(library: string): Promise<string> {
  const exports: object = await import(library);
  const names = Object.entries(exports).flatMap(([name, value]) => (typeof value === 'function' ? [name] : []));
  const constants = Object.entries(exports).filter(([, value]) => isPlainConstant(value));
  return `
    import { placeholder, receiveLibraries } from './late-libraries';
    ${names.map((name, at) => `let $${at} = placeholder; export { $${at} as '${name}' };`).join('\n')}
    ${constants.map(([name, value], at) => `const c${at} = ${JSON.stringify(value)}; export { c${at} as '${name}' };`).join('\n')}
    receiveLibraries((libraries) => {
      ({ ${names.map((name, at) => `'${name}': $${at}`).join(', ')} } = libraries['${library}']);
    });`;
}

function isPlainConstant(value: unknown): boolean {
  const isPrimitive = (part: unknown) => typeof part === 'string' || typeof part === 'number';
  return isPrimitive(value) || (value?.constructor === Object && Object.values(value).every(isPrimitive));
}
