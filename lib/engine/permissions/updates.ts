// How a session's permissions start and change.
import path from 'path-browserify';
import * as v from 'valibot';
import { absolutePath } from '../../config/paths';
import type { Config, PermissionRule, ProjectFiles, Source } from '../../config/types';
import type { JsonObject } from '../../protocol/json';
import { PERMISSION_MODES } from '../../protocol/names';
import { readBashCall } from './bash';
import { namedFiles } from './named-files';
import { calledSkill } from './offered';
import { fileAccess, isInWorkspace, shellFolders } from './paths';
import { restriction } from './restrictions';
import { afterShellLine } from './shell-folder';
import type { ShellCommand } from './shell-line';
import { pathOf } from './shell-paths';
import { onlyReads } from './shell-programs';
import { hostOf, skillOf } from './subject';
import type { PermissionState, ToolCall } from './types';

/** `env` is the environment that the runtime starts with. */
export function initialPermissions(
  config: Config,
  files: ProjectFiles,
  env: Record<string, string> = {},
): PermissionState {
  const { permissionMode: mode, rules, additionalDirectories, policy } = config;
  const staysInProject = /^(1|true|yes|on)$/i.test(
    { ...env, ...config.env }.CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR ?? '',
  );
  const start = {
    seenFiles: [],
    madeFolders: [],
    knowsShell: false,
    environment: Object.keys({ ...env, ...config.env }),
    cwd: config.project,
  };
  return {
    mode,
    rules,
    additionalDirectories,
    policy,
    files: { ...files, project: config.project },
    staysInProject,
    ...start,
  };
}

/** The permissions after a call has run: its file counts as read, a `cd` carries over, and a skill's `allowed-tools` apply. */
export function permissionsAfter(call: ToolCall, state: PermissionState): PermissionState {
  if (call.tool === 'Bash') {
    return afterShellLine(
      String(call.input.command),
      { ...state, knowsShell: true },
      !call.agent && !call.input.run_in_background,
    );
  }
  const access = fileAccess(call, shellFolders(state));
  if (access) return { ...state, seenFiles: [...state.seenFiles, access.path] };
  const skill = state.policy.skills.find(({ name }) => name === calledSkill(call, state)?.name);
  return skill ? { ...state, rules: [...state.rules, ...skill.rules] } : state;
}

const updateSchema = v.variant('type', [
  v.object({
    type: v.picklist(['addRules', 'replaceRules', 'removeRules']),
    rules: v.array(v.object({ toolName: v.string(), ruleContent: v.optional(v.string()) })),
    behavior: v.picklist(['allow', 'ask', 'deny']),
    destination: v.string(),
  }),
  v.object({ type: v.literal('setMode'), mode: v.picklist(PERMISSION_MODES) }),
  v.object({ type: v.picklist(['addDirectories', 'removeDirectories']), directories: v.array(v.string()) }),
]);
type Update = v.InferOutput<typeof updateSchema>;

const SOURCES: Partial<Record<string, Source>> = {
  userSettings: 'user',
  projectSettings: 'project',
  localSettings: 'local',
};

function updatedRules(rules: PermissionRule[], update: Extract<Update, { rules: unknown }>): PermissionRule[] {
  const { type, behavior } = update;
  const source = SOURCES[update.destination] ?? 'sdk';
  const texts = update.rules.map(({ toolName, ruleContent }) =>
    ruleContent ? `${toolName}(${ruleContent})` : toolName,
  );
  const isTarget = (rule: PermissionRule) => rule.behavior === behavior && rule.origin.source === source;
  if (type === 'removeRules') return rules.filter((rule) => !isTarget(rule) || !texts.includes(rule.text));
  const kept = type === 'replaceRules' ? rules.filter((rule) => !isTarget(rule)) : rules;
  return [...kept, ...texts.map((text) => ({ behavior, text, origin: { source }, added: true }))];
}

function applyUpdate(state: PermissionState, update: Update): PermissionState {
  if ('rules' in update) return { ...state, rules: updatedRules(state.rules, update) };
  if (update.type === 'setMode') {
    return update.mode === 'bypassPermissions' && !state.policy.canBypass ? state : { ...state, mode: update.mode };
  }
  const folders = update.directories.map((folder) => absolutePath(folder, state.files));
  const others = state.additionalDirectories.filter((folder) => !folders.includes(folder));
  return { ...state, additionalDirectories: update.type === 'addDirectories' ? [...others, ...folders] : others };
}

/** Applies a PermissionRequest hook's `updatedPermissions`. */
export function applyPermissionUpdates(state: PermissionState, updates: JsonObject[]): PermissionState {
  return updates.filter((update) => v.is(updateSchema, update)).reduce(applyUpdate, state);
}

const ACCEPT_EDITS = { type: 'setMode', mode: 'acceptEdits', destination: 'session' };
const addFolder = (file: string) => ({
  type: 'addDirectories',
  directories: [path.dirname(file)],
  destination: 'session',
});
const allow = (rules: JsonObject[], destination = 'localSettings') => ({
  type: 'addRules',
  rules,
  behavior: 'allow',
  destination,
});

/** A second word that looks like a subcommand gives a prefix rule, as in `git init *`. */
function suggestedPattern({ words }: ShellCommand): string {
  const texts = words.map((word) => word.text);
  return /^[a-z][a-z\d-]*$/.test(texts[1] ?? '') ? `${texts[0]} ${texts[1]} *` : texts.join(' ');
}

/** The "always allow" choices that PermissionRequest hooks are offered. A question from an ask rule has none. */
export function permissionSuggestions(call: ToolCall, state: PermissionState): JsonObject[] | undefined {
  const bash = call.tool === 'Bash' ? readBashCall(call.input.command, state) : undefined;
  if (restriction(call, state, bash)) return undefined;
  const acceptEdits = state.mode === 'default' || state.mode === 'plan' ? [ACCEPT_EDITS] : [];

  if (bash) {
    const commands = bash.commands.filter((command) => !onlyReads(command));
    const texts = commands.map(suggestedPattern);
    const rule = allow(
      (texts.length > 0 ? texts : [bash.source]).map((ruleContent) => ({ toolName: 'Bash', ruleContent })),
    );
    const written = bash.commands.flatMap(namedFiles).find(({ writes }) => writes);
    return written ? [rule, addFolder(pathOf(written, state)), ...acceptEdits] : [rule];
  }
  const access = fileAccess(call, shellFolders(state));
  if (access?.writes) return isInWorkspace(access.path, state) ? acceptEdits : [...acceptEdits, addFolder(access.path)];
  if (access) return [allow([{ toolName: 'Read', ruleContent: `/${path.dirname(access.path)}/**` }], 'session')];
  if (call.tool === 'WebFetch') return [allow([{ toolName: call.tool, ruleContent: `domain:${hostOf(call)}` }])];
  if (call.tool === 'Skill') return [allow([{ toolName: call.tool, ruleContent: skillOf(call) }])];
  return [allow([{ toolName: call.tool }])];
}
