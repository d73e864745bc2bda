// What the hooks depend on, and the version of Claude Code that they are meant for lacks.
import { readJson } from '../../config/read-json';
import type { RegisteredHook } from '../../config/types';
import { FEATURES, type FeatureId, ON_FAILURE_FEATURES } from '../../protocol/features';
import { isObject } from '../../protocol/json';
import type { HookEvent } from '../../protocol/names';
import { claudeVersionOf, EVENT_VERSIONS, isOlder } from '../../protocol/versions';
import type { Finding, Project, Rule, Sighting, Site } from '../rule';
import { refuses } from '../source';

const CHECK_IT = 'or see what that version does with `hooklab test --runtime`';

/** Without these a guard lets through what it is there to stop. The lack of any other is a warning. */
const GUARDING: FeatureId[] = [
  ...Object.values(ON_FAILURE_FEATURES),
  'http-hook',
  'mcp-tool-hook',
  'prompt-hook',
  'frontmatter-hook',
  'args',
  'matcher-commas',
  'block-compaction',
  'mcp-field-rule',
  'block-outside-reads',
  'block-outside-writes',
];

function lacking(since: string, what: string, before: string, { trace }: Project): Finding[] {
  if (!trace.claudeVersion || !isOlder(trace.claudeVersion, since)) return [];
  const message = `${what} came with Claude Code ${since}. ${claudeVersionOf(trace.claudeVersion)} ${before}.`;
  return [{ message, cure: `Move to Claude Code ${since} or later, ${CHECK_IT}.` }];
}

function lackingFeature(id: FeatureId, project: Project, more?: Partial<Finding>): Finding[] {
  const { since, what, before } = FEATURES[id];
  const severity = GUARDING.includes(id) ? 'error' : 'warning';
  return lacking(since, what, before, project).map((found) => ({ ...found, severity, ...more }));
}

function inHandler({ handler, origin, onFailure, if: condition }: RegisteredHook): (FeatureId | false | undefined)[] {
  return [
    onFailure === 'block' && ON_FAILURE_FEATURES[handler.type],
    handler.type === 'http' && 'http-hook',
    handler.type === 'mcp_tool' && 'mcp-tool-hook',
    handler.type === 'prompt' && 'prompt-hook',
    handler.type === 'prompt' && handler.continueOnBlock === true && 'continue-on-block',
    handler.type === 'command' && handler.args !== undefined && 'args',
    (origin.source === 'skill' || origin.source === 'agent') && 'frontmatter-hook',
    condition !== undefined && 'if',
  ];
}

/** Words that a hook's code holds only to use a feature, on these events or on any. */
const IN_CODE: [id: FeatureId, word: RegExp, events?: HookEvent[]][] = [
  ['rewrite-input', /\bupdatedInput\b/, ['PreToolUse']],
  ['defer', /["']defer["']/, ['PreToolUse']],
  ['replace-output', /\bupdatedToolOutput\b/, ['PostToolUse']],
  ['hide-prompt', /\bsuppressOriginalPrompt\b/, ['UserPromptSubmit']],
  ['stop-context', /\badditionalContext\b/, ['Stop', 'SubagentStop']],
  ['input-agent', /\bagent_id\b/, ['PreToolUse', 'PostToolUse']],
  ['input-last-message', /\blast_assistant_message\b/],
  ['input-prompt-id', /\bprompt_id\b/],
  ['input-mcp-server', /[.'"]mcp_server\b/],
  ['input-model', /[.'"]context_window\b/],
];

function inHook({ group, hook, source }: Site, project: Project): Finding[] {
  const { event, matcher = '' } = group;
  const absent = lacking(EVENT_VERSIONS[event].since, `The event ${event}`, 'never runs this hook', project);
  if (absent.length > 0) return absent;
  const used = [
    ...inHandler(hook),
    /^[\w|, -]+$/.test(matcher) && matcher.includes(',') && ('matcher-commas' as const),
    hook.if?.startsWith('Bash(') && refuses(source) && ('if-sees-wrappers' as const),
    event === 'PreCompact' && refuses(source) && ('block-compaction' as const),
  ];
  const written = IN_CODE.flatMap(([id, word, events]) => {
    const found = (events?.includes(event) ?? true) && source.find(word);
    return found ? lackingFeature(id, project, { location: found.location }) : [];
  });
  return [...used.flatMap((id) => (id ? lackingFeature(id, project) : [])), ...written];
}

const CALLBACK_TIMEOUTS: Partial<Record<HookEvent, FeatureId>> = {
  PreToolUse: 'tool-timeout',
  UserPromptSubmit: 'prompt-timeout',
  UserPromptExpansion: 'prompt-timeout',
  Stop: 'stop-timeout',
  SubagentStop: 'stop-timeout',
};

/** A behaviour that this run went through. */
function inRun({ hook, phase, run: { reply, output } }: Sighting): FeatureId | undefined {
  if (hook.handler.type !== 'callback') return undefined;
  if (reply.kind === 'timed-out') return CALLBACK_TIMEOUTS[phase.event];
  return output?.systemMessage ? 'system-message' : undefined;
}

const SETTINGS: [id: FeatureId, key: string][] = [
  ['block-outside-reads', 'blockReadsOutsideWorkingDirectories'],
  ['block-outside-writes', 'blockWritesOutsideWorkingDirectories'],
  ['deny-instead-of-prompting', 'denyInsteadOfPrompting'],
];

function inSettings(project: Project): Finding[] {
  const documents = ['~/.claude/settings.json', '.claude/settings.json', '.claude/settings.local.json'].flatMap(
    (file) => readJson(file, project.files) ?? [],
  );
  const inKeys = documents.flatMap(({ value, locate }) => {
    const section = isObject(value) && isObject(value.permissions) ? value.permissions : {};
    return SETTINGS.flatMap(([id, key]) =>
      section[key] === true ? lackingFeature(id, project, { location: locate(['permissions', key]) }) : [],
    );
  });
  const inRules = project.config.rules
    .filter(({ behavior, text }) => behavior !== 'allow' && /^mcp__[^(]+\(\w+:/.test(text))
    .flatMap(({ origin: { location } }) => lackingFeature('mcp-field-rule', project, { location }));
  return [...inKeys, ...inRules];
}

const needsNewerVersion: Rule = {
  id: 'needs-newer-version',
  severity: 'error',
  inProject: (project) => (project.trace.claudeVersion ? inSettings(project) : []),
  inHook: (site, project) => project.trace.claudeVersion !== undefined && inHook(site, project),
  inRun(sighting, project) {
    const id = inRun(sighting);
    return id && lackingFeature(id, project)[0];
  },
};

export const VERSION_RULES: Rule[] = [needsNewerVersion];
