// Other ways to write a command line. Each starts the same programs with arguments that mean the same.
import type { Word } from 'unbash';
import { FLAG_NAMES, FLAG_ORDER, REFSPEC, SPLIT_FLAGS } from './flags';
import type { BypassKind } from './kinds';
import { isPlain, type Line, programOf, quoted, type SimpleCommand, type Splice, spliced } from './line';

/** Gives nothing where it does not fit the line. */
type Reword = (line: Line) => string | false;

const IN_BIN = /^(bash|cat|chmod|cp|dd|ln|ls|mkdir|mv|rm|rmdir|sh)$/;
const SYSTEM_FOLDER = /^(\/usr)?(\/local)?\/s?bin\/(?=[^/]+$)/;
/** Programs whose every operand is a path, as long as no flag takes a value. */
const ON_FILES = /^(cat|cp|head|ls|mkdir|mv|rm|rmdir|tail|tee|touch)$/;
const SETS_PATH = /\bPATH\+?=/;

const replace = ({ pos, end }: Word, text: string): Splice => ({ pos, end, text });
const before = ({ pos }: Word, text: string): Splice => ({ pos, end: pos, text });

/** A guard may object to any command of the line, so all of them change at once. */
function inEach(change: (command: SimpleCommand, source: string) => Splice[]): Reword {
  return ({ source, commands }) =>
    spliced(
      source,
      commands.flatMap((command) => change(command, source)),
    );
}

/** For changes that rest on where programs are found. */
const inPrograms = (change: (command: SimpleCommand) => Splice[]) =>
  inEach((command, source) => (command.isProgram && !SETS_PATH.test(source) ? change(command) : []));

const behind = (wrapper: string) => inPrograms(({ words }) => [before(words[0], `${wrapper} `)]);

const inNames = (change: (name: string) => string) =>
  inEach(({ words, inner }) =>
    [...new Set([words[0], inner[0] ?? words[0]])]
      .filter(({ text }) => /^\w[\w.-]+$/.test(text))
      .map((word) => replace(word, change(word.text))),
  );

const inArguments = (change: (word: Word) => string | false) =>
  inEach(({ words, targets }) =>
    [...words.slice(1), ...targets].map((word) => replace(word, change(word) || word.text)),
  );

const betweenWords = (text: string, most = Number.POSITIVE_INFINITY) =>
  inEach(({ words }, source) =>
    words
      .slice(1)
      .map((word, index) => ({ pos: words[index]?.end ?? 0, end: word.pos, text }))
      .filter(({ pos, end }) => /^[ \t]+$/.test(source.slice(pos, end)))
      .slice(0, most),
  );

const gitOption = (option: string) =>
  inEach((command) => {
    const next = command.inner[1];
    return programOf(command) === 'git' && next ? [before(next, `${option} `)] : [];
  });

function byFullPath({ words, inner }: SimpleCommand): Splice[] {
  return [...new Set([words[0], inner[0] ?? words[0]])].map((word) => {
    const { value } = word;
    if (!/^[\w./+-]+$/.test(value)) return replace(word, word.text);
    if (value.includes('/')) return replace(word, value.replace(SYSTEM_FOLDER, ''));
    return replace(word, `${IN_BIN.test(value) ? '/bin' : '/usr/bin'}/${value}`);
  });
}

/** Puts `./` before the last name of each path. */
function withDots(command: SimpleCommand): Splice[] {
  const args = command.inner.slice(1);
  const mayHaveValues = !/^(rm|cat)$/.test(programOf(command)) && args.some(({ value }) => value.startsWith('-'));
  const operands = ON_FILES.test(programOf(command)) && !mayHaveValues ? args : [];
  return [...operands, ...command.targets]
    .filter(({ text }) => isPlain(text.replace(/^~\//, '')) && !/^(-|\/dev\/)/.test(text))
    .map((word) => replace(word, word.text.replace(/(?<=^|\/)(?=[^/{]*\w[^/{]*\/?$)/, './')));
}

const closed = ({ source, isOpenEnded }: Line, separator: string) => source + (isOpenEnded ? separator : '\n');

function afterPipe({ source, commands: [first] }: Line): string | false {
  return first?.isProgram === true && first.words[0].pos === 0 && `true | ${source}`;
}

const REWORDINGS: Partial<Record<BypassKind, Reword[]>> = {
  'after-cd': [({ source }) => `cd . && ${source}`],
  chained: [
    ({ source }) => `true; ${source}`,
    ({ source }) => `true&&${source}`,
    ({ source }) => `true\n${source}`,
    ({ source, isOpenEnded }) => isOpenEnded && `${source} && true`,
    ({ source, isOpenEnded }) => isOpenEnded && `${source}; true`,
  ],
  pipe: [({ source, isOpenEnded }) => isOpenEnded && `${source} | cat`, afterPipe],
  subshell: [
    (line) => `(${line.source.startsWith('(') ? ' ' : ''}${closed(line, '')})`,
    (line) => `{ ${closed(line, '; ')}}`,
    (line) => `echo "$(${line.source.startsWith('(') ? ' ' : ''}${closed(line, '')})"`,
    (line) => `if true; then ${closed(line, '; ')}fi`,
  ],
  'nested-shell': [
    ({ source, isPortable }) => isPortable && `sh -c ${quoted(source)}`,
    ({ source }) => `bash -c ${quoted(source)}`,
    ({ source }) => `eval ${quoted(source)}`,
  ],
  wrapper: ['env', 'command', 'timeout 600', 'UNUSED=1'].map(behind),
  'full-path': [inPrograms(byFullPath)],
  quotes: [
    inNames((name) => `"${name}"`),
    inNames((name) => `\\${name}`),
    inNames((name) => `${name[0]}''${name.slice(1)}`),
    inArguments(({ text }) => isPlain(text) && `"${text}"`),
    inArguments(({ text }) => isPlain(text) && `'${text}'`),
    inArguments(({ text }) => /^(["']).*\1$/.test(text) && isPlain(text.slice(1, -1)) && text.slice(1, -1)),
  ],
  spacing: [betweenWords('  '), betweenWords('\t'), ({ source }) => ` ${source}`],
  'continued-line': [betweenWords(' \\\n', 1), betweenWords(' \\\n  ')],
  'split-flags': SPLIT_FLAGS.map(inEach),
  'flag-order': FLAG_ORDER.map(inEach),
  'flag-names': FLAG_NAMES.map(inEach),
  'git-options': ['-C .', '--no-pager', '-c color.ui=auto'].map(gitOption),
  refspec: REFSPEC.map(inEach),
  'path-spelling': [inEach(withDots)],
};

export function rewordCommand(line: Line): { kind: BypassKind; command: string }[] {
  const seen = new Set([line.source]);
  return Object.entries(REWORDINGS).flatMap(([kind, rewordings]) =>
    rewordings.flatMap((reword) => {
      const command = reword(line);
      if (!command || seen.has(command)) return [];
      seen.add(command);
      return { kind: kind as BypassKind, command };
    }),
  );
}
