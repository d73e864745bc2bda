import { type Step, stepName } from '../../engine/job';
import { expectsNothing } from '../../scenario/check';
import { planCases } from '../../scenario/jobs';
import { pastLimit } from '../../scenario/limits';
import { ScenarioError } from '../../scenario/read';
import type { Scenario, ScenarioCase } from '../../scenario/types';
import { decodeLink } from '../../share/link';
import { EXIT, UsageError } from '../errors';
import { readStdin, readText } from '../files';
import { type PayloadStep, readPayload } from '../payload';
import { defaultRoot } from '../project/root';
import { projectSetup } from '../project/setup';
import { fromTranscript, holdsTranscript } from '../replay/import-transcript';
import { assertNewScenario, saveScenario, whatItTakes } from '../replay/save';
import { count, type Line, print } from '../text';

const MAX_LOG_BYTES = 32 * 1024 * 1024;
const LONGEST_NAME = 70;
const LINK = /^(https?:\/\/|#|v\d+\.\d+\.)/;

function caseName(step: Step): string {
  const detail = Object.values(step.input ?? {}).find((value) => typeof value === 'string');
  const name = [stepName(step), detail?.replace('{{project}}/', '')].join(' ');
  return [...name.slice(0, 2 * LONGEST_NAME).replace(/\s+/g, ' ')].slice(0, LONGEST_NAME).join('').trim();
}

async function fromLink(link: string): Promise<Scenario> {
  const { scenario, step, before = [], permissionMode } = await decodeLink(link);
  // Without `files`, someone else's scenario would run on the project around it.
  const files = scenario.files ?? {};
  if (scenario.cases.length > 0) return { ...scenario, files };
  const steps = before.length > 0 ? { steps: [...before, step] } : step;
  return { ...scenario, files, cases: [{ name: caseName(step), permissionMode, ...steps }] };
}

function parseLine(line: string, root: string): PayloadStep | string {
  let payload: unknown;
  try {
    payload = JSON.parse(line);
  } catch {
    return 'This line is not valid JSON. A log has one payload a line, as `jq -c .` writes it.';
  }
  const limit = pastLimit(payload);
  return limit ? `This line ${limit}.` : readPayload(payload, root);
}

/** The payloads of one tool call become one case, and a case that repeats another is left out. */
function fromLog(text: string, name: string): Scenario {
  const root = defaultRoot('.');
  const calls = new Map<string | number, PayloadStep>();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim() === '') continue;
    const read = parseLine(line, root);
    if (typeof read === 'string') throw new ScenarioError(name, index + 1, read);
    const first = calls.get(read.callId ?? index);
    // The first input is the model's own: a later one may have been rewritten by a hook.
    calls.set(read.callId ?? index, first ? { ...first, step: { ...read.step, input: first.step.input } } : read);
  }
  if (calls.size === 0) throw new UsageError(`${name} holds no payload.`);
  const cases = new Map<string, ScenarioCase>();
  for (const { step, permissionMode, callId } of calls.values()) {
    const key = JSON.stringify(
      'tool' in step ? [step.tool, step.input, step.agent, permissionMode] : [step, permissionMode],
    );
    const known = cases.get(key);
    // A permission request has no call id, and adds nothing to its call.
    if (!known || (callId && !('response' in known || 'error' in known))) {
      cases.set(key, { name: caseName(step), permissionMode, ...step });
    }
  }
  return { version: 1, name: 'Recorded payloads', ...projectSetup(root, {}), cases: [...cases.values()] };
}

async function readSource(source: string, results?: boolean): Promise<{ scenario: Scenario; notes?: Line[] }> {
  if (LINK.test(source)) return { scenario: await fromLink(source) };
  const given = source === '-' ? { text: await readStdin(MAX_LOG_BYTES) } : { path: source };
  if (await holdsTranscript(given)) {
    const { scenario, notes } = await fromTranscript(given, results);
    return { scenario, notes: [...notes.map((note) => [note]), ...whatItTakes(scenario)] };
  }
  const text = (given.text ?? readText(source, MAX_LOG_BYTES)).replace(/^\uFEFF/, '');
  const isLink = LINK.test(text.trimStart());
  return { scenario: isLink ? await fromLink(text) : fromLog(text, source === '-' ? 'stdin' : source) };
}

function testCommand(scenario: Scenario, output: string): string {
  return `hooklab test ${output}${planCases(scenario).some(expectsNothing) ? ' --update' : ''}`;
}

function nextSteps(scenario: Scenario, output: string): Line[] {
  const files = Object.keys(scenario.files ?? {});
  const advice = scenario.files
    ? `It holds ${count(files.length, 'file')} of code and settings, which run with your rights. Read it first, then run:`
    : 'It quotes your prompts and tool calls, so read it before you commit it. To record what your hooks do now:';
  return [[advice], ['  ', ['cyan', testCommand(scenario, output)]]];
}

export async function importScenario(source: string, flags: { output: string; results?: boolean }): Promise<number> {
  const { output } = flags;
  assertNewScenario(output, '--output');
  const { scenario, notes } = await readSource(source, flags.results);
  saveScenario(scenario, output);
  const toRun: Line[] = [['To run it through all your hooks:'], ['  ', ['cyan', testCommand(scenario, output)]]];
  print([
    [`Wrote ${count(scenario.cases.length, 'case')} to ${output}. Nothing was run.`],
    ...(notes ? [...notes, ...toRun] : nextSteps(scenario, output)),
  ]);
  return EXIT.passed;
}
