import { parse, type Word } from 'unbash';
import { refuse } from '../interruptions';

const MAX_WORDS = 100_000;

function sequence(body: string): string[] | undefined {
  const [, from, to, step = '1'] = /^(-?\d+|[a-zA-Z])\.\.(-?\d+|[a-zA-Z])(?:\.\.-?([1-9]\d*))?$/.exec(body) ?? [];
  if (!from || !to || /\d/.test(from) !== /\d/.test(to)) return undefined;
  const numeric = /\d/.test(from);
  const [first, last] = numeric ? [Number(from), Number(to)] : [from.charCodeAt(0), to.charCodeAt(0)];
  const length = Math.floor(Math.abs(last - first) / Number(step)) + 1;
  if (length > MAX_WORDS) refuse(`a brace expansion of over ${MAX_WORDS} words`);
  const width = /^0\d/.test(from) || /^0\d/.test(to) ? Math.max(from.length, to.length) : 0;
  return Array.from({ length }, (_, index) => {
    const value = first + index * Number(step) * Math.sign(last - first);
    return numeric ? String(value).padStart(width, '0') : String.fromCharCode(value);
  });
}

function alternatives(body: string): string[] {
  const found = [''];
  let depth = 0;
  for (const [token] of body.matchAll(/\\.|'[^']*'|"(?:\\.|[^"])*"|./gs)) {
    if (token === '{' || token === '(') depth++;
    if (token === '}' || token === ')') depth--;
    if (token === ',' && depth === 0) found.push('');
    else found[found.length - 1] += token;
  }
  return found;
}

function parseWord(text: string): Word[] {
  const command = parse(`: ${text}`).commands[0]?.command;
  return command?.type === 'Command' ? command.args.filter((argument) => argument.type === 'Word') : [];
}

/** `a{b,c}` is two words. It happens on the text, before any other expansion. */
export function expandBraces(word: Word): Word[] {
  const parts = word.parts ?? [];
  for (const [index, part] of parts.entries()) {
    if (part.type !== 'BraceExpansion') continue;
    const body = part.text.slice(1, -1);
    const choices = sequence(body) ?? alternatives(body);
    if (choices[0] === body) continue;
    const texts = parts.map(({ text }) => text);
    return choices.flatMap((choice) => parseWord(texts.with(index, choice).join(''))).flatMap(expandBraces);
  }
  return [word];
}
