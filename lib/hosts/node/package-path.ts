import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A path inside Hooklab's own package, the same whether this code runs from source or from a bundle. */
export function packagePath(...parts: string[]): string {
  const manifest = createRequire(import.meta.url).resolve('hooklab/package.json');
  return join(dirname(manifest), ...parts);
}
