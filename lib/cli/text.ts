// Everything that the CLI prints for people goes through `render`, which keeps users' text from acting as anything but text.
import type { SourceLocation } from '../config/types';

const STYLES = {
  bold: [1, 22],
  dim: [2, 22],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  cyan: [36, 39],
  link: [4, 24],
};
const LONGEST_PIECE = 2000;
const MOST_BLOCK_LINES = 20;
/** Control characters but the tab, line separators, and the marks that reorder text. */
const UNPRINTABLE = /[^\P{Cc}\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export type Style = keyof typeof STYLES;
export type Piece = string | [Style, string];
export type Line = Piece[];

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** CI runners obey `##[command]` and `##vso[command]` anywhere in a line. */
export function printable(text: string): string {
  const escaped = text.replace(UNPRINTABLE, (character) => (character === '\n' ? '\\n' : unicodeEscape(character)));
  return escaped.replace(/##(vso|teamcity)?\[/gi, '##$1\\[');
}

function textOf(piece: Piece): string {
  const [style, text] = typeof piece === 'string' ? [undefined, piece] : piece;
  return printable(text.length > LONGEST_PIECE && style !== 'link' ? `${text.slice(0, LONGEST_PIECE)}…` : text);
}

function renderLine(line: Line, colour: boolean): string {
  const texts = line.map(textOf);
  // GitHub obeys a line that starts with `::`, however far it is indented.
  const guard = /^\s*::/.test(texts.join('')) ? '|' : '';
  const painted = line.map((piece, index) => {
    if (!colour || typeof piece === 'string') return texts[index];
    const [open, close] = STYLES[piece[0]];
    return `\x1b[${open}m${texts[index]}\x1b[${close}m`;
  });
  return `${guard}${painted.join('').trimEnd()}\n`;
}

export function render(lines: Line[], colour = false): string {
  return lines.map((line) => renderLine(line, colour)).join('');
}

export function hasColour(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY === true && TERM !== 'dumb';
}

export function print(lines: Line[], stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(render(lines, hasColour(stream)));
}

/** JSON that is also safe to show in a terminal or a CI log. */
export function printableJson(value: unknown): string {
  const json = JSON.stringify(value, null, 2).replace(UNPRINTABLE, (character) =>
    character === '\n' ? character : unicodeEscape(character),
  );
  return `${json.replace(/##(vso|teamcity)?\[/gi, '##$1\\u005b')}\n`;
}

export function indented(lines: Line[], margin = '  '): Line[] {
  return lines.map((line) => [margin, ...line]);
}

/** A text of any length beside a label, its further lines under the first. */
export function labelled(label: string, text: string, style?: Style): Line[] {
  const all = text.trimEnd().split(/\r?\n/);
  const more = all.length - MOST_BLOCK_LINES;
  const shown = more > 0 ? [...all.slice(0, MOST_BLOCK_LINES), `…and ${count(more, 'more line')}`] : all;
  return shown.map((line, index) => [
    ['dim', index === 0 ? label : ' '.repeat(label.length)],
    style ? [style, line] : line,
  ]);
}

export function count(number: number, noun: string, plural = `${noun}s`): string {
  return `${number} ${number === 1 ? noun : plural}`;
}

export function place(location: Partial<SourceLocation> | undefined): string {
  return [location?.file, location?.line].filter((part) => part !== undefined).join(':');
}

export function duration(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${Number((ms / 1000).toFixed(1))} s`;
}
