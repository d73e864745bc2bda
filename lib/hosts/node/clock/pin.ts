import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { ProjectFiles } from '../../../config/types';
import { type CaseTrace, startedRuns } from '../../../engine/trace';
import { addWarning } from '../../shared/warnings';
import { dateProgram, sleepProgram } from './date-program';
import { nodePreload, perlPreload, pythonPreload } from './preloads';
import { realClocksOf } from './real-clocks';

/** Makes the programs that hooks start see a job's `now`. */
export class Pin {
  readonly epochMs: number;

  /** Makes `folder`. */
  constructor(
    now: string,
    private readonly folder: string,
  ) {
    this.epochMs = Date.parse(now);
    const slept = join(folder, 'slept');
    const files = {
      'bin/date': dateProgram(this.epochMs, slept),
      'bin/sleep': sleepProgram(slept),
      'now.cjs': nodePreload(this.epochMs),
      'python/sitecustomize.py': pythonPreload(this.epochMs),
      'HooklabNow.pm': perlPreload(this.epochMs),
    };
    for (const name of ['bin', 'python']) mkdirSync(join(folder, name), { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text, { mode: 0o755 });
  }

  /** Doing so twice changes nothing more. */
  applyTo(env: Record<string, string>): Record<string, string> {
    const seconds = Math.floor(this.epochMs / 1000);
    const inFront = (name: string, part: string, separator: string) => {
      const present = env[name];
      return { [name]: present?.includes(part) ? present : [part, present].filter(Boolean).join(separator) };
    };
    return {
      // The same moment must be the same day on every machine.
      TZ: 'UTC',
      GIT_AUTHOR_DATE: `@${seconds} +0000`,
      GIT_COMMITTER_DATE: `@${seconds} +0000`,
      // What git takes for the present in `--since` and in "2 days ago".
      GIT_TEST_DATE_NOW: String(seconds),
      ...env,
      ...inFront('PATH', join(this.folder, 'bin'), delimiter),
      ...inFront('NODE_OPTIONS', `--require ${JSON.stringify(join(this.folder, 'now.cjs'))}`, ' '),
      ...inFront('PYTHONPATH', join(this.folder, 'python'), delimiter),
      ...inFront('PERL5LIB', this.folder, delimiter),
      ...inFront('PERL5OPT', '-MHooklabNow', ' '),
    };
  }

  addWarnings({ steps }: CaseTrace, files: ProjectFiles): void {
    for (const step of steps) {
      for (const { hook, injected } of startedRuns(step)) {
        for (const clock of injected?.fault ? [] : realClocksOf(hook, files)) {
          addWarning(step, `\`now\` does not reach all of \`${hook.name}\`: ${clock}.`);
        }
      }
    }
  }
}
