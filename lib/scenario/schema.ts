import * as v from 'valibot';
import { FAULTS } from '../engine/job';
import { isObject } from '../protocol/json';
import { HOOK_EVENTS, PERMISSION_MODES, SURFACES } from '../protocol/names';
import { BYPASS_KINDS } from './bypass/kinds';
import { toRegExp } from './pattern';
import { filledText, flag, keys, listOf, mapOf, mustBe, oneOf, optional, text, wholeNumber } from './schema-parts';
import { HOOK_DECISIONS } from './types';

const LONGEST_TIMER_MS = 2 ** 31 - 1;

const anything = v.unknown();
const jsonObject = mapOf(anything);
const durationMessage = mustBe(`a number of milliseconds from 0 to ${LONGEST_TIMER_MS}`);
const milliseconds = v.pipe(
  v.number(durationMessage),
  v.minValue(0, durationMessage),
  v.maxValue(LONGEST_TIMER_MS, durationMessage),
);
const delayMs = optional(milliseconds, 'How long the answer takes, in milliseconds.');

const pattern = v.pipe(
  filledText,
  v.rawCheck(({ dataset, addIssue }) => {
    try {
      if (dataset.typed) toRegExp(dataset.value);
    } catch (error) {
      addIssue({ message: `cannot be read. ${(error as SyntaxError).message}.` });
    }
  }),
);

/** Unlike a plain union, this reports what is wrong inside the form that was meant. */
function mapOr<M extends v.GenericSchema, O extends v.GenericSchema>(map: M, other: O) {
  // JSON Schema generation asks without a value, and gets both forms.
  return v.lazy((input) => (isObject(input) ? map : input === undefined ? v.union([other, map]) : other));
}

export const mocksSchema = keys({
  http: optional(
    listOf(
      keys({
        url: filledText,
        status: optional(wholeNumber(200, 599), 'Default: 200.'),
        body: optional(anything, 'A body that is not text is sent as JSON.'),
        delayMs,
      }),
    ),
    "Replies to http hooks and to callbacks' fetch.",
  ),
  model: optional(
    listOf(keys({ when: text, reply: anything, delayMs })),
    'Verdicts of prompt and agent hooks whose prompt contains `when`.',
  ),
  mcp: optional(
    listOf(
      keys({ server: filledText, tool: filledText, reply: v.optional(anything), isError: v.optional(flag), delayMs }),
    ),
    'Replies to mcp_tool hooks.',
  ),
  programs: optional(
    listOf(
      keys({
        program: filledText,
        when: optional(text, 'Fits only calls whose arguments, joined by spaces, contain this text.'),
        stdout: v.optional(text),
        stderr: v.optional(text),
        exitCode: optional(wholeNumber(0, 255), 'Default: 0.'),
        delayMs,
      }),
    ),
    'Stand-ins for programs that hooks start, such as git. The first that fits a call answers it.',
  ),
});

const transcriptEntry = keys({
  role: oneOf(['user', 'assistant']),
  content: v.union([v.string(), v.array(jsonObject)], mustBe('text or a list of content blocks')),
});

const momentMessage = mustBe('a date such as "2026-03-01" or "2026-03-01T09:30:00Z"');
const moment = v.pipe(
  v.string(momentMessage),
  v.regex(/^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/, momentMessage),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed || dataset.issues) return;
    // `Date` rolls the 30th of February over into March.
    const day = dataset.value.slice(0, 10);
    if (Number.isNaN(Date.parse(dataset.value)) || !new Date(day).toISOString().startsWith(day))
      addIssue({ message: 'is not a date that exists.' });
  }),
);
const version = v.pipe(text, v.regex(/^\d+\.\d+\.\d+$/, mustBe('a version such as "2.1.240"')));

const setupEntries = {
  files: optional(jsonObject, 'Path to content: the whole of a throw-away project. `~/x` lands in the home folder.'),
  executable: optional(mapOf(flag), 'Which of `files` may be run. Default: those that start with #!.'),
  root: optional(filledText, 'The project on disk, relative to this file. Together with `files`, it needs `copy`.'),
  copy: optional(flag, 'Run in a throw-away copy of the project on disk, with `files` laid over it.'),
  setup: optional(listOf(filledText), 'Shell lines that prepare a throw-away project before the case.'),
  now: optional(moment, 'The date and time that hooks see. A date alone means midnight in UTC.'),
  surface: optional(oneOf(SURFACES), 'Where the session runs. Default: sdk.'),
  claudeVersion: optional(version, 'The version of Claude Code that the hooks are meant for.'),
  callbacks: optional(filledText, 'A module that exports `hooks` or `options`, or passes them to query().'),
  plugins: optional(listOf(filledText), 'Plugin folders in the project.'),
  managedSettings: optional(jsonObject, 'Policy settings.'),
  trusted: optional(flag, 'Whether the user has trusted the folder. Default: true.'),
  permissionMode: optional(oneOf(PERMISSION_MODES), 'The permission mode of the session.'),
  env: optional(mapOf(text), 'Extra environment variables for hooks.'),
  mocks: optional(mocksSchema, 'Answers for requests, models, MCP tools and programs.'),
  transcript: optional(listOf(transcriptEntry), 'The conversation that hooks find at transcript_path.'),
  serial: optional(flag, 'Run alone among the cases that share the project on disk.'),
  silence: optional(listOf(filledText), 'Ids of diagnoses that are not to be shown.'),
  acceptBypasses: optional(listOf(oneOf(BYPASS_KINDS)), 'Kinds of rewording that do not fail --bypasses.'),
};

