import { distance } from 'fastest-levenshtein';

/** The known name that a written one is a slip of, if there is one. */
export function nearestName(written: string, known: readonly string[]): string | undefined {
  const plain = (name: string) => name.toLowerCase().replace(/[-_ ]/g, '');
  const gap = (name: string) => distance(plain(written), plain(name));
  const [best] = known.toSorted((a, b) => gap(a) - gap(b));
  return best !== undefined && gap(best) <= Math.min(2, Math.floor(written.length / 4)) ? best : undefined;
}
