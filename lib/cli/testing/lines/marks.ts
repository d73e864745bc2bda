// Where a script's code stands, and how often V8 has run each piece of it.
import type { Profiler } from 'node:inspector';
import { SourceMap } from 'node:module';
import jsTokens from 'js-tokens';
import type { CoverageFile, RunCode } from '../../../hosts/node/v8-coverage';

/** A piece of code: its offset in what V8 ran, and its line in what the user wrote. */
export interface Mark {
  offset: number;
  line: number;
}

const NO_CODE = /Comment$|^WhiteSpace$|^LineTerminatorSequence$|^Punctuator$/;
/** V8 counts these with the block before or after them, so they would show as gaps of their own. */
const JOINTS = ['else', 'catch', 'finally', 'export', 'default'];

/** For code whose lines are the source's. A line of brackets or comments alone has no mark. */
export function tokenMarks({ code, start, end }: RunCode): Mark[] {
  const marks: Mark[] = [];
  let offset = 0;
  let line = 1;
  for (const { type, value } of jsTokens(code)) {
    if (offset >= start && offset < end && !NO_CODE.test(type) && !JOINTS.includes(value)) marks.push({ offset, line });
    offset += value.length;
    line += value.split('\n').length - 1;
  }
  return marks;
}

/** For compiled code, whose text Node does not keep. Undefined unless the map has this one source. */
export function mappedMarks(
  { lineLengths, data }: NonNullable<CoverageFile['source-map-cache']>[string],
  source: string,
): Mark[] | undefined {
  if (data?.sources.length !== 1) return undefined;
  const map = new SourceMap(data);
  const lineStarts = [0, ...[...source.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const tokens = new Set(tokenMarks({ code: source, start: 0, end: source.length }).map(({ offset }) => offset));
  const marks: Mark[] = [];
  let lineStart = 0;
  for (const [line, length] of lineLengths.entries()) {
    for (let column = 0; column < length; column++) {
      const entry = map.findEntry(line, column);
      if (!('originalLine' in entry) || entry.generatedLine !== line || entry.generatedColumn !== column) continue;
      const isCode = tokens.has((lineStarts[entry.originalLine] ?? 0) + entry.originalColumn);
      if (isCode) marks.push({ offset: lineStart + column, line: entry.originalLine + 1 });
    }
    lineStart += length + 1;
  }
  return marks;
}

/** One count for each mark. Ranges nest, and the innermost counts. */
export function countsAt(marks: Mark[], functions: Profiler.FunctionCoverage[]): number[] {
  const ranges = functions.flatMap((each) => each.ranges);
  const size = ({ startOffset, endOffset }: Profiler.CoverageRange) => endOffset - startOffset;
  const counts = new Float64Array((marks.at(-1)?.offset ?? 0) + 1);
  for (const { count, startOffset, endOffset } of ranges.sort((a, b) => size(b) - size(a))) {
    counts.fill(count, startOffset, endOffset);
  }
  return marks.map(({ offset }) => counts[offset] ?? 0);
}
