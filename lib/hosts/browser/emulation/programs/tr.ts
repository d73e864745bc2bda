// GNU's `tr` works on bytes in every locale, and just-bash's on characters, with fewer escapes.

import { refuse } from '../interruptions';
import { isAscii } from '../locale';

const CONTROLS: Record<string, string> = { a: '\x07', b: '\b', f: '\f', v: '\v' };
const ESCAPE = /\\(\\|[abfv]|[0-7]{1,3})/g;

function escapedCharacter(written: string, name: string): string {
  if (name === '\\') return written;
  const character = CONTROLS[name] ?? String.fromCharCode(Number.parseInt(name, 8));
  // These would be read as syntax, or stand for one byte of a longer character.
  return /[\\[\]-]|\P{ASCII}/u.test(character) ? refuse(`\`${written}\` in \`tr\``) : character;
}

function hasBackwardRange(set: string): boolean {
  return [...set.matchAll(/\\.|([^\\])-([^\\])/gs)].some(([, from = '', to = '']) => from > to);
}

/** The arguments with which just-bash gives GNU's result for this input. */
export function trArguments(args: string[], input: string): string[] {
  const words = args.map((word) => word.replace(ESCAPE, escapedCharacter));
  const flags = words.filter((word) => /^-[cds]+$/.test(word)).join('');
  const replacesEachByte = flags.includes('c') && !/[ds]/.test(flags) && !isAscii(input);
  const isOdd = (word: string) => !isAscii(word) || /\[.\*\d*\]/.test(word) || hasBackwardRange(word);
  if (replacesEachByte) refuse('`tr -c` on text that is not ASCII');
  if (words.some(isOdd)) refuse(`\`tr ${args.join(' ')}\``);
  return words;
}
