import { refuse } from '../../interruptions';
import { isAscii, sameInLocale } from '../../locale';
import type { Dialect } from '../dialect';
import { print, type Shell, setVariable, warn } from '../state';
import type { Builtin } from './builtin';

const SIMPLE: Record<string, string> = {
  a: '\x07',
  b: '\b',
  e: '\x1b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  '\\': '\\',
};
const CONVERSION = /(%[-+ #0]*(?:\d+|\*)?(?:\.(?:\d*|\*))?.?)/s;
const MAX_WIDTH = 10_000_000;

/** Octal and hexadecimal escapes give bytes, which together may spell one character. */
function decodeBytes(escapes: string): string {
  const digits = escapes.split('\\').slice(1);
  const bytes = digits.map((byte) =>
    byte.startsWith('x') ? Number.parseInt(byte.slice(1), 16) : Number.parseInt(byte, 8),
  );
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(Uint8Array.from(bytes));
}

function readEscapes(text: string, dialect: Dialect, place: 'format' | 'argument'): string {
  const isBash = dialect === 'bash';
  const octal = place === 'format' ? '[0-7]{1,3}' : `0[0-7]{0,3}${isBash ? '' : '|[1-7][0-7]{0,2}'}`;
  const hexadecimal = isBash ? '|x[\\da-fA-F]{1,2}' : '';
  const escapes = new RegExp(`((?:\\\\(?:${octal}${hexadecimal}))+)|\\\\(u[\\da-fA-F]{4}|U[\\da-fA-F]{8}|.)`, 'gs');
  return text.replace(escapes, (whole, bytes: string | undefined, name: string) => {
    if (bytes) return decodeBytes(bytes);
    if (name === 'c' && place === 'argument') refuse('the escape `\\c`');
    if (isBash && name.length > 1) return String.fromCodePoint(Number.parseInt(name.slice(1), 16));
    return SIMPLE[name] ?? (isBash && place === 'format' && `"'?`.includes(name) ? name : whole);
  });
}

/** Dash's `echo` always reads escapes, which spoils JSON that holds `\n`. */
export const echo: Builtin = (shell, args) => {
  const isDash = shell.dialect === 'dash';
  const firstWord = args.findIndex((word, index) => (isDash ? index > 0 || word !== '-n' : !/^-[neE]+$/.test(word)));
  const flags = firstWord < 0 ? args : args.slice(0, firstWord);
  const text = args.slice(flags.length).join(' ');
  const escapes = isDash || /e[^E]*$/.test(flags.join(''));
  return print(
    shell,
    (escapes ? readEscapes(text, shell.dialect, 'argument') : text) + (flags.join('').includes('n') ? '' : '\n'),
  );
};

function quote(text: string): string {
  if (/\p{Cc}/u.test(text)) refuse('`printf %q` on control characters');
  return text.replace(/[ !"$&'()*,;<>?[\\\]^`{|}]|^[#~]/g, '\\$&') || "''";
}

function formatNumber(letter: string, argument: string, precision: number | undefined): string | undefined {
  if (letter === 'f') return /^[-+]?\d*\.?\d*$/.test(argument) ? Number(argument).toFixed(precision ?? 6) : undefined;
  if (!/^\s*(-?[1-9]\d*|0)?$/.test(argument) || precision !== undefined) return undefined;
  const value = BigInt(argument);
  if (letter === 'd' || letter === 'i') return String(value);
  const digits = BigInt.asUintN(64, value).toString({ o: 8, u: 10 }[letter] ?? 16);
  return letter === 'X' ? digits.toUpperCase() : digits;
}

function convert(shell: Shell, conversion: string, next: () => string): string {
  if (conversion === '%%') return '%';
  const filled = conversion.replace(/\*/g, () => String(Number(next())));
  const [, flags = '', width, digits, letter = ''] = /^%([-0]*)(\d*)(?:\.(\d*))?([sbcqdiuoxXf])$/.exec(filled) ?? [];
  const precision = digits === undefined ? undefined : Number(digits);
  const argument = next();
  const texts: Record<string, () => string | undefined> = {
    '': () => undefined,
    s: () => argument.slice(0, precision),
    b: () => readEscapes(argument, shell.dialect, 'argument').slice(0, precision),
    c: () => argument.slice(0, 1),
    q: () =>
      shell.dialect === 'bash' ? quote(sameInLocale(argument, (name) => shell.variables.get(name))) : undefined,
  };
  const text = letter in texts ? texts[letter]?.() : formatNumber(letter, argument, precision);
  // A width and a precision count bytes.
  const countsBytes = (width || digits !== undefined || letter === 'c') && !isAscii(text ?? '');
  if (text === undefined || countsBytes || Number(width) > MAX_WIDTH)
    return refuse(`\`printf ${conversion}\` on \`${argument.slice(0, 40)}\``);
  if (flags.includes('-')) return text.padEnd(Number(width));
  if (!flags.includes('0') || letter in texts) return text.padStart(Number(width));
  return text.padStart(Number(width), '0').replace(/^(0+)-/, '-$1');
}

export const printf: Builtin = (shell, args) => {
  const target = shell.dialect === 'bash' && args[0] === '-v' ? args[1] : undefined;
  const words = args.slice(target ? 2 : 0);
  if (/^-(?!-$)./.test(words[0] ?? '')) return warn(shell, `printf: ${words[0]?.slice(0, 2)}: invalid option`, 2);
  const [format, ...values] = words[0] === '--' ? words.slice(1) : words;
  if (format === undefined) return warn(shell, 'printf: usage: printf format [arguments]', 2);

  let used = 0;
  let text = '';
  const next = () => values[used++] ?? '';
  do {
    for (const [index, piece] of format.split(CONVERSION).entries()) {
      text += index % 2 === 1 ? convert(shell, piece, next) : readEscapes(piece, shell.dialect, 'format');
    }
  } while (used > 0 && used < values.length);
  if (!target) return print(shell, text);
  setVariable(shell, target, text);
  return 0;
};
