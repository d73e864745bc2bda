import { shownPath } from '../../config/paths';
import { stateForCaller } from './agents';
import { type BashCall, judgeBash, readBashCall, restrictingBashRule } from './bash';
import { allowedBy, asks, byRule } from './decisions';
import { doubtsAbout } from './doubts';
import { calledSkill, definitionDoubts } from './offered';
import { allowingRule, type FileAccess, fileAccess, isInWorkspace, shellFolders } from './paths';
import { isOwnFile, isProtected } from './protected-paths';
import { criticalRemoval, removingScripts } from './removals';
import { deniedAgent, restriction } from './restrictions';
import { patternRules, wholeToolRule } from './rule';
import type { ShellLine } from './shell-line';
import { mayReadOutside } from './shell-paths';
import { fitsSubject } from './subject';
import type { PermissionDecision, PermissionState, ToolCall } from './types';

/** Beside MCP tools, Bash and the file tools, these need permission. The other built-in tools do not. */
const GUARDED_TOOLS = ['WebFetch', 'WebSearch', 'PowerShell', 'Monitor', 'Workflow'];
/** The question is what these tools are for, so no mode or rule skips it. */
const QUESTION_TOOLS = ['AskUserQuestion', 'ExitPlanMode'];

/** Auto mode passes what `acceptEdits` would. */
const asJudged = (state: PermissionState): PermissionState =>
  state.mode === 'auto' ? { ...state, mode: 'acceptEdits' } : state;

function bashOf(call: ToolCall, state: PermissionState): BashCall | undefined {
  return call.tool === 'Bash' ? readBashCall(call.input.command, asJudged(state)) : undefined;
}

function judgeFile(access: FileAccess, state: PermissionState): PermissionDecision {
  if (isOwnFile(access, state)) return allowedBy('tool', "the runtime's own memory and records need no permission");
  const inside = isInWorkspace(access.path, state);
  if (inside && !access.writes) return allowedBy('tool', 'reading in the workspace needs no permission');
  if (inside && state.mode === 'acceptEdits') return allowedBy('mode', '`acceptEdits` passes edits in the workspace');
  if (!access.writes && state.mode === 'plan' && state.policy.classifiesInPlan) {
    return allowedBy('mode', '`plan` mode passes reads where auto mode is available');
  }
  const rule = allowingRule(state, access);
  if (rule) return byRule(rule);
  return asks(inside ? 'no rule allows this edit' : 'the path is outside the workspace');
}

/** What allow rules and the tool's own nature say. */
function judgeTool(call: ToolCall, state: PermissionState, bash?: BashCall): PermissionDecision {
  const rule =
    wholeToolRule(state, 'allow', call.tool) ??
    patternRules(state, 'allow', call.tool).find(({ pattern }) => fitsSubject(pattern, call, state))?.rule;
  if (rule) return byRule(rule);
  if (bash) return judgeBash(bash, state);
  const access = fileAccess(call, shellFolders(state));
  if (access) return judgeFile(access, state);
  const skill = calledSkill(call, state);
  if (skill?.asks || state.policy.skills.some(({ name }) => name === skill?.name)) {
    return asks('the skill brings hooks or allows tools');
  }
  const isGuarded = call.tool.startsWith('mcp__') || GUARDED_TOOLS.includes(call.tool);
  return isGuarded ? asks(`no rule allows ${call.tool}`) : allowedBy('tool', `${call.tool} needs no permission`);
}

function planQuestion(call: ToolCall, state: PermissionState, own: PermissionDecision): PermissionDecision | undefined {
  const access = fileAccess(call, shellFolders(state));
  const changesThings =
    call.tool === 'Bash'
      ? own.behavior === 'ask'
      : call.tool.startsWith('mcp__') || (access?.writes && !isOwnFile(access, state));
  if (!changesThings) return undefined;
  if (call.tool === 'Bash' && state.policy.classifiesInPlan) {
    return { behavior: 'classifier', by: 'mode', reason: '`plan` mode leaves shell commands to a classifier' };
  }
  return { ...asks('`plan` mode asks before anything that may change something'), quirk: 'plan-ignores-allow' };
}

