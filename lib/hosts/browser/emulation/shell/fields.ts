import { escapeRegex } from '../posix-regex';
import { escapeGlob, expandPaths } from './patterns';
import { joinPieces, type Piece } from './pieces';
import type { Shell } from './state';

export function separators(shell: Shell): string {
  return shell.variables.get('IFS') ?? ' \t\n';
}

/** Regular expression sources for a run of the blanks in `ifs`, and for one whole gap between fields. */
export function gapSources(ifs: string): { blanks: string; gap: string } {
  const anyOf = (characters: string) => `[${escapeRegex(characters).replaceAll('-', '\\-')}]`;
  const blank = anyOf(ifs.replace(/[^ \t\n]/g, ''));
  return { blanks: `${blank}+`, gap: `${blank}*${anyOf(ifs.replace(/[ \t\n]/g, ''))}${blank}*|${blank}+` };
}

function splitFields(pieces: Piece[], ifs: string): Piece[][] {
  const gap = new RegExp(`(${gapSources(ifs).gap})`);
  const fields: Piece[][] = [];
  let field: Piece[] = [];
  const endField = (evenIfEmpty: boolean) => {
    if (evenIfEmpty || field.length > 0) fields.push(field);
    field = [];
  };
  for (const piece of pieces) {
    if (piece.kind === 'break') endField(false);
    else if (piece.kind !== 'expanded') field.push(piece);
    else {
      for (const [index, text] of piece.text.split(gap).entries()) {
        if (index % 2 === 1) endField(/[^ \t\n]/.test(text));
        else if (text) field.push({ kind: 'bare', text });
      }
    }
  }
  endField(false);
  return fields;
}

/** The last steps of expansion: splitting at `IFS`, then file name patterns. */
export function toFields(shell: Shell, pieces: Piece[]): string[] {
  return splitFields(pieces, separators(shell)).flatMap(
    (field) => expandPaths(shell, joinPieces(field, escapeGlob)) ?? joinPieces(field),
  );
}
