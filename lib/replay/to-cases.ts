// Recorded steps as scenario cases: a whole session for `import`, and a single call for a change that is saved.
import type { PermissionMode } from '../protocol/names';
import { withPlaceholders } from '../scenario/suggest';
import type { Expectation, ScenarioCase, ScenarioStep } from '../scenario/types';
import { describeRecorded } from './changes';
import { portableStep } from './portable-step';
import type { Recorded } from './recorded';

const LONGEST_NAME = 60;
/** These would be refused for the state that their file is in today, before any hook. */
const FILE_BOUND = ['Edit', 'NotebookEdit'];
const SECRET =
  /\b(sk-[\w-]{20}|gh[opsu]_\w{20}|github_pat_\w{20}|AKIA[A-Z\d]{16}|xox[abps]-[\w-]{10}|eyJ[\w-]{20,}\.)|PRIVATE KEY-----|\bBearer [\w.~+/-]{16}|:\/\/[^\s/:@]+:[^\s/@$]+@|(password|secret|token|api_?key)\w{0,20}[\\"']{0,2} ?[=:] ?[\\"']{0,2}[\w+/-]{8}/i;

const ownMode = (mode?: PermissionMode) => (mode === 'default' ? undefined : mode);

/** A guess from well-known shapes, to tell where to look first. */
export const seemsToHoldSecret = (value: unknown): boolean => SECRET.test(JSON.stringify(value));

/** With `alone`, an edit becomes its PreToolUse event, which no file can refuse. */
export function stepCase(recorded: Recorded, expected: Expectation, alone: boolean): ScenarioCase {
  const expect = withPlaceholders(expected, recorded.folders);
  const about = { name: describeRecorded(recorded, LONGEST_NAME), permissionMode: ownMode(recorded.mode) };
  const step = portableStep(recorded);
  if ('prompt' in step)
    return { ...about, event: 'UserPromptSubmit', input: { prompt: step.prompt }, cwd: step.cwd, expect };
  if (!('tool' in step)) return { ...about, ...step, expect };
  const { tool, input, agent, cwd, answer } = step;
  const call =
    alone && FILE_BOUND.includes(tool)
      ? { event: 'PreToolUse' as const, input: { tool_name: tool, tool_input: input } }
      : { tool, input };
  const skills = recorded.skills.map((skill) => ({ tool: 'Skill', input: { skill } }));
  const last = { ...call, agent, cwd, answer, expect };
  return skills.length > 0 ? { ...about, steps: [...skills, last] } : { ...about, ...last };
}

function sessionCase(recorded: Recorded[]): ScenarioCase {
  let folder = '.';
  const steps = recorded.map((each): ScenarioStep => {
    const { cwd = '.', ...step } = portableStep(each);
    // A `cd` moves a scenario's session too, which the next step may have to undo.
    const moves = cwd !== folder;
    folder = 'tool' in step && /\b(cd|pushd|popd)\b/.test(String(step.input?.command)) ? '' : cwd;
    const { outcome, by = 'hook' } = each.past;
    const isHooksDoing = outcome !== 'unknown' && by === 'hook' && !('reply' in step);
    return { ...step, ...(moves && { cwd }), ...(isHooksDoing && { expect: { outcome } }) };
  });
  const named = recorded.find(({ step }) => 'prompt' in step) ?? (recorded[0] as Recorded);
  const name = describeRecorded(named, LONGEST_NAME).replace(/^prompt /, '');
  return { name, permissionMode: ownMode(named.mode), steps };
}

/** A case has one mode, so a session that changes its mode goes on in a further case. */
export function sessionCases(recorded: Recorded[]): ScenarioCase[] {
  const parts: Recorded[][] = [];
  for (const each of recorded) {
    const last = parts.at(-1)?.at(-1);
    const goesOn = last?.session === each.session && (last.mode ?? each.mode) === each.mode;
    if (goesOn) parts.at(-1)?.push(each);
    else parts.push([each]);
  }
  return parts.map(sessionCase);
}
