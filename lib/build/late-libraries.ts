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

// Constants get no placeholder, since reading one would go unnoticed. Importing one fails the build instead.
async function placeholderModule(library: string): Promise<string> {
  const exports: object = await import(library);
  const names = Object.entries(exports).flatMap(([name, value]) => (typeof value === 'function' ? [name] : []));
  return `
    import { placeholder, receiveLibraries } from './late-libraries';
    ${names.map((name, at) => `let $${at} = placeholder; export { $${at} as '${name}' };`).join('\n')}
    receiveLibraries((libraries) => {
      ({ ${names.map((name, at) => `'${name}': $${at}`).join(', ')} } = libraries['${library}']);
    });`;
}
