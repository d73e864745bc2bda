// What the real runtimes made of the cases, for people.
import type { Confirmation, Unconfirmed } from '../../real/confirm';
import type { CaseReport, RealReport, Report, RuntimeTally } from '../testing/report';
import { count, indented, type Line, labelled, type Piece, place } from '../text';

const STATUS_WORDS: Record<Confirmation['status'], Piece> = {
  confirmed: ['green', 'confirmed'],
  partly: ['yellow', 'partly confirmed'],
  unconfirmed: ['yellow', 'not confirmed'],
  failed: ['red', 'failed'],
};
export const IDLE = 'It could judge no case, so the run fails.';
const COLUMN_WIDTH = 18;

const keyName = ({ step = 0, key }: Pick<Unconfirmed, 'step' | 'key'>) =>
  step > 0 ? `step ${step + 1}, ${key}` : `${key}`;

/** One sentence for each reason. */
export function unconfirmedSentences({ runtime, unconfirmed }: Confirmation): string[] {
  return [...new Set(unconfirmed.map(({ reason }) => reason))].map((reason) => {
    const keys = unconfirmed.filter((each) => each.reason === reason && each.key).map(keyName);
    return `${keys.length > 0 ? `${keys.join(', ')}: not` : 'Not'} confirmed on Claude Code ${runtime}: ${reason.replace(/\.?$/, '.')}`;
  });
}

export function disagreementLines({ runtime, disagreements, recordingFile }: RealReport): Line[] {
  if (disagreements.length === 0) return [];
  const name = `Claude Code ${runtime}  `;
  const sides = disagreements.flatMap((each): Line[] => [
    [['bold', keyName(each)]],
    ...indented([...labelled(name, each.runtime), ...labelled('simulation'.padEnd(name.length), each.simulation)]),
  ]);
  return [...sides, ...(recordingFile ? labelled('for a bug report  ', recordingFile) : [])];
}

function caseSections(cases: CaseReport[], title: string, linesOf: (real: RealReport) => Line[]): Line[][] {
  return cases.flatMap((report) => {
    const lines = (report.real ?? []).flatMap(linesOf);
    const heading: Line = [['yellow', title], ['bold', report.name], '  ', ['cyan', place(report)]];
    return lines.length > 0 ? [[heading, ...indented(lines)]] : [];
  });
}

const resultOf = ({ status, steps = [] }: RealReport) =>
  [status, ...steps.map(({ outcome, asked, halted }) => [outcome, asked, halted])].join();

function cell({ status, steps }: RealReport): Piece {
  const [style, word] = STATUS_WORDS[status] as Exclude<Piece, string>;
  const outcome = status === 'failed' ? `: ${steps?.at(-1)?.outcome}` : '';
  return [style, `${word}${outcome}`.padEnd(COLUMN_WIDTH + 1)];
}

function differenceTable({ runtimes = [], cases }: Report): Line[] {
  if (runtimes.length < 2) return [];
  const differing = cases.filter(({ real = [] }) => new Set(real.map(resultOf)).size > 1);
  if (differing.length === 0) return [['Every case comes out the same on all versions.']];
  const heading: Line = [...runtimes.map(({ runtime }) => runtime.padEnd(COLUMN_WIDTH + 1)), 'case'];
  const rows = differing.map(({ name, file, real = [] }): Line => [...real.map(cell), name, ['dim', `  ${file}`]]);
  return [
    [['bold', `${count(differing.length, 'case differs', 'cases differ')} between versions`]],
    ...indented([heading, ...rows]),
  ];
}

export function tallySentence({ runtime, confirmed, partly, unconfirmed, failed }: RuntimeTally): string {
  const others = { failed, 'partly confirmed': partly, 'not confirmed': unconfirmed };
  const parts = Object.entries(others).flatMap(([words, number]) => (number > 0 ? `${number} ${words}` : []));
  return `Claude Code ${runtime}: ${[`${confirmed} confirmed`, ...parts].join(', ')}`;
}

export function realSections(report: Report): Line[][] {
  return [
    ...caseSections(report.cases, 'disagreement ', disagreementLines),
    ...caseSections(report.cases, 'not confirmed ', (real) =>
      unconfirmedSentences(real).flatMap((text) => labelled('', text)),
    ),
    differenceTable(report),
  ];
}