/** Why a call counts as a write to a protected path. */
function protection(call: ToolCall, state: PermissionState, bash?: BashCall): string | undefined {
  if (bash) return bash.concerns.find((concern) => concern.isProtected)?.reason;
  const access = fileAccess(call, shellFolders(state));
  return access && isProtected(access, state)
    ? `\`${shownPath(access.path, state.files)}\` is a protected path`
    : undefined;
}

/** The questions that not even `bypassPermissions` skips. */
function lastQuestion(bash: BashCall, state: PermissionState): PermissionDecision | undefined {
  const target = criticalRemoval(bash, state);
  if (target) {
    const reason = `removing \`${target}\` could take the project, the home or the system with it`;
    return { behavior: 'ask', by: 'protected-path', reason, quirk: 'critical-removal-asks' };
  }
  const denies = ({ source }: ShellLine) => restrictingBashRule(readBashCall(source, state), state, 'deny');
  const rule = removingScripts(bash, state).map(denies).find(Boolean);
  if (rule) return asks(`the deny rule \`${rule.text}\` matches inside a script that removes files`);
  if (!state.policy.blocksOutsideReads || !(bash.obstacle || mayReadOutside(bash, state))) return undefined;
  return asks('the command may read outside the workspace, and `blockReadsOutsideWorkingDirectories` is set');
}

/** The decision for a call that no deny or ask rule meets, before `dontAsk` and `auto` have their say. */
function judge(call: ToolCall, state: PermissionState, hookAllows: boolean, bash?: BashCall): PermissionDecision {
  if (QUESTION_TOOLS.includes(call.tool) && !hookAllows) {
    return { behavior: 'ask', by: 'tool', reason: `${call.tool} always asks` };
  }
  const last = bash && lastQuestion(bash, state);
  if (last) return last;
  if (state.mode === 'bypassPermissions') return allowedBy('mode', '`bypassPermissions` asks about nothing');

  const reason = protection(call, state, bash);
  if (reason && state.mode === 'plan' && state.policy.classifiesInPlan) {
    return { behavior: 'classifier', by: 'mode', reason: `${reason}, so \`plan\` mode's classifier decides` };
  }
  if (reason) return { behavior: 'ask', by: 'protected-path', reason, quirk: 'protected-paths' };

  // The runtime raises this only where the line would otherwise pass on its own merits.
  if (bash?.hasBackground && !bash.obstacle && judgeBash(bash, asJudged(state)).behavior === 'allow') {
    return asks('it runs something in the background');
  }
  const own = judgeTool(call, asJudged(state), bash);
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
  return {
    behavior: 'classifier',
    by: 'mode',
    assumed: decision.assumed,
    reason: `${decision.reason}, so \`auto\` mode's classifier decides`,
  };
}

/** Rules and mode, given what the PreToolUse hooks decided. */
export function decidePermission(
  call: ToolCall,
  session: PermissionState,
  hookDecision?: 'allow' | 'ask',
): PermissionDecision {
  const state = stateForCaller(call, session);
  const bash = bashOf(call, state);
  const decision = decide(call, state, hookDecision, bash);
  const assumed = [
    ...(decision.assumed ?? []),
    ...doubtsAbout(decision, call, state, bash),
    ...definitionDoubts(call, state),
  ];
  return { ...decision, assumed: assumed.length > 0 ? assumed : undefined };
}

function decide(
  call: ToolCall,
  state: PermissionState,
  hookDecision?: 'allow' | 'ask',
  bash?: BashCall,
): PermissionDecision {
  const restricted = restriction(call, state, bash);
  if (restricted) {
    const quirk = hookDecision === 'allow' ? 'rules-beat-hook-allow' : restricted.quirk;
    return withoutQuestion({ ...restricted, quirk }, call, state);
  }
  if (hookDecision === 'ask') {
    if (['bypassPermissions', 'dontAsk'].includes(state.mode) && protection(call, state, bash)) {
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
