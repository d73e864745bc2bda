// Deny and ask rules. Neither a mode nor a hook's allow gets past them.
import { pathWithin } from '../../config/paths';
import type { PermissionRule } from '../../config/types';
import { type BashCall, restrictingBashRule } from './bash';
import { byRule } from './decisions';
import { notOffered } from './offered';
import { allowingRule, fileAccess, isInWorkspace, pathRule, shellFolders } from './paths';
import { isOwnFile, isSettingsFile } from './protected-paths';
import { patternRules, wholeToolRule } from './rule';
import { fitsField, fitsSubject, hostOf } from './subject';
import type { PermissionDecision, PermissionState, ToolCall } from './types';

const isDenial = (rule: PermissionRule) => rule.behavior === 'deny';
const toolError = (text: string) => `<tool_use_error>${text}</tool_use_error>`;

function denyFile(call: ToolCall, state: PermissionState): PermissionDecision | undefined {
  const access = fileAccess(call, shellFolders(state));
  if (!access) return undefined;
  const rule = pathRule(state, 'deny', access);
  if (rule) {
    const message = toolError('File is in a directory that is denied by your permission settings.');
    return byRule(rule, { message, quirk: 'deny-before-hooks' });
  }
  if (!access.writes || call.tool === 'NotebookEdit') return undefined;
  // The SDK's `disallowedTools` only takes the Read tool away.
  const settings = {
    ...state,
    rules: state.rules.filter(({ origin, root }) => origin.source !== 'sdk' || origin.location || root),
  };
  const unreadable = wholeToolRule(settings, 'deny', 'Read') ?? pathRule(state, 'deny', { ...access, writes: false });
  const message = toolError('File is covered by a Read deny rule in your permission settings.');
  return unreadable && byRule(unreadable, { message, quirk: 'read-deny-stops-writes' });
}

function readingAsks(path: string, state: PermissionState): boolean {
  const access = { path, writes: false };
  if (wholeToolRule(state, 'ask', 'Read') ?? pathRule(state, 'ask', access)) return true;
  if (state.mode === 'bypassPermissions' || isInWorkspace(path, state) || isOwnFile(access, state)) return false;
  // Beyond the home folder lie the machine's own files, of which a scenario says nothing.
  const isInHome = pathWithin(state.files.home, path) !== undefined;
  return isInHome && !wholeToolRule(state, 'allow', 'Read') && !allowingRule(state, access);
}

/** The runtime changes a file unread only if reading it would need no permission. */
function denyUnread(call: ToolCall, state: PermissionState): PermissionDecision | undefined {
  const access = fileAccess(call, shellFolders(state));
  if (!access?.writes || state.seenFiles.includes(access.path) || !readingAsks(access.path, state)) return undefined;
  if (state.files.kind(access.path) !== 'file') return undefined;
  const reason = 'no earlier step has read this file, and reading it needs permission';
  return {
    behavior: 'deny',
    by: 'tool',
    reason,
    message: toolError('File has not been read yet.'),
    quirk: 'unread-file-refused',
  };
}

/** The denials that come before PreToolUse, so that no hook sees the call. */
export function denyBeforeHooks(call: ToolCall, state: PermissionState): PermissionDecision | undefined {
  // The list of built-in tools is fixed when the session starts, so a later rule against one is met after the hooks.
  const isLate = ({ added, text }: PermissionRule) => added && text === call.tool && !text.startsWith('mcp__');
  const early = { ...state, rules: state.rules.filter((rule) => !isLate(rule)) };
  return denyToolOrPath(call, early) ?? denyUnread(call, state);
}

function denyToolOrPath(call: ToolCall, state: PermissionState): PermissionDecision | undefined {
  const message = toolError(`Error: No such tool available: ${call.tool}`);
  const absent = notOffered(call, state);
  if (absent) return absent;
  const rule = wholeToolRule(state, 'deny', call.tool);
  return rule ? byRule(rule, { message, quirk: 'deny-before-hooks' }) : denyFile(call, state);
}

function patternRule(call: ToolCall, state: PermissionState, behavior: 'deny' | 'ask', bash?: BashCall) {
  const rules = patternRules(state, behavior, call.tool);
  const found = rules.find(({ pattern }) => fitsField(pattern, call) || fitsSubject(pattern, call, state));
  return found?.rule ?? (bash && restrictingBashRule(bash, state, behavior));
}

function denialText(call: ToolCall): string {
  if (call.tool === 'Bash') return `Permission to use Bash with command ${call.input.command} has been denied.`;
  if (call.tool === 'WebFetch') return `WebFetch denied access to domain:${hostOf(call)}.`;
  return `Permission to use ${call.tool} has been denied.`;
}

function denyOutside(call: ToolCall, state: PermissionState): PermissionDecision | undefined {
  const access = fileAccess(call, shellFolders(state));
  const { blocksOutsideReads, blocksOutsideWrites } = state.policy;
  if (!access || !(access.writes ? blocksOutsideWrites : blocksOutsideReads)) return undefined;
  const isExempt = access.writes
    ? isOwnFile(access, state) && !access.path.includes('/agent-memory/')
    : access.path.startsWith(`${state.policy.configFolder}/`) &&
      /\/(projects|skills)\/|\/CLAUDE\.md$/.test(access.path);
  if ((isInWorkspace(access.path, state) || isExempt) && !(access.writes && isSettingsFile(access.path)))
    return undefined;
  const setting = `block${access.writes ? 'Writes' : 'Reads'}OutsideWorkingDirectories`;
  const message = `${access.path} is outside the working directories, which permissions.${setting} forbids.`;
  return { behavior: 'deny', by: 'rule', reason: `\`${setting}\` is set`, message };
}

export function restriction(call: ToolCall, state: PermissionState, bash?: BashCall): PermissionDecision | undefined {
  const early = denyToolOrPath(call, state);
  if (early) return { ...early, quirk: undefined };
  const denying = patternRule(call, state, 'deny', bash);
  if (denying) return byRule(denying, { message: denialText(call) });

  const access = fileAccess(call, shellFolders(state));
  const asking =
    wholeToolRule(state, 'ask', call.tool) ??
    patternRule(call, state, 'ask', bash) ??
    (access && !(access.writes && isOwnFile(access, state) && !isInWorkspace(access.path, state))
      ? pathRule(state, 'ask', access)
      : undefined);
  const isException =
    bash && asking && patternRule(call, { ...state, rules: state.rules.filter(isDenial) }, 'deny', bash);
  return (
    denyOutside(call, state) ?? (asking && byRule(asking, isException && { quirk: 'exact-ask-beats-wildcard-deny' }))
  );
}

/** `Agent(type)` deny rules are checked by the tool itself, after permission has been given. */
export function deniedAgent(call: ToolCall, state: PermissionState): PermissionDecision | undefined {
  if (call.tool !== 'Agent') return undefined;
  const type = call.input.subagent_type ?? 'general-purpose';
  const rule = patternRules(state, 'deny', 'Agent').find(({ pattern }) => pattern === type)?.rule;
  if (!rule) return undefined;
  return byRule(rule, {
    behavior: 'allow',
    reason: `the deny rule \`${rule.text}\` lets the tool start, and then makes it fail`,
    failsWith: `Agent type '${type}' has been denied by permission rule '${rule.text}'.`,
    quirk: 'agent-deny-fails-tool',
  });
}
