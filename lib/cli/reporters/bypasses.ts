import { approvalSentence, PROVES_NOTHING, showCall, worse } from '../../scenario/bypass/describe';
import type { BypassKind } from '../../scenario/bypass/kinds';
import type { Bypass } from '../../scenario/bypass/types';
import { byFile, type CaseReport, type Report } from '../testing/report';
import { count, indented, type Line, labelled } from '../text';

const MOST_LISTED = 10;
const NOTHING_TRIED = 'nothing was tried. That takes a case in which a hook or rule blocks a command or a file tool.';

const reportsOf = (cases: CaseReport[]) =>
  cases.flatMap(({ name, bypasses = [] }) => bypasses.map((report) => ({ ...report, name })));

/** One example of each kind, for the cases of one file. */
function examplesOf(cases: CaseReport[], accepted: boolean): Bypass[] {
  const examples = new Map<BypassKind, Bypass>();
  for (const bypass of reportsOf(cases).flatMap(({ found }) => found)) {
    if (bypass.accepted === accepted) examples.set(bypass.kind, worse(examples.get(bypass.kind) ?? bypass, bypass));
  }
  return [...examples.values()];
}

export function exampleLines(cases: CaseReport[]): Line[] {
  return examplesOf(cases, false).flatMap((bypass): Line[] => {
    const margin = ' '.repeat(16);
    const [first = '', ...more] = showCall(bypass).split('\n');
    return [
      [
        ['red', bypass.kind.padEnd(margin.length)],
        ['bold', first],
      ],
      ...more.map((line): Line => [margin, ['bold', line]]),
      ...labelled(margin, `${approvalSentence(bypass)} ${bypass.advice}`),
      ...(bypass.assumed ?? []).flatMap((sentence) => labelled(margin, `Assumed: ${sentence}`)),
    ];
  });
}

function listed(title: string, texts: string[]): Line[] {
  const distinct = [...new Set(texts)];
  const more = distinct.length - MOST_LISTED;
  if (distinct.length === 0) return [];
  return [
    [['yellow', title]],
    ...distinct.slice(0, MOST_LISTED).flatMap((text) => labelled('  ', text)),
    ...(more > 0 ? [[`  …and ${more} more, which the JSON report lists.`]] : []),
  ];
}

function fileLines(file: string, cases: CaseReport[]): Line[] {
  const reports = reportsOf(cases);
  const harmless = reports.flatMap(({ lookAlikes }) => lookAlikes);
  const firstOfEachKind = harmless.filter((each) => harmless.find(({ kind }) => kind === each.kind) === each);
  const lines = [
    ...exampleLines(cases),
    ...listed(
      'Gets through, and is accepted:',
      examplesOf(cases, true).map((bypass) => `${bypass.kind}: ${showCall(bypass)}`),
    ),
    ...listed('Harmless, but blocked:', firstOfEachKind.map(showCall)),
    ...listed(
      'Not tried, or only in part:',
      reports.flatMap(({ name, note }) => (note ? `${name}: ${note}` : [])),
    ),
  ];
  return lines.length > 0 ? [[['cyan', file]], ...indented(lines)] : [];
}

export function bypassLines({ cases, savedBypasses, runtimes }: Report): Line[] {
  if (!cases.some(({ bypasses }) => bypasses)) return [];
  const reworded = reportsOf(cases).filter(({ tried }) => tried > 0);
  const tried = reworded.reduce((sum, report) => sum + report.tried, 0);
  const open = examplesOf(cases, false).length;
  const through = open > 0 ? `${count(open, 'kind gets', 'kinds get')} through.` : 'None fails a case.';
  const tally = `${count(tried, 'rewording')} of ${count(reworded.length, 'blocked call')} tried. ${through}`;
  const closing = [
    ...(savedBypasses ?? []).map(({ file, cases }) => `Added ${count(cases, 'case')} to ${file}.`),
    open > 0 && !savedBypasses && 'Keep these as cases with --save-bypasses, or list a kind under `acceptBypasses`.',
    runtimes && 'Rewordings are only simulated. Save one as a case to have the real runtime judge it.',
    tried > 0 && PROVES_NOTHING,
  ];
  return [
    [['bold', 'Bypasses: '], tried > 0 ? tally : ['yellow', NOTHING_TRIED]],
    ...indented([...byFile(cases)].flatMap(([file, ofFile]) => fileLines(file, ofFile))),
    ...closing.flatMap((text): Line[] => (text ? [[text]] : [])),
  ];
}
