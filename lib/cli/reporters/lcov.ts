import type { FileLines, Report } from '../testing/report';

/** A line that ran only in part has a branch that was taken and one that was not, as coverage services expect. */
function record({ file, hits, partial, missed, total }: FileLines): string[] {
  return [
    'TN:',
    `SF:${file}`,
    ...Object.entries(hits).map(([line, count]) => `DA:${line},${count}`),
    `LF:${total}`,
    `LH:${total - missed.length}`,
    ...partial.flatMap((line) => [`BRDA:${line},0,0,${hits[line]}`, `BRDA:${line},0,1,0`]),
    `BRF:${partial.length * 2}`,
    `BRH:${partial.length}`,
    'end_of_record',
  ];
}

/** Tools open the files that it names, so those that only a scenario holds are left out. */
export function lcovReport({ coverage }: Report): string {
  const files = coverage?.lines?.files.filter(({ inScenario, file }) => !inScenario && !file.includes('\n')) ?? [];
  return files.map((file) => `${record(file).join('\n')}\n`).join('');
}
