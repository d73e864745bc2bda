import { readFlags } from '../flags';
import { refuse } from '../interruptions';
import { asByteString, asciiUpperCase, isByteLocale, localeOf } from '../locale';
import { readOperand } from '../operands';
import { type Program, refuseCall } from '../process';
import { joinLines, splitLines } from '../streams';

type Compare = (a: string, b: string) => number;

/** One side of `-k`, such as `2.3b`. */
interface Position {
  field: number;
  character?: number;
  letters: string;
}

function readPosition(text: string): Position | undefined {
  const [, field, character, letters = ''] = /^([1-9]\d*)(?:\.([1-9]\d*))?([bfnr]*)$/.exec(text) ?? [];
  return field ? { field: Number(field), character: character ? Number(character) : undefined, letters } : undefined;
}

/** Without `-t`, the blanks before a field belong to it. */
function keyOf(line: string, separator: string, start: Position, end: Position | undefined): string {
  const fields = separator ? line.split(separator) : (line.match(/[ \t]*[^ \t]+|[ \t]+/g) ?? []);
  const endOfField = (field: number) => fields.slice(0, field).join(separator).length;
  const offsetOf = ({ field, character = 1, letters }: Position) => {
    const offset = field === 1 ? 0 : endOfField(field - 1) + separator.length;
    return offset + (letters.includes('b') ? line.slice(offset).search(/[^ \t]|$/) : 0) + character - 1;
  };
  return line.slice(offsetOf(start), end && (end.character ? offsetOf(end) + 1 : endOfField(end.field)));
}

const byValue = <T>(a: T, b: T) => Number(a > b) - Number(a < b);

/** Exact at any length, as times in nanoseconds need. Text that starts with no number counts as zero. */
function byNumber(a: string, b: string): number {
  if (/^\d{1,15}$/.test(a) && /^\d{1,15}$/.test(b)) return Number(a) - Number(b);
  const scaled = (text: string) => {
    const [, sign, whole, fraction = ''] = /^[ \t]*(-?)(\d*)(?:\.(\d*))?/.exec(text) ?? [];
    return BigInt(`${sign}0${whole}${fraction.padEnd(Math.max(a.length, b.length), '0')}`);
  };
  return byValue(scaled(a), scaled(b));
}

function ordering(letters: string, collate: Compare): Compare {
  const byText: Compare = letters.includes('f') ? (a, b) => collate(asciiUpperCase(a), asciiUpperCase(b)) : collate;
  const compare = letters.includes('n') ? byNumber : byText;
  return letters.includes('r') ? (a, b) => compare(b, a) : compare;
}

export const sort: Program = async (process) => {
  const { flags, given, operands } = readFlags('sort', process.args, 'fnruk:t:', { mixed: true });
  const lookUp = (variable: string) => process.env[variable];
  if (isByteLocale(lookUp, 'LC_COLLATE')) refuse('`sort` in the C locale');
  // In C.UTF-8, which hooks get unless they say otherwise, text goes by its bytes.
  const byBytes = localeOf(lookUp, 'LC_COLLATE').startsWith('C.');
  const collate: Compare = byBytes ? byValue : (a, b) => a.localeCompare(b, 'en');
  const separator = flags.get('t') ?? '';
  if (flags.has('t') && asByteString(separator).length !== 1) refuseCall(process);

  const written = given.flatMap(([flag, value]) => (flag === 'k' ? [value] : []));
  const keys = (written.length > 0 ? written : ['1']).map((key) => {
    const [start, end, extra] = key.split(',').map((side) => readPosition(side) ?? refuseCall(process));
    if (!start || extra) refuseCall(process);
    const letters = start.letters + (end?.letters ?? '') || [...flags.keys()].join('');
    return { cut: (line: string) => keyOf(line, separator, start, end), compare: ordering(letters, collate) };
  });
  // Lines whose keys are alike go by all of their text.
  if (!flags.has('u')) keys.push({ cut: String, compare: ordering(flags.has('r') ? 'r' : '', collate) });
  const compare = (a: string[], b: string[]) =>
    keys.reduce((order, key, at) => order || key.compare(a[at] ?? '', b[at] ?? ''), 0);

  let lines: string[] = [];
  for (const name of operands.length > 0 ? operands : ['-']) {
    const text = await readOperand(process, name);
    if (text === undefined) return 2;
    lines = lines.concat(splitLines(text));
  }
  const sorted = lines
    .map((line) => ({ line, texts: keys.map(({ cut }) => cut(byBytes ? asByteString(line) : line)) }))
    .sort((a, b) => compare(a.texts, b.texts));
  const kept = sorted.filter(({ texts }, at) => {
    const before = flags.has('u') && sorted[at - 1];
    return !before || compare(before.texts, texts) !== 0;
  });
  process.stdout.write(joinLines(kept.map(({ line }) => line)));
  return 0;
};
