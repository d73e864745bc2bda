import type { Fault } from '../../engine/job';
import type { CaseReport, FaultSummary, RaceSummary } from '../testing/report';
import { count, indented, type Line, labelled, type Piece, place } from '../text';

const FAULT_WORDS: Record<Fault, string> = {
  timeout: 'times out',
  crash: 'crashes',
  missing: 'is missing',
  garbage: 'prints garbage',
};
const FAIL_WORDS: Record<FaultSummary['results'][number]['fails'], Piece> = {
  open: ['red', 'fails open   '],
  closed: ['green', 'fails closed '],
  unchanged: ['dim', 'no change    '],
};

export function conflictLines({ orders = [] }: RaceSummary): Line[] {
  return orders.flatMap(({ names, result, inject, link }, index): Line[] => [
    [['bold', `order ${index + 1}  `], names.join(', then ')],
    ...indented([
      ...labelled('gives     ', result),
      ...labelled('pin with  ', `inject: ${inject}`),
      ...(link
        ? [
            [
              ['dim', 'replay    '],
              ['link', link],
            ] as Line,
          ]
        : []),
    ]),
  ]);
}

export function raceLines(cases: CaseReport[]): Line[] {
  if (!cases.some(({ races }) => races)) return [];
  const races = cases.flatMap((report) => (report.races ?? []).map((race) => ({ ...race, name: report.name })));
  if (races.length === 0) return [[['bold', 'Races: '], 'no event had two hooks that say anything.']];
  const sampled = races.filter(({ coverage }) => coverage === 'sample');
  const tried = races.reduce((sum, race) => sum + race.tried, 0);
  const conflicts = races.filter(({ orders }) => orders).length;
  const extent = sampled.length === 0 ? 'all there are' : 'all there are, but for the samples below';
  return [
    [
      ['bold', 'Races: '],
      `${conflicts} found in ${count(races.length, 'event')}. ${count(tried, 'order')} tried, ${extent}.`,
    ],
    ...sampled.map(
      ({ name, event, hooks, tried }): Line => [
        `  ${name}: a seeded sample of ${tried} orders of ${hooks.length} ${event} hooks`,
      ],
    ),
  ];
}

/** Hooks that behave alike in several cases are given once. */
export function distinctFaults(cases: CaseReport[]): { summary: FaultSummary; names: string[] }[] {
  const distinct = new Map<string, { summary: FaultSummary; names: string[] }>();
  for (const { name, faults = [] } of cases) {
    for (const summary of faults) {
      const results = summary.results.map(({ fault, fails, remedy, coveredBy }) => [fault, fails, remedy, coveredBy]);
      const key = JSON.stringify([summary.event, summary.hook, summary.location, results]);
      const known = distinct.get(key) ?? { summary, names: [] };
      known.names.push(name);
      distinct.set(key, known);
    }
  }
  return [...distinct.values()];
}

export function openSentence({ hook, event, results }: FaultSummary): string | undefined {
  const open = results.filter(({ fails }) => fails === 'open');
  if (open.length === 0) return undefined;
  const remedies = [...new Set(open.flatMap(({ remedy }) => remedy ?? []))];
  const faults = open
    .map(({ fault, coveredBy }) => FAULT_WORDS[fault] + (coveredBy ? ` (covered by ${coveredBy})` : ''))
    .join(', ');
  return [`The ${event} guard \`${hook}\` fails open when it ${faults}.`, ...remedies].join(' ');
}

function hookFaultLines({ hook, event, location, results }: FaultSummary, names: string[]): Line[] {
  const others = names.length > 1 ? ` and ${count(names.length - 1, 'other case')}` : '';
  return [
    [['bold', hook], ` on ${event}, in "${names[0]}"${others}  `, ['cyan', place(location)]],
    ...results.map(({ fault, fails, remedy, coveredBy }): Line => {
      const advice = remedy ?? (fails === 'open' ? 'No setting closes this.' : '');
      return [
        '  ',
        FAULT_WORDS[fault].padEnd(16),
        coveredBy ? ['yellow', `fails open, covered by ${coveredBy}.`] : FAIL_WORDS[fails],
        ' ',
        advice,
      ];
    }),
  ];
}

export function faultLines(cases: CaseReport[]): Line[] {
  if (!cases.some(({ faults }) => faults)) return [];
  const hooks = distinctFaults(cases);
  if (hooks.length === 0) return [[['bold', 'Faults: '], 'no hook decided a case.']];
  return [[['bold', 'Faults']], ...indented(hooks.flatMap(({ summary, names }) => hookFaultLines(summary, names)))];
}
