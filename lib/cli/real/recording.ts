// A disagreement as a scenario whose `expect` is what the runtime did, to attach to a bug report.
import type { StepTrace } from '../../engine/trace';
import type { Folders } from '../../protocol/placeholders';
import { ALWAYS_COMPARED, type Confirmation, keyOf } from '../../real/confirm';
import type { RealRun } from '../../real/read/run';
import { joinMessages } from '../../scenario/check-step';
import { bareStep, caseSetup, pick } from '../../scenario/jobs';
import { observed, withPlaceholders } from '../../scenario/suggest';
import type { Expectation, Scenario, ScenarioStep, Setup, TextExpectation } from '../../scenario/types';
import { writeScenario } from '../../scenario/write';
import type { Secrets } from '../../share/secrets';
import { writeText } from '../files';

/** Its files are not named as scenarios are, so a later run does not pick them up. */
export const RECORDINGS_FOLDER = 'hooklab-recordings';
const CALL_KEYS = ['outcome', 'asked', 'toolInput'];

/** The case's own pieces of text, each on the side where the runtime put it. */
function sorted({ includes = [], excludes = [] }: TextExpectation = {}, text: string): TextExpectation {
  const pieces = [...includes, ...excludes];
  return {
    includes: pieces.filter((piece) => text.includes(piece)),
    excludes: pieces.filter((piece) => !text.includes(piece)),
  };
}

function recordedStep(
  step: StepTrace,
  keys: string[],
  expected: Expectation | undefined,
  folders: Folders,
): ScenarioStep {
  const textOf = (key: 'model' | 'user') => sorted(expected?.[key], withPlaceholders(joinMessages(step[key]), folders));
  const files = Object.entries(step.files ?? {}).map(([path, text]) => [path, text ?? false]);
  const facts = {
    ...observed(step, folders),
    model: textOf('model'),
    user: textOf('user'),
    files: Object.fromEntries(files),
  };
  const bare = bareStep(step.step);
  const calls = 'batch' in bare && {
    batch: bare.batch.map((call, at) => ({ ...call, expect: pick(step.batch?.[at] ?? {}, CALL_KEYS) })),
  };
  return withPlaceholders({ ...bare, ...calls, expect: pick<Expectation>(facts, keys) }, folders) as ScenarioStep;
}

/** `setup` holds the project as `files`. */
export function recordingOf(
  { name, setup, expectations }: { name: string; setup: Setup; expectations: (Expectation | undefined)[] },
  { trace, doubts }: RealRun,
  { runtime, disagreements }: Confirmation,
): Scenario {
  const steps = trace.steps.map((step, index) => {
    const disputed = disagreements.filter((each) => each.step === index).map(keyOf);
    const keys = [...new Set([...ALWAYS_COMPARED, ...disputed])].filter((key) => !doubts[index]?.[key]);
    return recordedStep(step, keys, expectations[index], trace.folders);
  });
  return { version: 1, ...caseSetup(setup, {}), claudeVersion: runtime, cases: [{ name, steps }] };
}

export function saveRecording(file: string, recording: Scenario, secrets: Secrets): string {
  const heading = [
    `# Claude Code ${recording.claudeVersion} did what "expect" says, and Hooklab's simulation did not.`,
    '# Look through the files for secrets before you attach this to a bug report.',
  ];
  writeText(file, [...heading, writeScenario(secrets.hide(recording))].join('\n'));
  return file;
}
