import { parse, type Word } from 'unbash';
import { calculate } from './arithmetic';
import { expandBraces } from './braces';
import { toFields } from './fields';
import { escapeGlob } from './patterns';
import { joinPieces, type Piece } from './pieces';
import type { Shell } from './state';

/** Evaluates the text between `((` and `))`. */
export async function expandArithmetic(shell: Shell, body: string): Promise<bigint> {
  const command = /[$`"]/.test(body) ? parse(`: "${body}"`).commands[0]?.command : undefined;
  const words = command?.type === 'Command' ? command.args.filter((word) => word.type === 'Word') : undefined;
  if (!words) return calculate(shell, body);
  const texts = [];
  for (const word of words) texts.push(await expandText(shell, word));
  return calculate(shell, texts.join(' '));
}

/** `quoted` is for a word inside double quotes, such as the default in `"${a:-b}"`. */
export async function expandPieces(shell: Shell, word: Word, quoted = false): Promise<Piece[]> {
  const { text, value, pos, end } = word;
  const parts = word.parts ?? [{ type: 'Literal', text, value, pos, end }];
  const pieces = await shell.interpreter.expandParts(shell, parts, quoted);
  const [first, ...rest] = pieces;
  if (first?.kind !== 'bare' || !/^~(\/|$)/.test(text)) return pieces;
  const home: Piece = { kind: 'quoted', text: shell.variables.get('HOME') ?? '~' };
  return [home, { kind: 'bare', text: first.text.slice(1) }, ...rest];
}

/** One string, neither split nor matched against files. */
export async function expandText(shell: Shell, word: Word): Promise<string> {
  return joinPieces(await expandPieces(shell, word));
}

export async function expandPattern(shell: Shell, word: Word): Promise<string> {
  return joinPieces(await expandPieces(shell, word), escapeGlob);
}

export async function expandWords(shell: Shell, words: readonly Word[]): Promise<string[]> {
  const fields: string[][] = [];
  for (const word of shell.dialect === 'bash' ? words.flatMap(expandBraces) : words) {
    fields.push(toFields(shell, await expandPieces(shell, word)));
  }
  return fields.flat();
}
