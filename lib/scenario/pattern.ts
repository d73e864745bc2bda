const WITH_SLASHES = /^\/(.+)\/([dgimsuv]*)$/s;
/** Flags of other languages, or in the wrong case. A path such as `/bin/sh` has other letters. */
const FOREIGN_FLAGS = /^\/.+\/([degimsuvxy]{1,3})$/is;

/** Reads a regular expression that is written bare or as `/pattern/flags`. Throws a SyntaxError for a bad one. */
export function toRegExp(pattern: string): RegExp {
  const [, source, flags = ''] = WITH_SLASHES.exec(pattern) ?? [];
  if (source === undefined || !areDistinct(flags)) return new RegExp(pattern);
  // With `g`, a second test would go on from the first match.
  return new RegExp(source, flags.replace('g', ''));
}

const areDistinct = (flags: string) => new Set(flags).size === flags.length;

/** What looks like flags but is none, so that the slashes would count as part of the pattern. */
export function unknownFlags(pattern: string): string | undefined {
  const known = WITH_SLASHES.exec(pattern)?.[2];
  return known !== undefined && areDistinct(known) ? undefined : FOREIGN_FLAGS.exec(pattern)?.[1];
}
