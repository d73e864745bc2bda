// Where a decision rests on something that was never recorded.
import type { BashCall } from './bash';
import { namedFiles } from './named-files';
import { parseRule } from './rule';
import type { ShellCommand } from './shell-line';
import { movesShell } from './shell-moves';
import { deniesReads } from './shell-paths';
import { onlyReads } from './shell-programs';
import { hostOf } from './subject';
import type { PermissionDecision, PermissionState, ToolCall } from './types';

const RESERVED_HOST = /(^|\.)(example(\.(com|org|net))?|test|invalid|localhost|local|internal)$|^[\d.]+$|^\[/;

const readsFiles = (command: ShellCommand) => !movesShell(command) && namedFiles(command).length > 0;

function bashDoubts(bash: BashCall, { behavior, by, rule }: PermissionDecision, state: PermissionState): string[] {
  if (behavior !== 'allow') return by === 'rule' ? [] : bash.doubts;
  const isRestricted = state.rules.some((one) => one.behavior !== 'allow' && /^(Bash|Read|Edit)\(/.test(one.text));
  // Then it passes whatever it holds, unless a rule restricts it.
  const isFree = by === 'hook' || state.mode === 'bypassPermissions' || (rule && !parseRule(rule.text).pattern);
  const [variable] = bash.sets;
  const doubts = [
    ...(isFree && !isRestricted ? [] : bash.doubts),
    !isFree &&
      variable &&
      `\`${variable}\` is taken not to be exported in the user's shell. If it is, the command asks.`,
    !isFree &&
      bash.hasPipe &&
      !bash.isPlain &&
      deniesReads(state) &&
      bash.commands.some(movesShell) &&
      bash.commands.some(readsFiles) &&
      'After a `cd`, this line is taken to be simple enough for the runtime to check its reads against the deny rules.',
    state.policy.blocksOutsideReads &&
      !bash.commands.every(onlyReads) &&
      '`blockReadsOutsideWorkingDirectories` is taken to find no outside path or inline code in this command.',
  ];
  return doubts.filter((text) => typeof text === 'string');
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
