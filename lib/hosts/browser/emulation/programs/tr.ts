// GNU's `tr` works on bytes in every locale.
import { readFlags } from '../flags';
import { refuse } from '../interruptions';
import { isAscii } from '../locale';
import { complain, type Program, refuseCall } from '../process';

const CONTROLS: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };
const CLASSES: Record<string, RegExp> = {
  alnum: /[A-Za-z\d]/,
  alpha: /[A-Za-z]/,
  blank: /[ \t]/,
  cntrl: /[^ -~\x80-\xff]/,
  digit: /\d/,
  graph: /[!-~]/,
  lower: /[a-z]/,
  print: /[ -~]/,
  punct: /[!-/:-@[-`{-~]/,
  space: /[ \t-\r]/,
  upper: /[A-Z]/,
  xdigit: /[A-Fa-f\d]/,
};
const LETTERS = 26;
const BYTES = Array.from({ length: 256 }, (_, byte) => byte);
const CHARACTER = String.raw`\\[0-7]{1,3}|\\.|.`;
/** A class, or a character and perhaps the end of its range. */
const MEMBER = new RegExp(String.raw`\[:(\w*):\]|(${CHARACTER})(?:-(${CHARACTER}))?`, 'gs');
const REPEAT_OR_EQUIVALENCE = new RegExp(String.raw`\[(${CHARACTER})\*\d*\]|\[=.*=\]`, 's');

interface CharacterSet {
  bytes: number[];
  /** The classes that it names, by the place of their first byte. */
  classes: Map<number, string>;
}

function byteOf(written: string): number {
  if (/^\\[0-7]/.test(written)) return Number.parseInt(written.slice(1), 8);
  return CONTROLS[written.slice(1)] ?? written.charCodeAt(written.length - 1);
}

/** Undefined for a set that is malformed or not emulated. */
function readSet(written: string): CharacterSet | undefined {
  if (!isAscii(written) || REPEAT_OR_EQUIVALENCE.test(written)) return undefined;
  const set: CharacterSet = { bytes: [], classes: new Map() };
  for (const [, name, from = '', to = from] of written.matchAll(MEMBER)) {
    if (name === undefined) {
      if (byteOf(from) > byteOf(to) || byteOf(to) > 127) return undefined;
      set.bytes.push(...BYTES.slice(byteOf(from), byteOf(to) + 1));
    } else {
      if (!Object.hasOwn(CLASSES, name)) return undefined;
      set.classes.set(set.bytes.length, name);
      set.bytes.push(...BYTES.filter((byte) => CLASSES[name]?.test(String.fromCharCode(byte))));
    }
  }
  return set;
}

/** A class may stand in the second set only to change case, and a complemented class must become one character. */
function canTranslate(from: CharacterSet, to: CharacterSet, complemented: boolean): boolean {
  if (to.bytes.length === 0) return false;
  if (complemented) return to.classes.size === 0 && (from.classes.size === 0 || new Set(to.bytes).size === 1);
  const isCase = (name = '') => name === 'upper' || name === 'lower';
  const changesCase = [...to.classes].every(([at, name]) => isCase(name) && isCase(from.classes.get(at)));
  // A short set is filled up with its last character, which a class cannot supply.
  const endsWithClass = to.classes.has(to.bytes.length - LETTERS);
  return changesCase && !(endsWithClass && from.bytes.length > to.bytes.length);
}

export const tr: Program = async (process) => {
  const { flags, operands } = readFlags('tr', process.args, 'cds');
  const [complemented, deletes, squeezes] = [flags.has('c'), flags.has('d'), flags.has('s')];
  const [first, second, extra] = operands.map((operand) => readSet(operand) ?? refuseCall(process));
  if (!first || (!second && deletes === squeezes)) return complain(process, 'missing operand');
  if (extra || (second && deletes && !squeezes)) return complain(process, `extra operand '${operands.at(-1)}'`);
  const target = deletes ? undefined : second;
  if (target && !canTranslate(first, target, complemented)) refuseCall(process);

  const text = await process.stdin.take();
  if (complemented && !deletes && !squeezes && !isAscii(text)) refuse('`tr -c` on text that is not ASCII');
  const chosen = complemented ? BYTES.filter((byte) => !first.bytes.includes(byte)) : first.bytes;
  const replacements = new Map(chosen.map((byte, at) => [byte, target?.bytes[at] ?? target?.bytes.at(-1)]));
  const squeezed = new Set(squeezes ? (second?.bytes ?? chosen) : []);
  const bytes = new TextEncoder()
    .encode(text)
    .filter((byte) => !(deletes && replacements.has(byte)))
    .map((byte) => replacements.get(byte) ?? byte)
    .filter((byte, at, all) => !(byte === all[at - 1] && squeezed.has(byte)));
  process.stdout.write(new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes));
  return 0;
};
