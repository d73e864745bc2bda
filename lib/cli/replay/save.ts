// Writes recorded steps to a scenario file, and says what of the transcript that takes along.
import { existsSync } from 'node:fs';
import { toolUses } from '../../engine/job';
import type { ChangeGroup } from '../../replay/changes';
import { seemsToHoldSecret, stepCase } from '../../replay/to-cases';
import { stepsOf } from '../../scenario/jobs';
import { readScenario } from '../../scenario/read';
import type { Expectation, Scenario, ScenarioCase } from '../../scenario/types';
import { writeScenario } from '../../scenario/write';
import { UsageError } from '../errors';
import { writeText } from '../files';
import { SCENARIO_NAME } from '../scenario-files';
import { count, type Line } from '../text';
import type { Found } from './findings';
import { onBranch } from './setup';

const MOST_NAMED = 5;

export function assertNewScenario(path: string, flag: string): void {
  if (!SCENARIO_NAME.test(path))
    throw new UsageError(`${path} would not be found as a scenario. End its name in .hooks.yaml.`);
  if (existsSync(path)) throw new UsageError(`${path} exists already. Choose another name with ${flag}.`);
}

export function saveScenario(scenario: Scenario, path: string): void {
  const text = /\.json$/i.test(path) ? `${JSON.stringify(scenario, null, 2)}\n` : writeScenario(scenario);
  // Refuses what could not be read back, such as a log that makes too large a file.
  readScenario(text, path);
  writeText(path, text, 'wx');
}

export function whatItTakes({ cases }: Scenario): Line[] {
  const steps = cases.flatMap(stepsOf);
  const prompts = steps.filter(
    (step) => 'prompt' in step || ('event' in step && step.event === 'UserPromptSubmit'),
  ).length;
  const replies = steps.filter((step) => 'reply' in step).length;
  const results = steps
    .flatMap(toolUses)
    .filter(({ response, error }) => response !== undefined || error !== undefined).length;
  const calls = steps.length - prompts - replies;
  const parts = [
    prompts && count(prompts, 'prompt'),
    replies && count(replies, "reply of Claude's", "replies of Claude's"),
    calls && `the whole input of ${count(calls, 'call')} (commands, paths, the text of writes and edits)`,
    results && count(results, 'result or error', 'results or errors'),
  ].filter((part) => typeof part === 'string');
  const suspects = cases.flatMap((each, index) =>
    stepsOf(each).flatMap((step, at) =>
      seemsToHoldSecret(step) ? `case ${index + 1}${'steps' in each ? ` step ${at + 1}` : ''}` : [],
    ),
  );
  const more = suspects.length > MOST_NAMED ? ` and ${suspects.length - MOST_NAMED} more` : '';
  const warning: Line = [
    ['yellow', `What looks like a secret is in ${suspects.slice(0, MOST_NAMED).join(', ')}${more}.`],
  ];
  return [
    [
      `It takes ${new Intl.ListFormat('en').format(parts)}. Nothing is masked, so read it before you commit or share it.`,
    ],
    ...(suspects.length > 0 ? [warning] : []),
  ];
}

function expectationOf({ change }: Found, side: 'was' | 'now'): Expectation {
  const { kind, toolInput, asked, input } = change;
  const isNow = side === 'now';
  // A call with no result is taken to have been wanted.
  const outcome = change[side] === 'unknown' ? 'proceeded' : (change[side] as Expectation['outcome']);
  switch (kind) {
    case 'asks':
      return isNow ? { outcome, asked } : { outcome, ...withoutQuestion(change) };
    case 'approved':
    case 'not-asked':
      return { outcome, asked: !isNow };
    case 'halts':
    case 'goes-on':
      return { outcome, halted: isNow === (kind === 'halts') };
    case 'rewritten':
    case 'not-rewritten':
      return { outcome, toolInput: (isNow && toolInput) || input };
    default:
      return { outcome };
  }
}

/** The mode may ask about the call in any case, so it is the hook's own answer that must go. */
function withoutQuestion({ by }: Found['change']): Expectation {
  return by?.kind === 'hook' ? { answers: { [by.name]: { decision: 'none' } } } : { asked: false };
}

/** The changes of the chosen groups, or of all, as cases. One that repeats another is left out. */
export function changeCases(
  found: Found[],
  groups: ChangeGroup[],
  side: 'was' | 'now',
  picked?: number[],
): ScenarioCase[] {
  const stray = picked?.find((number) => number > groups.length);
  if (stray)
    throw new UsageError(`--pick ${stray}: the report has ${count(groups.length, 'group')}. Nothing was saved.`);
  const chosen = new Set(groups.filter((_, index) => picked?.includes(index + 1) ?? true));
  const cases = found
    .filter(({ group }) => chosen.has(group))
    .map((each) => ({
      ...stepCase(each.recorded, expectationOf(each, side), !each.needsWholeCall),
      setup: onBranch(each.recorded.branch),
    }));
  return [...new Map(cases.map((each) => [JSON.stringify(each), each])).values()];
}