const textExpectation = keys({
  includes: optional(listOf(filledText), 'Each must be in the text.'),
  excludes: optional(listOf(filledText), 'None may be in the text.'),
  matches: optional(listOf(pattern), 'Regular expressions, bare or as /pattern/flags, that must each match.'),
  notMatches: optional(listOf(pattern), 'Regular expressions of which none may match.'),
});

const requestExpectation = keys({
  url: filledText,
  method: v.optional(filledText),
  headers: v.optional(mapOf(text)),
  body: optional(mapOr(jsonObject, text), 'A piece of the text, or keys that the body holds as JSON.'),
});

const answerExpectation = keys({
  decision: optional(oneOf(HOOK_DECISIONS), 'deny stands for every kind of block, and none for no opinion.'),
  exitCode: v.optional(wholeNumber(0, 255)),
});

const fileExpectation = mapOr(
  textExpectation,
  v.union([v.boolean(), v.string()], mustBe('true, false, the whole text, or a map such as { includes: [a] }')),
);

const callExpectationEntries = {
  outcome: optional(oneOf(['proceeded', 'blocked', 'deferred']), 'What became of the thing that the event guards.'),
  asked: optional(flag, 'The user was asked for permission, or shown a form.'),
  toolInput: optional(jsonObject, 'Keys of the input that the tool ran with.'),
  toolOutput: optional(anything, "The tool's output after hooks replaced it; matched like toolInput."),
};

const expectation = keys({
  ...callExpectationEntries,
  halted: optional(flag, 'A hook ended the turn.'),
  hooks: optional(listOf(filledText), 'Exactly the hooks that were started, in any order.'),
  failures: optional(listOf(filledText), 'Exactly the hooks that threw, timed out or had their output discarded.'),
  answers: optional(mapOf(answerExpectation), "By a hook's name: what that hook itself said."),
  model: optional(textExpectation, 'The text that reaches the model.'),
  user: optional(textExpectation, 'The text that reaches the user.'),
  result: optional(jsonObject, 'What the event yields beside its outcome; matched like toolInput.'),
  calls: optional(listOf(filledText), 'Exactly the calls of stubbed programs, each as a piece of its command line.'),
  requests: optional(listOf(requestExpectation), 'Exactly the HTTP requests that were sent, in any order.'),
  files: optional(mapOf(fileExpectation), 'Path to true (exists), false (does not), its whole text, or what it holds.'),
});

const injection = keys({
  hook: filledText,
  fault: optional(oneOf(FAULTS), 'How the hook fails.'),
  durationMs: optional(milliseconds, 'How long the hook takes, which fixes the order of finishing.'),
});

const callEntries = {
  input: optional(jsonObject, "The tool's input, or fields laid over the event's canned payload."),
  answer: optional(oneOf(['allow', 'deny']), 'What the user says if asked. Default: allow.'),
  response: optional(anything, 'What the tool returns. Default: a canned response.'),
  error: optional(text, 'The text that the tool fails with.'),
};

const batchedCall = keys({
  tool: filledText,
  ...callEntries,
  expect: optional(keys(callExpectationEntries), 'What should come of this call.'),
});

const stepEntries = {
  tool: optional(filledText, 'A whole tool call, which is simulated and never carried out.'),
  event: optional(oneOf(HOOK_EVENTS), 'One event.'),
  prompt: optional(filledText, 'What the user types. It starts a turn.'),
  reply: optional(filledText, 'What Claude says before it tries to stop.'),
  batch: optional(listOf(batchedCall), 'Several tool calls in one message.'),
  ...callEntries,
  cwd: optional(filledText, 'The folder that the session is in from this step on, relative to the project.'),
  agent: optional(filledText, 'The type of the subagent in which the step happens.'),
  inject: optional(listOf(injection), 'Makes hooks fail, or take another time than they really do.'),
  callSkipped: optional(flag, 'Also call the callbacks that the runtime would skip. They decide nothing.'),
  expect: optional(expectation, 'Only the keys that are given are checked.'),
  notes: optional(anything, 'Anything; never checked.'),
};

export const stepSchema = keys(stepEntries);

const scenarioCase = keys({
  name: filledText,
  skip: optional(v.union([v.boolean(), v.string()], mustBe('true or a reason')), 'Do not run this case.'),
  ...setupEntries,
  ...stepEntries,
  each: optional(listOf(jsonObject), 'A table: the case runs once a row, with the row laid over `input`.'),
  steps: optional(listOf(stepSchema), 'Several steps in order, sharing state.'),
});

/** The shape of a scenario. Rules that span several keys are in `validate.ts`. */
export const scenarioSchema = keys({
  $schema: v.optional(text),
  version: v.literal(1, mustBe('the number 1')),
  name: v.optional(text),
  notes: stepEntries.notes,
  ...setupEntries,
  cases: listOf(scenarioCase),
});
