import { shownPath } from '../../config/paths';
import { stateForCaller } from './agents';
import { type BashCall, judgeBash, readBashCall } from './bash';
import { allowedBy, asks, byRule } from './decisions';
import { allowingRule, type FileAccess, fileAccess, isInWorkspace, isProtected, shellFolders } from './paths';
import { deniedAgent, restriction } from './restrictions';
import { patternRules, wholeToolRule } from './rule';
import { fitsSubject, skillOf } from './subject';
import type { PermissionDecision, PermissionState, ToolCall } from './types';

/** Beside MCP tools, Bash and the file tools, these need permission. The other built-in tools do not. */
const GUARDED_TOOLS = ['WebFetch', 'WebSearch', 'PowerShell', 'Monitor', 'Workflow'];
/** The question is what these tools are for, so no mode or rule skips it. */
const QUESTION_TOOLS = ['AskUserQuestion', 'ExitPlanMode'];

function bashOf(call: ToolCall, state: PermissionState): BashCall | undefined {
  return call.tool === 'Bash' ? readBashCall(call.input.command, state) : undefined;
}

function judgeFile(access: FileAccess, state: PermissionState): PermissionDecision {
  const inside = isInWorkspace(access.path, state);
  if (inside && !access.writes) return allowedBy('tool', 'reading in the workspace needs no permission');
  if (inside && state.mode === 'acceptEdits') return allowedBy('mode', '`acceptEdits` passes edits in the workspace');
  const rule = allowingRule(state, access);
  if (rule) return byRule(rule);
  return asks(inside ? 'no rule allows this edit' : 'the path is outside the workspace');
}

/** What allow rules and the tool's own nature say. */
function judgeTool(call: ToolCall, state: PermissionState, bash?: BashCall): PermissionDecision {
  const rule =
    wholeToolRule(state, 'allow', call.tool) ??
    patternRules(state, 'allow', call.tool).find(({ pattern }) => fitsSubject(pattern, call))?.rule;
  if (rule) return byRule(rule);
  if (bash) return judgeBash(bash, state);
  const access = fileAccess(call, shellFolders(state));
  if (access) return judgeFile(access, state);
  if (call.tool === 'Skill' && state.policy.skills.some((skill) => skill.name === skillOf(call))) {
    return asks('the skill brings hooks or allows tools');
  }
  const isGuarded = call.tool.startsWith('mcp__') || GUARDED_TOOLS.includes(call.tool);
  return isGuarded ? asks(`no rule allows ${call.tool}`) : allowedBy('tool', `${call.tool} needs no permission`);
}

function planQuestion(call: ToolCall, state: PermissionState, own: PermissionDecision): PermissionDecision | undefined {
  const changesThings =
    call.tool === 'Bash'
      ? own.behavior === 'ask'
      : call.tool.startsWith('mcp__') || fileAccess(call, shellFolders(state))?.writes;
  if (!changesThings) return undefined;
  if (call.tool === 'Bash' && state.policy.classifiesInPlan) {
    return { behavior: 'classifier', by: 'mode', reason: '`plan` mode leaves shell commands to a classifier' };
  }
  return { ...asks('`plan` mode asks before anything that may change something'), quirk: 'plan-ignores-allow' };
}

function protectedAccess(call: ToolCall, state: PermissionState, bash?: BashCall): FileAccess | undefined {
  const accesses = bash?.accesses ?? [fileAccess(call, shellFolders(state))];
  return accesses.find((access) => access && isProtected(access, state.files));
}

/** The decision for a call that no deny or ask rule meets, before `dontAsk` and `auto` have their say. */
function judge(call: ToolCall, state: PermissionState, hookAllows: boolean, bash?: BashCall): PermissionDecision {
  if (QUESTION_TOOLS.includes(call.tool) && !hookAllows) {
    return { behavior: 'ask', by: 'tool', reason: `${call.tool} always asks` };
  }
  if (state.mode === 'bypassPermissions') return allowedBy('mode', '`bypassPermissions` asks about nothing');

  const guarded = protectedAccess(call, state, bash);
  if (guarded) {
    const reason = `\`${shownPath(guarded.path, state.files)}\` is a protected path`;
    return { behavior: 'ask', by: 'protected-path', reason, quirk: 'protected-paths' };
  }

  const own = judgeTool(call, state.mode === 'auto' ? { ...state, mode: 'acceptEdits' } : state, bash);
  const planned = state.mode === 'plan' ? planQuestion(call, state, own) : undefined;
  return planned ?? (hookAllows ? allowedBy('hook', 'a hook allowed it, and no rule objects') : own);
}

/** Some modes never put a question to the user. */
function withoutQuestion(decision: PermissionDecision, call: ToolCall, state: PermissionState): PermissionDecision {
  if (decision.behavior !== 'ask') return decision;
  if (state.mode === 'dontAsk') {
    return {
      ...decision,
      behavior: 'deny',
      by: 'mode',
      reason: `${decision.reason}, and \`dontAsk\` mode refuses instead of asking`,
      message: `Permission to use ${call.tool} has been denied because Claude Code is running in don't ask mode.`,
    };
  }
  if (state.mode !== 'auto' || decision.by === 'rule' || decision.by === 'tool') return decision;
  return { behavior: 'classifier', by: 'mode', reason: `${decision.reason}, so \`auto\` mode's classifier decides` };
}

/** Rules and mode, given what the PreToolUse hooks decided. */
export function decidePermission(
  call: ToolCall,
  session: PermissionState,
  hookDecision?: 'allow' | 'ask',
): PermissionDecision {
  const state = stateForCaller(call, session);
  const bash = bashOf(call, state);
  const restricted = restriction(call, state, bash);
  if (restricted) {
    const quirk = hookDecision === 'allow' ? 'rules-beat-hook-allow' : restricted.quirk;
    return withoutQuestion({ ...restricted, quirk }, call, state);
  }
  if (hookDecision === 'ask') {
    if (['bypassPermissions', 'dontAsk'].includes(state.mode) && protectedAccess(call, state, bash)) {
      const decision = withoutQuestion(judge(call, state, false, bash), call, state);
      const reason = `a hook's \`ask\` is lost on a protected path: ${decision.reason}`;
      return { ...decision, reason, quirk: 'protected-path-loses-ask' };
    }
    const quirk = state.mode === 'dontAsk' ? 'hook-ask-beats-dont-ask' : undefined;
    return { behavior: 'ask', by: 'hook', reason: 'a hook wants the user to decide', quirk };
  }
  return deniedAgent(call, state) ?? withoutQuestion(judge(call, state, hookDecision === 'allow', bash), call, state);
}

/** Input that a PermissionRequest hook rewrote cannot be asked about again, so an ask rule refuses it too. */
export function judgeApprovedRewrite(call: ToolCall, state: PermissionState): PermissionDecision | undefined {
  const restricted = restriction(call, state, bashOf(call, state));
  if (restricted?.behavior !== 'ask') return restricted;
  const message = `Permission to use ${call.tool} has been denied.`;
  return { ...restricted, behavior: 'deny', message, quirk: 'approved-rewrite-meets-rule' };
}
