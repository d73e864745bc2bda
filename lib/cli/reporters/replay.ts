import { basename } from 'node:path';
import { type ChangeGroup, readable } from '../../replay/changes';
import { CHANGE_WORDS, type ChangeKind } from '../../replay/compare';
import type { HookSummary } from '../../replay/hook-tally';
import type { ReplayReport } from '../replay/findings';
import { count, duration, indented, type Line, place, printableJson, render, type Style } from '../text';
import type { Reporters } from '.';

const MOST_UNREAD = 5;
const STYLES: Partial<Record<ChangeKind, Style>> = { blocked: 'red', unblocked: 'red', rewritten: 'cyan' };
/** These name the earlier decider. */
const ENDED: ChangeKind[] = ['unblocked', 'not-asked', 'not-rewritten', 'goes-on'];
const DECIDERS = { hook: '', rule: 'the rule ', mode: 'the mode ', user: '' };
const LIMITS = "Hooks saw today's files and date, and at most 100 earlier steps of a session.";

function groupLines({ kind, by, reason, count: size, assumed, examples }: ChangeGroup, index: number): Line[] {
  const isPast = ENDED.includes(kind);
  const who = by ? `  ${isPast ? 'was ' : ''}by ${DECIDERS[by.kind]}${readable(by.name)}` : '';
  const shown = examples.flatMap(({ text, rewrite, file, line }): Line[] => [
    [text, ['dim', `  ${basename(file)}:${line}`]],
    ...(rewrite ? [[['dim', '  becomes '], rewrite] as Line] : []),
  ]);
  const doubt: Line[] = assumed ? [[['yellow', `${assumed.count} assumed: ${assumed.first}`]]] : [];
  return [
    [`${index + 1}. `, [STYLES[kind] ?? 'yellow', `${CHANGE_WORDS[kind]}: ${size}`], who, reason ? `: ${reason}` : ''],
    ...indented([...shown, ...doubt], '     '),
    [],
  ];
}

function timeTable(hooks: HookSummary[]): Line[] {
  const rows = hooks.map(({ name, event, runs, medianMs = 0, p95Ms = 0, totalMs = 0, failures }) => [
    name,
    event,
    ...[runs, duration(medianMs), duration(p95Ms), duration(totalMs), failures].map(String),
  ]);
  const all = [['Hook', 'Event', 'Runs', 'Median', '95%', 'Total', 'Failed'], ...rows];
  const width = (column: number) => Math.max(...all.map((row) => row[column]?.length ?? 0));
  const [head = '', ...body] = all.map((row) =>
    row.map((cell, column) => (column < 2 ? cell.padEnd(width(column)) : cell.padStart(width(column)))).join('  '),
  );
  return rows.length === 0 ? [] : [[['dim', head]], ...body.map((text) => [text]), []];
}

function hookNotes({
  name,
  event,
  matcher,
  location,
  runs,
  skipped,
  failures,
  firstFailure,
  unanswered,
}: HookSummary): string[] {
  const where = [`${event}${matcher ? ` ${matcher}` : ''}`, place(location)].filter(Boolean).join(', ');
  return [
    failures > 0 && `${name} failed ${count(failures, 'time')}, first with: ${readable(firstFailure ?? '')}`,
    skipped > 0 && `${name} was skipped ${count(skipped, 'time')}, since it has no mock. Give one with --mocks.`,
    unanswered > 0 &&
      `${name} sent a request in ${count(unanswered, 'run')}, and got no answer. Give one with --mocks.`,
    runs + skipped === 0 && `Never fired: ${name} (${where})`,
  ].filter((note) => note !== false);
}

function remarks({ hooks, notJudged, notCompared, repeats, against, groups }: ReplayReport): string[] {
  const idle = hooks.filter(({ replayed }) => !replayed).length;
  return [
    ...notJudged.map(({ text, count: size }) => `${size} without a verdict: ${text}`),
    notCompared > 0 &&
      `${notCompared} that a rule or the mode refused then would not be refused now. That rule may be a personal one.`,
    !against &&
      groups.some(({ kind }) => kind === 'unblocked') &&
      'A hook that refused then may be a personal one, which only --real-home runs.',
    repeats > 0 && `${count(repeats, 'repeated call')} counted once.`,
    idle > 0 &&
      `${count(idle, 'hook that decides', 'hooks that decide')} nothing did not run. --all-hooks runs them too.`,
    LIMITS,
  ].filter((note) => note !== false);
}

function replayLines(report: ReplayReport): Line[] {
  const { calls, prompts, transcripts, judged, groups, hooks, against, warnings, unread } = report;
  const changes = groups.reduce((sum, group) => sum + group.count, 0);
  const ran = hooks.filter(({ runs }) => runs > 0);
  const cautions = [
    ...hooks.filter(({ replayed }) => replayed).flatMap(hookNotes),
    ...warnings,
    ...unread.slice(0, MOST_UNREAD),
    ...(unread.length > MOST_UNREAD
      ? [`…and ${unread.length - MOST_UNREAD} more such, which --reporter json lists.`]
      : []),
    ...(ran.length === 0 ? ['No hook ran, so only the permission rules were tried.'] : []),
    ...(report.interrupted ? ['The replay was interrupted, so this covers only a part.'] : []),
  ];
  const read = `${count(calls, 'call')} and ${count(prompts, 'prompt')} read from ${count(transcripts, 'transcript')}`;
  return [
    ...groups.flatMap(groupLines),
    ...timeTable(ran),
    ...cautions.map((text): Line => [['yellow', text]]),
    ...remarks(report).map((text): Line => [['dim', text]]),
    [],
    [
      ['bold', `${count(changes, 'change')}${against ? ` since ${against}` : ''}`],
      ` in ${judged} judged`,
      ['dim', ` (${read}, ${duration(report.durationMs)})`],
    ],
  ];
}

export const REPLAY_REPORTERS: Reporters<ReplayReport> = {
  terminal: (report, { colour }) => render(replayLines(report), colour),
  json: printableJson,
};
