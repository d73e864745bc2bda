import { type CoverageGap, type CoverageReport, isBelowThreshold } from '../testing/report';
import { type Line, place } from '../text';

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

export function coverageLines(coverage: CoverageReport): Line[] {
  const kinds = ['matchers', 'hooks', 'guards'] as const;
  const tallies = kinds.map((kind) => `${kind} ${coverage[kind].covered}/${coverage[kind].total}`);
  return [
    [
      ['bold', `Coverage ${coverage.percent}%`],
      ['dim', ` (${tallies.join(', ')})`],
    ],
    ...coverage.gaps.map((gap): Line => ['  ', gapSentence(gap), '  ', ['cyan', place(gap.location)]]),
    ...(isBelowThreshold(coverage) ? [[['red', thresholdSentence(coverage)]] as Line] : []),
  ];
}
