/** A stretch of an expanded word. Only `expanded` text is split; `break` stands between the items of `"$@"`. */
export interface Piece {
  kind: 'quoted' | 'bare' | 'expanded' | 'break';
  text: string;
}

export function joinPieces(pieces: Piece[], escapeQuoted = (text: string) => text): string {
  return pieces.map(({ kind, text }) => (kind === 'quoted' ? escapeQuoted(text) : text)).join('');
}
