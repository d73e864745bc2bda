import { refuse } from './interruptions';

/** Without those that forbid a line break. */
const WIDE_BLANKS = '\\u1680\\u2000-\\u2006\\u2008-\\u200a\\u205f\\u3000';

const CLASSES: Record<string, string> = {
  alnum: '\\p{Alphabetic}\\p{Nd}',
  alpha: '\\p{Alphabetic}',
  blank: ` \\t${WIDE_BLANKS}`,
  cntrl: '\\p{Cc}',
  digit: '0-9',
  graph: '!-~\\u{a1}-\\u{10ffff}',
  lower: '\\p{Ll}',
  print: ' -~\\u{a0}-\\u{10ffff}',
  punct: '\\p{P}\\p{S}\\p{No}\\p{Cf}',
  space: ` \\t-\\r\\u2028\\u2029${WIDE_BLANKS}`,
  upper: '\\p{Lu}',
  xdigit: '0-9A-Fa-f',
};

/** JavaScript's `\w` holds only ASCII, and GNU's the letters of every script. */
export const WORD_CHARACTER = `[${CLASSES.alnum}_]`;
const WORD_START = `(?<!${WORD_CHARACTER})(?=${WORD_CHARACTER})`;
const WORD_END = `(?<=${WORD_CHARACTER})(?!${WORD_CHARACTER})`;

/** GNU's escapes. Any other escaped character stands for itself: `\d` is a plain d. */
const ESCAPES: Record<string, string> = {
  s: `[${CLASSES.space}]`,
  S: `[^${CLASSES.space}]`,
  w: WORD_CHARACTER,
  W: `[^${CLASSES.alnum}_]`,
};
const ANCHORS: Record<string, string> = {
  b: `(?:${WORD_START}|${WORD_END})`,
  B: `(?!${WORD_START}|${WORD_END})`,
  '<': WORD_START,
  '>': WORD_END,
  '`': '^',
  "'": '$',
};
const BRACKET = /^\[(\^?)(\]?(?:\[:\w+:\]|[^\]])*)\]/u;
const INTERVAL = /^(\d+|\d*,\d*)\\?\}/;

/** A pattern that the real program rejects too. */
export class BadPattern extends Error {}

export function escapeRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** The inside of `[...]`, where a backslash is an ordinary character. */
export function bracketSource(body: string, negated: boolean): string {
  const members = body.replace(/\[:(\w+):\]|[\\[\]^]/g, (character, name?: string) => {
    if (name === undefined) return `\\${character}`;
    if (!CLASSES[name]) throw new BadPattern('Invalid character class name');
    return CLASSES[name];
  });
  return `[${negated ? '^' : ''}${members}]`;
}

function nextToken(rest: string, extended: boolean): { text: string; special: boolean; character: string } {
  const [first = '', second] = rest;
  if (first !== '\\')
    return { text: first, character: first, special: (extended ? '.*^$+?(){|' : '.*^$').includes(first) };
  if (second === undefined) throw new BadPattern('Trailing backslash');
  return { text: first + second, character: second, special: !extended && '+?(){|'.includes(second) };
}

/** Translates a POSIX regular expression, basic or extended, into the source of a JavaScript one. */
export function posixSource(pattern: string, extended: boolean): string {
  const groups: string[][] = [];
  let atoms: string[] = [];
  let rest = pattern;

  const atStart = () => atoms.length === 0 || atoms.at(-1) === '|';
  const repeat = (quantifier: string) => {
    if (!atStart() && atoms.at(-1) !== '^') atoms.push(`(?:${atoms.pop()})${quantifier}`);
    else if (!extended) atoms.push(escapeRegex(quantifier));
    else refuse(`the regular expression \`${pattern}\`, whose \`${quantifier}\` repeats nothing`);
  };
  const interval = () => {
    const bounds = INTERVAL.exec(rest);
    if (!bounds) return atoms.push('\\{');
    rest = rest.slice(bounds[0].length);
    return repeat(`{${bounds[1]?.replace(/^,/, '0,')}}`);
  };
  const closeGroup = () => {
    const outer = groups.pop();
    if (outer) atoms = [...outer, `(${atoms.join('')})`];
    else if (extended) atoms.push('\\)');
    else throw new BadPattern('Unmatched ) or \\)');
  };
  const operator = (character: string) => {
    if ('*+?'.includes(character)) repeat(character);
    else if (character === '{') interval();
    else if (character === ')') closeGroup();
    else if (character === '(') groups.push(atoms.splice(0));
    else if (character === '^') atoms.push(extended || atStart() ? '^' : '\\^');
    else if (character === '$') atoms.push(extended || /^(\\[)|]|$)/.test(rest) ? '$' : '\\$');
    else atoms.push(character);
  };

  while (rest) {
    if (rest.startsWith('[')) {
      const [whole, caret, body = ''] = BRACKET.exec(rest) ?? [];
      if (!whole || !body) throw new BadPattern('Unmatched [, [^, [:, [., or [=');
      if (/^:\w+:$|\[[.=].[.=]$/.test(body)) refuse(`the bracket expression \`${whole}\``);
      atoms.push(bracketSource(body, caret === '^'));
      rest = rest.slice(whole.length);
      continue;
    }
    const { text, character, special } = nextToken(rest, extended);
    rest = rest.slice(text.length);
    if (special) operator(character);
    else if (text === character) atoms.push(escapeRegex(character));
    else if (/[1-9]/.test(character)) atoms.push(`(?:${text})`);
    else atoms.push(ESCAPES[character] ?? ANCHORS[character] ?? escapeRegex(character));
  }
  if (groups.length > 0) throw new BadPattern('Unmatched ( or \\(');
  return atoms.join('');
}

export function compileRegex(source: string, flags = ''): RegExp {
  try {
    return new RegExp(source, `su${flags}`);
  } catch {
    throw new BadPattern('Invalid regular expression');
  }
}

/** Past this many characters, a longer match is not looked for: each try costs a search. */
const LONGEST_SEARCH = 2000;

/** The first match from `start` on. Of several at one place POSIX takes the longest, and JavaScript the first alternative. */
export function longestMatch(regex: RegExp, text: string, start = 0): RegExpExecArray | undefined {
  const search = (source: string, flag: string, from: number) => {
    const searcher = new RegExp(source, regex.flags + flag);
    searcher.lastIndex = from;
    return searcher.exec(text) ?? undefined;
  };
  let best = search(regex.source, 'g', start);
  if (!regex.source.includes('|')) return best;
  while (best && best[0].length < LONGEST_SEARCH) {
    const left = [...text.slice(best.index + best[0].length)].length;
    const longer = left > 0 && search(`(?:${regex.source})(?![^]{${left}})`, 'y', best.index);
    if (!longer) break;
    best = longer;
  }
  return best;
}
