// An SDK example's Python is `_python/ID.py`. It takes the place of the TypeScript files, and runs the same tests.
import { existsSync, readFileSync } from 'node:fs';
import type { Scenario } from '@/lib/scenario/types';

const MODULE = 'hooks.py';

const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Tests name callbacks under these two keys. */
function withPythonNames(key: string, value: unknown): unknown {
  return ['hooks', 'failures'].includes(key) && Array.isArray(value) ? value.map(snakeCase) : value;
}

export function pythonTwin(id: string, scenario: Scenario): Scenario | undefined {
  const path = `app/examples/_python/${id}.py`;
  if (!existsSync(path)) return undefined;
  const data = Object.entries(scenario.files ?? {}).filter(([name]) => !name.endsWith('.ts'));
  return {
    ...scenario,
    callbacks: MODULE,
    files: { [MODULE]: readFileSync(path, 'utf8'), ...Object.fromEntries(data) },
    cases: JSON.parse(JSON.stringify(scenario.cases), withPythonNames),
  };
}
