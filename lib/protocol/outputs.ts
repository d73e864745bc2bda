// What a hook may answer. Unknown keys pass and are ignored; any other mistake voids the whole answer.
import * as v from 'valibot';
import { isObject, type JsonObject } from './json';
import { type HookEvent, PERMISSION_MODES } from './names';

const text = v.optional(v.string());
const flag = v.optional(v.boolean());
const texts = v.optional(v.array(v.string()));
const object = v.optional(
  v.pipe(
    v.unknown(),
    v.check((value) => isObject(value), 'Invalid type: Expected Object'),
  ) as v.GenericSchema<JsonObject>,
);

const destination = v.picklist(['userSettings', 'projectSettings', 'localSettings', 'session', 'cliArg']);
const permissionUpdate = v.variant('type', [
  v.object({
    type: v.picklist(['addRules', 'replaceRules', 'removeRules']),
    rules: v.array(v.object({ toolName: v.string(), ruleContent: text })),
    behavior: v.picklist(['allow', 'deny', 'ask']),
    destination,
  }),
  v.object({ type: v.literal('setMode'), mode: v.picklist(PERMISSION_MODES), destination }),
  v.object({
    type: v.picklist(['addDirectories', 'removeDirectories']),
    directories: v.array(v.string()),
    destination,
  }),
]);

const context = { additionalContext: text };
const toolDecision = {
  permissionDecision: v.optional(v.picklist(['allow', 'deny', 'ask', 'defer'])),
  permissionDecisionReason: text,
  updatedInput: object,
};
const formReply = { action: v.optional(v.picklist(['accept', 'decline', 'cancel'])), content: object };

/** The fields of `hookSpecificOutput` beside `hookEventName`. An event that is missing here has none. */
export const SPECIFIC_OUTPUTS = {
  PreToolUse: { ...toolDecision, ...context },
  PermissionRequest: {
    decision: v.variant('behavior', [
      v.object({
        behavior: v.literal('allow'),
        updatedInput: object,
        updatedPermissions: v.optional(v.array(permissionUpdate)),
      }),
      v.object({ behavior: v.literal('deny'), message: text, interrupt: flag }),
    ]),
  },
  PermissionDenied: { retry: flag },
  PostToolUse: {
    ...context,
    classifierContext: text,
    updatedToolOutput: v.optional(v.unknown()),
    updatedMCPToolOutput: v.optional(v.unknown()),
  },
  PostToolUseFailure: context,
  PostToolBatch: context,
  UserPromptSubmit: { ...context, sessionTitle: text, suppressOriginalPrompt: flag },
  UserPromptExpansion: { ...context, suppressOriginalPrompt: flag },
  PreSkillShellCommand: toolDecision,
  MessageDisplay: { displayContent: text },
  Notification: context,
  Stop: context,
  Setup: context,
  SessionStart: { ...context, initialUserMessage: text, sessionTitle: text, watchPaths: texts, reloadSkills: flag },
  PreModelSwitch: {
    permissionDecision: v.optional(v.picklist(['allow', 'deny', 'ask'])),
    permissionDecisionReason: text,
  },
  PostModelSwitch: context,
  SubagentStart: context,
  SubagentStop: context,
  Elicitation: formReply,
  ElicitationResult: formReply,
  CwdChanged: { watchPaths: texts },
  FileChanged: { watchPaths: texts },
  WorktreeCreate: { worktreePath: v.string() },
} satisfies Partial<Record<HookEvent, v.ObjectEntries>>;

/** The fields that every event takes at the top level. */
export const COMMON_OUTPUT = {
  continue: flag,
  stopReason: text,
  decision: v.optional(v.picklist(['approve', 'block'])),
  reason: text,
  systemMessage: text,
  suppressOutput: flag,
  terminalSequence: text,
};

type Specifics = typeof SPECIFIC_OUTPUTS;
type Fields<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/** The fields of every event's `hookSpecificOutput` in one type, all optional. */
export type SpecificOutput = Partial<
  Fields<
    Specifics['PreToolUse'] &
      Specifics['PermissionRequest'] &
      Specifics['PermissionDenied'] &
      Specifics['PostToolUse'] &
      Specifics['UserPromptSubmit'] &
      Specifics['MessageDisplay'] &
      Specifics['SessionStart'] &
      Specifics['Elicitation'] &
      Specifics['WorktreeCreate']
  >
>;

export type HookOutput = Fields<typeof COMMON_OUTPUT> & {
  hookSpecificOutput?: SpecificOutput & { hookEventName: HookEvent };
};

const syncOutput = v.object({
  ...COMMON_OUTPUT,
  hookSpecificOutput: v.optional(
    v.variant(
      'hookEventName',
      Object.entries(SPECIFIC_OUTPUTS).map(([event, fields]) =>
        v.object({ hookEventName: v.literal(event), ...fields }),
      ),
    ),
  ),
});

const asyncOutput = v.object({ async: v.literal(true), asyncTimeout: v.optional(v.number()) });

export type ParsedOutput =
  { kind: 'sync'; output: HookOutput } | { kind: 'async'; timeoutMs?: number } | { kind: 'invalid'; problem: string };

export function parseOutput(value: unknown): ParsedOutput {
  if (!isObject(value)) return { kind: 'invalid', problem: `it is ${describeValue(value)}, not an object` };
  if (v.is(asyncOutput, value)) return { kind: 'async', timeoutMs: value.asyncTimeout };
  const parsed = v.safeParse(syncOutput, value, { abortEarly: true });
  if (parsed.success) return { kind: 'sync', output: parsed.output as HookOutput };
  return { kind: 'invalid', problem: describeIssue(parsed.issues[0]) };
}

export function isOutputField(key: string): boolean {
  return Object.hasOwn(COMMON_OUTPUT, key) || key === 'hookSpecificOutput' || key === 'async';
}

function describeValue(value: unknown): string {
  if (value === undefined || value === null) return `\`${value}\``;
  return Array.isArray(value) ? 'an array' : `a ${typeof value}`;
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue);
  if (issue.received === 'undefined') return `\`${path}\` is missing`;
  if (path === 'hookSpecificOutput.hookEventName')
    return `${issue.received} names no event with a \`hookSpecificOutput\``;
  return `\`${path}\` must be ${issue.expected ?? 'an object'}, not ${issue.received}`;
}

const modelVerdict = v.object({ ok: v.boolean(), reason: text, impossible: flag });

/** The reply that a `prompt` or `agent` hook's model must give. */
export function isModelVerdict(value: unknown): value is v.InferOutput<typeof modelVerdict> {
  return v.is(modelVerdict, value);
}
