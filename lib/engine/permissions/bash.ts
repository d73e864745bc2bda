// The rules and modes as they apply to a Bash call.
import type { PermissionRule } from '../../config/types';
import { allowedBy, asks, byRule } from './decisions';
import { changesFiles } from './named-files';
import { type PatternRule, patternRules } from './rule';
import { readShellLine, type ShellCommand, type ShellLine } from './shell-line';
import { isIdle } from './shell-moves';
import { commandObjection, variableObjection } from './shell-objections';
import { type Concern, denyingPathRule, pathConcerns } from './shell-paths';
import { allowsCommand, fitsCommand, isExact, restrictsCommand } from './shell-patterns';
import { onlyEdits, onlyReads, reading } from './shell-programs';
import { valuesOf } from './shell-wrappers';
import type { PermissionDecision, PermissionState } from './types';

export interface BashCall extends ShellLine {
  concerns: Concern[];
}

export function readBashCall(command: unknown, state: PermissionState): BashCall {
  const line = readShellLine(String(command), state.files);
  const objection =
    line.objection ?? line.commands.map(commandObjection).find(Boolean) ?? variableObjection(line, state);
  return { ...line, objection, concerns: pathConcerns(line, state) };
}

const judgedCommands = (line: ShellLine, state: PermissionState) =>
  line.commands.filter((command) => line.obstacle || !isIdle(command, state));
const evenlySpaced = (source: string) =>
  source
    .split(/(\|\|?|&&)/)
    .map((piece) => piece.trim())
    .join(' ');

/** An ask rule that spells a command out in full takes it away from deny rules that only have a star for it. */
function isSpeltOut(command: ShellCommand, rules: PatternRule[]): boolean {
  const spellings = rules.map(({ pattern }) => pattern.replace(/[: ]\*$/, '')).filter(isExact);
  return spellings.some((spelling) => restrictsCommand(spelling, command));
}

/** Whether a pattern fits the line as a whole. Only one with a star inside it sees past the first command. */
function restrictsLine(pattern: string, bash: BashCall, sparesPlain: boolean): boolean {
  if (isExact(pattern) || pattern.endsWith(':*')) {
    const texts = [bash.source, evenlySpaced(bash.source), ...bash.stages];
    return !sparesPlain && texts.includes(pattern.replace(/:\*$/, ''));
  }
  if (!/[|&;]/.test(pattern) || (bash.isPlain && bash.commands.every(onlyReads))) return false;
  return fitsCommand(pattern, evenlySpaced(bash.source));
}

/** The deny or ask rule that the call, or one of its commands, meets. Deny rules on paths count too. */
export function restrictingBashRule(bash: BashCall, state: PermissionState, behavior: 'deny' | 'ask') {
  const commands = judgedCommands(bash, state);
  const exceptions = behavior === 'deny' ? patternRules(state, 'ask', 'Bash') : [];
  const unexcepted = commands.filter((command) => !isSpeltOut(command, exceptions));
  // An ask rule for a whole line shows only where the runtime has a question of its own about that line.
  const hasQuestion = bash.obstacle || bash.objection || (state.mode !== 'acceptEdits' && commands.some(changesFiles));
  const meets = (pattern: string) =>
    (isExact(pattern) ? commands : unexcepted).some((command) => restrictsCommand(pattern, command)) ||
    restrictsLine(pattern, bash, behavior === 'ask' && !hasQuestion);
  const rule = patternRules(state, behavior, 'Bash').find(({ pattern }) => meets(pattern))?.rule;
  return rule ?? (behavior === 'deny' ? denyingPathRule(bash, state) : undefined);
}

type Passage = { rule?: PermissionRule; edits?: boolean; refusal?: string; doubt?: string };

function judgeCommand(command: ShellCommand, bash: BashCall, rules: PatternRule[], state: PermissionState): Passage {
  const read = bash.isPlain ? reading(command) : undefined;
  if (read?.onlyReads) return {};
  const stage = bash.stages.find(
    (text) => text.startsWith(command.text) && /^(\s+\d?>&\d)+$/.test(text.slice(command.text.length)),
  );
  const allowing = rules.find(
    ({ pattern }) => allowsCommand(pattern, command) || (stage && fitsCommand(pattern, stage)),
  );
  if (allowing) return { rule: allowing.rule };
  if (state.mode === 'acceptEdits' && bash.isPlain && onlyEdits(command)) return { edits: true };
  const shown = valuesOf(command.words).join(' ');
  if (!bash.isPlain && onlyReads(command)) {
    return { refusal: `no rule allows \`${shown}\`, and the line is not plain enough for it to pass as only reading` };
  }
  const doubt =
    read?.unlisted &&
    `\`${read.unlisted}\` is in no list of reading flags, so \`${command.words[0]?.value}\` is taken to ask.`;
  return { refusal: `no rule allows \`${shown}\``, doubt };
}

/** The allow rule that spells out the whole line. It is not asked for a pipe or a group, or about a lone change of files. */
function wholeLineRule(bash: BashCall, rules: PatternRule[], refused: ShellCommand[]): PermissionRule | undefined {
  const isLoneChange = bash.commands.length > 1 && refused.length === 1 && refused.every(changesFiles);
  const goesByParts = bash.hasSubshell || (!bash.objection && (bash.hasPipe || isLoneChange));
  if (goesByParts && !bash.obstacle) return undefined;
  const texts = [bash.source, evenlySpaced(bash.source)];
  const spellings = bash.obstacle ? [] : texts.map((text) => `${text}:*`);
  return rules.find(({ pattern }) => (isExact(pattern) && texts.includes(pattern)) || spellings.includes(pattern))
    ?.rule;
}

/** What patterns, the mode and the list of reading commands make of a call that no rule restricts. */
export function judgeBash(bash: BashCall, state: PermissionState): PermissionDecision {
  const rules = patternRules(state, 'allow', 'Bash');
  const [concern] = bash.concerns;
  if (concern) return asks(concern.reason);
  const commands = judgedCommands(bash, state);
  const passages = commands.map((command) => judgeCommand(command, bash, rules, state));
  const refusedCommands = commands.filter((_, index) => passages[index]?.refusal);
  const spelt = wholeLineRule(bash, rules, refusedCommands);
  if (spelt) return byRule(spelt);
  if (bash.obstacle) return asks(`the runtime cannot read a command with ${bash.obstacle.cause}`);
  if (bash.objection) return asks(`no pattern can allow the command, because ${bash.objection}`);

  const refused = passages.find(({ refusal, doubt }) => refusal && !doubt) ?? passages.find(({ refusal }) => refusal);
  if (refused?.refusal) return { ...asks(refused.refusal), assumed: refused.doubt ? [refused.doubt] : undefined };
  const rule = passages.find((passage) => passage.rule)?.rule;
  if (rule) return byRule(rule);
  if (passages.some(({ edits }) => edits))
    return allowedBy('mode', '`acceptEdits` passes file commands in the workspace');
  const writes = bash.commands.some(({ redirects }) => redirects.some((redirect) => redirect.writes));
  return writes
    ? allowedBy('mode', 'it writes only where edits are allowed')
    : allowedBy('tool', 'the command only reads');
}
