import {
  type CoverageGap,
  type CoverageReport,
  type FileLines,
  isBelowThreshold,
  type LineCoverage,
} from '../testing/report';
import { count, type Line, place } from '../text';

export function gapSentence({ kind, event, name }: CoverageGap): string {
  return {
    matcher: `No case fits the ${event} matcher \`${name}\`.`,
    hook: `No case starts the ${event} hook \`${name}\`.`,
    'never-blocked': `The ${event} guard \`${name}\` was never seen to block.`,
    'never-passed': `The ${event} guard \`${name}\` was never seen to let anything pass.`,
  }[kind];
}

export function thresholdSentence({ percent, threshold }: CoverageReport): string {
  return `Coverage of ${percent}% is below the threshold of ${threshold}%.`;
}

const POINTS =
  'It counts matchers that fit, hooks that started and guards seen both ways, not the rules inside a hook.';
const MOST_LISTED = 20;

function listed(items: string[]): string {
  const more = items.length - MOST_LISTED;
  return items.slice(0, MOST_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** As in `3, 7-12`. Lines without code do not end a range. */
function ranges(lines: number[], { hits }: FileLines): string {
  const all = Object.keys(hits).map(Number);
  const wanted = new Set(lines);
  const edges = (step: number) => all.filter((line, at) => wanted.has(line) && !wanted.has(all[at + step] ?? 0));
  const ends = edges(1);
  return listed(edges(-1).map((start, at) => (start === ends[at] ? `${start}` : `${start}-${ends[at]}`)));
}

function fileLine(lines: FileLines): Line {
  const { file, inScenario, covered, total, missed, partial } = lines;
  return [
    '  ',
    ['cyan', inScenario ? `${file} in ${inScenario}` : file],
    `  ${covered}/${total}`,
    missed.length > 0 ? `  not run: ${ranges(missed, lines)}` : '',
    partial.length > 0 ? `  run in part: ${ranges(partial, lines)}` : '',
  ];
}

function lineLines({ covered, total, files, unmeasured }: LineCoverage): Line[] {
  const heading: Line = [
    ['bold', `Lines ${Math.floor((covered * 1000) / total) / 10}%`],
    ['dim', ` (${covered} of ${count(total, 'line')} of JavaScript and TypeScript ran in full)`],
  ];
  const others = `Lines are counted only in code that Node ran to its end, so not in ${listed(unmeasured.map((name) => `\`${name}\``))}.`;
  return [
    ...(total > 0 ? [heading] : []),
    ...files.map(fileLine),
    ...(unmeasured.length > 0 ? [[['dim', others]] as Line] : []),
  ];
}

export function coverageLines(coverage: CoverageReport): Line[] {
  const kinds = ['matchers', 'hooks', 'guards'] as const;
  const tallies = kinds.map((kind) => `${kind} ${coverage[kind].covered}/${coverage[kind].total}`);
  return [
    [
      ['bold', `Coverage ${coverage.percent}%`],
      ['dim', ` (${tallies.join(', ')})`],
    ],
    [['dim', POINTS]],
    ...coverage.gaps.map((gap): Line => ['  ', gapSentence(gap), '  ', ['cyan', place(gap.location)]]),
    ...(coverage.lines ? lineLines(coverage.lines) : []),
    ...(isBelowThreshold(coverage) ? [[['red', thresholdSentence(coverage)]] as Line] : []),
  ];
}
