import { createCrypto } from './crypto';
import type { Lender, PackageBundle } from './lender';

const PLAIN_LINE = /^(?:export\s+)?([\w.-]+)\s*=\s*(?:"([^"\\]*)"|'([^']*)'|([^"'`#]*?))\s*(?:#.*)?$/;

/** dotenv's `config()`. Escapes and values of several lines are refused, where a guess could differ from the real one. */
function config({ env, readFile, refuse }: Lender, { path = '.env', override = false } = {}) {
  const lines = (readFile(path) ?? '').split('\n').map((line) => line.trim());
  const parsed: Record<string, string> = {};
  for (const [index, line] of lines.entries()) {
    if (line === '' || line.startsWith('#')) continue;
    const [, name = '', ...values] =
      PLAIN_LINE.exec(line) ?? refuse(`dotenv's reading of line ${index + 1} of \`${path}\``);
    parsed[name] = values.find((value) => value !== undefined) ?? '';
  }
  for (const [name, value] of Object.entries(parsed)) if (override || env()[name] === undefined) env()[name] = value;
  return { parsed };
}

export const modules: PackageBundle['modules'] = (lender) => ({
  crypto: () => createCrypto(lender),
  dotenv: () => lender.offer('dotenv', { config: (options?: object) => config(lender, options) }),
  'dotenv/config': () => config(lender),
});
