/** Reads a regular expression that is written bare or as `/pattern/flags`. Throws a SyntaxError for a bad one. */
export function toRegExp(pattern: string): RegExp {
  const [, source, flags] = /^\/(.+)\/([imsu]*)$/s.exec(pattern) ?? [];
  return new RegExp(source ?? pattern, flags);
}
