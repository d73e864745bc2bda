import * as v from 'valibot';
import { HOOK_EVENTS, PERMISSION_MODES } from '../protocol/names';
import { allOf, otherSettings, strings } from './other-settings';

const described = <T extends v.GenericSchema>(schema: T, text: string) =>
  v.optional(v.pipe(schema, v.description(text)));

const common = {
  if: described(v.string(), 'One permission rule, such as Bash(git push *). The hook starts only for calls that fit.'),
  timeout: described(v.pipe(v.number(), v.gtValue(0)), 'In seconds.'),
  statusMessage: described(v.string(), 'Shown while the hook runs.'),
  once: described(v.boolean(), "Removes a skill's hook after it has succeeded. Ignored in settings."),
};

const onFailure = described(
  v.picklist(['continue', 'block']),
  'What a crash, a timeout or unreadable output does. Default: continue.',
);
const prompt = v.pipe(v.string(), v.description("The question for the model. $ARGUMENTS stands for the hook's input."));

export const handlerSchema = v.variant('type', [
  v.object({
    type: v.literal('command'),
    command: v.pipe(v.string(), v.description('A line for /bin/sh or, with args, a program. Input arrives on stdin.')),
    args: described(strings, 'Starts the command directly with these arguments, without a shell.'),
    shell: v.optional(v.picklist(['bash', 'powershell'])),
    async: described(v.boolean(), 'Runs in the background, so it cannot block anything.'),
    asyncRewake: described(v.boolean(), 'Runs in the background, and wakes the model on exit 2.'),
    onFailure,
    ...common,
  }),
  v.object({
    type: v.literal('http'),
    url: v.pipe(v.string(), v.url(), v.description('Gets the input as a POST request.')),
    headers: described(v.record(v.string(), v.string()), 'Values may use the variables in allowedEnvVars.'),
    allowedEnvVars: described(strings, 'The variables that headers may use. Others become empty.'),
    onFailure,
    ...common,
  }),
  v.object({
    type: v.literal('prompt'),
    prompt,
    model: v.optional(v.string()),
    continueOnBlock: described(v.boolean(), 'Tells the model of a refusal instead of ending the turn.'),
    ...common,
  }),
  v.object({ type: v.literal('agent'), prompt, model: v.optional(v.string()), ...common }),
  v.object({
    type: v.literal('mcp_tool'),
    server: v.string(),
    tool: v.string(),
    input: described(
      v.record(v.string(), v.unknown()),
      "The tool's arguments. ${tool_input.x} reads the hook's input.",
    ),
    onFailure,
    ...common,
  }),
]);
export type WrittenHandler = v.InferOutput<typeof handlerSchema>;

const matcher = described(v.string(), 'Exact names split by |, or a regular expression. Leave it out to match all.');

/** A group whose handlers are checked one by one. */
export const groupSchema = v.object({ matcher, hooks: v.array(v.unknown()) });

// An entry that is no rule is skipped; it does not spoil the file.
const rules = v.array(v.unknown());

/** The keys outside `hooks` that Hooklab reads, and those whose wrong type drops the whole file. */
export const generalSchema = v.looseObject({
  permissions: v.optional(
    v.looseObject({
      allow: described(rules, 'Rules for calls that run without a question, such as Bash(npm test).'),
      ask: described(rules, 'Rules for calls that always ask. They beat allow rules.'),
      deny: described(rules, 'Rules for calls that never run. They beat ask and allow rules.'),
      defaultMode: v.optional(v.picklist([...PERMISSION_MODES, 'manual'])),
      additionalDirectories: described(strings, 'Folders that count as part of the workspace.'),
      disableBypassPermissionsMode: v.optional(v.literal('disable')),
      disableAutoMode: v.optional(v.literal('disable')),
      denyInsteadOfPrompting: described(
        v.boolean(),
        'Refuses a call that would ask. Ignored in project and local files.',
      ),
      webFetchAllowRulesSkipAsk: v.optional(v.boolean()),
      blockReadsOutsideWorkingDirectories: v.optional(v.boolean()),
      blockWritesOutsideWorkingDirectories: v.optional(v.boolean()),
    }),
  ),
  env: described(v.record(v.string(), v.unknown()), 'Environment variables for the session and its hooks.'),
  disableAllHooks: described(v.boolean(), 'Turns off every hook but SDK callbacks.'),
  allowManagedHooksOnly: described(v.boolean(), 'In managed settings: turns off the hooks of all other files.'),
  allowManagedPermissionRulesOnly: described(v.boolean(), 'In managed settings: turns off all other rules.'),
  allowedHttpHookUrls: described(strings, 'The URLs that http hooks may call. * stands for any text.'),
  httpHookAllowedEnvVars: described(strings, "The variables that any http hook's headers may use."),
  useAutoModeDuringPlan: v.optional(v.boolean()),
  strictPluginOnlyCustomization: described(v.unknown(), 'In managed settings: true, or what only plugins may bring.'),
  ...otherSettings,
});
export type GeneralSettings = v.InferOutput<typeof generalSchema>;

/** A whole settings file, for editors. */
export const settingsSchema = v.object({
  ...generalSchema.entries,
  hooks: described(
    v.strictObject(allOf(v.array(v.object({ matcher, hooks: v.array(handlerSchema) })), [...HOOK_EVENTS])),
    'For each event, a list of groups: a matcher with its handlers.',
  ),
});
