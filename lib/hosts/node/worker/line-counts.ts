// Has V8 count what runs of the user's modules, in a case that asks for coverage.
import { writeFileSync } from 'node:fs';
import type { Session } from 'node:inspector';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { COVERAGE_VARIABLE, type CoverageFile, type RunCode } from '../v8-coverage';

const modules = new Map<string, RunCode>();
let session: Session | undefined;
let folder: string | undefined;

/** V8 counts only in code that it compiles after this. */
export function startCounting(): void {
  folder = process.env[COVERAGE_VARIABLE];
  if (!folder || session) return;
  const inspector: typeof import('node:inspector') = createRequire(import.meta.url)('node:inspector');
  session = new inspector.Session();
  session.connect();
  session.post('Profiler.enable');
  session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
}

export function noteRunCode(path: string, ran: RunCode): void {
  if (folder) modules.set(path, ran);
}

/** Writes down the counts since the last case. A session in the same thread answers at once. */
export function saveCounts(): void {
  if (!folder) return;
  session?.post('Profiler.takePreciseCoverage', (error, taken) => {
    const result = (error ? [] : taken.result).flatMap((script) => {
      const ran = modules.get(script.url.startsWith('file:') ? fileURLToPath(script.url) : script.url);
      return ran ? { ...script, ran } : [];
    });
    writeFileSync(`${folder}/callbacks.json`, JSON.stringify({ result } satisfies CoverageFile));
  });
  modules.clear();
  folder = undefined;
}
