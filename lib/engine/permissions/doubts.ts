// Where a decision rests on something that was never recorded.
import type { BashCall } from './bash';
import { patternRules } from './rule';
import { hostOf } from './subject';
import type { PermissionDecision, PermissionState, ToolCall } from './types';

const RESERVED_HOST = /(^|\.)(example(\.(com|org|net))?|test|invalid|localhost|local|internal)$|^[\d.]+$|^\[/;

function bashDoubts(bash: BashCall, decision: PermissionDecision, state: PermissionState): string[] {
  const hasRules = (tool: string) =>
    patternRules(state, 'deny', tool).length + patternRules(state, 'ask', tool).length > 0;
  const isSettled = decision.behavior !== 'allow' && decision.by === 'rule';
  const isFree =
    decision.behavior === 'allow' && (decision.by !== 'rule' || !decision.rule?.text.includes('(')) && !bash.isPlain;
  const isRestricted = ['Bash', 'Read', 'Edit'].some(hasRules);
  const doubts = isSettled || (isFree && !isRestricted) ? [] : [...bash.doubts];
  if (
    decision.behavior === 'allow' &&
    bash.sets.length > 0 &&
    state.mode !== 'bypassPermissions' &&
    decision.rule?.text.includes('(') !== false &&
    decision.by !== 'hook'
  ) {
    doubts.push(`\`${bash.sets[0]}\` is taken not to be exported in the user's shell. If it is, the command asks.`);
  }
  if (state.policy.blocksOutsideReads && decision.behavior === 'allow' && decision.by !== 'tool') {
    doubts.push(
      '`blockReadsOutsideWorkingDirectories` is taken to find no outside path or inline code in this command.',
    );
  }
  return doubts;
}

export function doubtsAbout(
  decision: PermissionDecision,
  call: ToolCall,
  state: PermissionState,
  bash?: BashCall,
): string[] {
  if (bash) return bashDoubts(bash, decision, state);
  const host = hostOf(call);
  if (
    call.tool === 'WebFetch' &&
    decision.by === 'mode' &&
    decision.behavior !== 'allow' &&
    !RESERVED_HOST.test(host)
  ) {
    return [`\`${host}\` is taken not to be one of the documentation sites that WebFetch reads without asking.`];
  }
  const isShell = call.tool === 'PowerShell' || call.tool === 'Monitor';
  return isShell && decision.by === 'mode' && decision.behavior !== 'allow'
    ? [`The command of a ${call.tool} call is not read, so no pattern applies and none passes as only reading.`]
    : [];
}
