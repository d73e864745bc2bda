import jsTokens from 'js-tokens';
import type { SourceLocation } from '../../config/types';

export interface SourceFile {
  /** As traces name it. */
  file: string;
  text: string;
}

/** A token, or an opening bracket with all that it encloses. */
export interface Piece {
  /** A string literal's text is without its quotes. */
  text: string;
  location: SourceLocation;
  inside?: Piece[];
}

const SKIPPED = ['WhiteSpace', 'LineTerminatorSequence', 'SingleLineComment', 'MultiLineComment', 'HashbangComment'];
const CACHE_SIZE = 50;
const cache = new Map<string, Piece[]>();

/** A module's tokens, nested by brackets. It is enough to point at a line, and works on code that does not compile. */
export function outline(source: SourceFile): Piece[] {
  const key = `${source.file}\0${source.text}`;
  const pieces = cache.get(key) ?? readPieces(source);
  if (cache.size >= CACHE_SIZE) cache.clear();
  cache.set(key, pieces);
  return pieces;
}

function readPieces({ file, text }: SourceFile): Piece[] {
  const top: Piece[] = [];
  const open = [top];
  let line = 1;
  let column = 1;
  for (const { type, value } of jsTokens(text.replace(/^\uFEFF/, ''))) {
    const piece: Piece = {
      text: type === 'StringLiteral' ? value.slice(1, -1) : value,
      location: { file, line, column },
    };
    if (/^[)\]}]$/.test(value)) {
      if (open.length > 1) open.pop();
    } else if (!SKIPPED.includes(type)) open.at(-1)?.push(piece);
    if (/^[([{]$/.test(value)) {
      piece.inside = [];
      open.push(piece.inside);
    }
    const lastBreak = value.lastIndexOf('\n');
    line += value.split('\n').length - 1;
    column = lastBreak < 0 ? column + value.length : value.length - lastBreak;
  }
  return top;
}

/** The elements of an array, or the entries of an object. */
export function splitAtCommas(bracket: Piece | undefined): Piece[][] {
  const parts: Piece[][] = [[]];
  for (const piece of bracket?.inside ?? []) {
    if (piece.text === ',') parts.push([]);
    else parts.at(-1)?.push(piece);
  }
  return parts.filter((part) => part.length > 0);
}

/** Every run of pieces, at any depth, that starts where `starts` says so. Outer ones come first. */
export function findRuns(pieces: Piece[], starts: (level: Piece[], index: number) => boolean): Piece[][] {
  const here = pieces.flatMap((_, index) => (starts(pieces, index) ? [pieces.slice(index)] : []));
  return [...here, ...pieces.flatMap((piece) => (piece.inside ? findRuns(piece.inside, starts) : []))];
}
