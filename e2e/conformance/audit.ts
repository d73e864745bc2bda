import type { Comparison } from './recordings';

export type HostName = 'node' | 'browser';

export interface KnownDisagreement {
  /** Relative to e2e/recordings. */
  file: string;
  name: string;
  hosts: HostName[];
  reason: string;
}

const titleOf = ({ file, name }: { file: string; name: string }) => `${file} › ${name}`;

/** Holds one host's results on ALL recordings against the list. Each finding must be empty. */
export function audit(host: HostName, comparisons: Comparison[], known: KnownDisagreement[]) {
  const listed = new Set(known.filter(({ hosts }) => hosts.includes(host)).map(titleOf));
  const disagreeing = comparisons.filter(({ differences }) => differences.length > 0);
  const seen = new Set(disagreeing.map(titleOf));
  return {
    agreement: 1 - disagreeing.length / comparisons.length,
    findings: {
      unlisted: disagreeing
        .filter((comparison) => !listed.has(titleOf(comparison)))
        .map((comparison) => [titleOf(comparison), ...comparison.differences].join('\n  ')),
      stale: [...listed].filter((title) => !seen.has(title)),
      // No entry in the list excuses one of these.
      falseBlocks: comparisons.filter(({ falseBlock }) => falseBlock).map(titleOf),
    },
  };
}
