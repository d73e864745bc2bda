import { SANDBOX_FOLDERS } from '@/lib/hosts/browser/folders';
import { SANDBOX_START } from '@/lib/hosts/browser/start';
import { withPlaceholders } from '@/lib/scenario/suggest';
import type { Scenario } from '@/lib/scenario/types';

/** It errs on the side of yes, since a date that no hook reads does no harm. */
const READS_THE_CLOCK = /\b(Date\w*|Temporal|date|datetime|time|calendar|now|strftime|EPOCH\w+)\b|%\([^)]*\)T/;
const SANDBOX_TOP = /(?<![\w.-])\\*\/workspace(?![\w-])/;

const codeOf = (scenario: Scenario) =>
  JSON.stringify(
    [scenario, ...scenario.cases].map(({ files, setup, managedSettings }) => [files, setup, managedSettings]),
  )
    // An escape would join the word after it.
    .replace(/\\[nt]/g, ' ');

export const readsTheClock = (scenario: Scenario) => READS_THE_CLOCK.test(codeOf(scenario));

/** The scenario with the sandbox's folders and date spelt out, so that it gives the same results on any machine and day. */
export function portable(scenario: Scenario): Scenario {
  const needsDate = scenario.cases.some(({ now }) => !now) && readsTheClock(scenario);
  const { cases, ...top } = withPlaceholders(scenario, SANDBOX_FOLDERS);
  return { ...top, ...(needsDate && { now: top.now ?? SANDBOX_START }), cases };
}

/** What still ties a scenario to the sandbox, such as its folder inside a regular expression. */
export function sandboxRemark(scenario: Scenario): string | undefined {
  const named = Object.entries(scenario.files ?? {})
    .filter(([, text]) => SANDBOX_TOP.test(JSON.stringify(text)))
    .map(([path]) => path);
  if (named.length === 0) return undefined;
  return `The folder /workspace exists only on this page, and ${named.join(', ')} ${named.length > 1 ? 'name' : 'names'} it. Use CLAUDE_PROJECT_DIR or the input’s cwd, or the hook will act differently on your machine.`;
}
