// What the runtime checks in the bare text of a command line, before it parses it.

export const MAX_LENGTH = 10_000;

/** Quotes count wherever they stand, in a here-document too, but not in a comment. */
const QUOTES_AND_COMMENTS = /\\[\s\S]|'[^']*'?|"(?:\\[\s\S]|[^"\\])*"?|(?<=^|[\s;&|()])#.*/g;

const withoutQuotedBraces = (source: string) =>
  source.replace(QUOTES_AND_COMMENTS, (piece) => (/^['"]/.test(piece) ? piece.replaceAll('{', ' ') : piece));

const OBSTACLES: [test: (source: string) => boolean, what: string][] = [
  [(source) => source.length > MAX_LENGTH, 'more than 10,000 characters'],
  [(source) => /[^\P{Cc}\t\n]/u.test(source), 'a control character'],
  [(source) => /\\[ \t]|(^|[^ \t\n\\])(\\\\)*\\\n/.test(source), 'a backslash before a space or a line break'],
  [(source) => /(^|[\s;&|])=[a-zA-Z_]|<\d*-\d*>|~\[/.test(source), 'text that zsh would expand'],
  [(source) => /\{[^}]*['"]/.test(withoutQuotedBraces(source)), 'a quote after an opening brace'],
];

/** What keeps the runtime from reading the line at all, quoted or not. */
export function textObstacle(source: string): string | undefined {
  return OBSTACLES.find(([test]) => test(source))?.[1];
}

/** Only a line of words, quotes, `&&`, `||`, `;`, `|` and common redirects can pass without a rule. */
export function isPlainText(source: string): boolean {
  const bare = source.replace(QUOTES_AND_COMMENTS, (piece) =>
    piece.includes('\\\n') || piece[0] === '#' ? '\n' : 'q',
  );
  return !/[^\w \t./:=@%+,^~*?#&|;<>-]|(^|[\s=:])~|(^|\s)=|\W#|;\s*$|\|&|&>|>\||<<|(^|\s)[3-9][<>]/.test(bare);
}

/** What lets an awk program run commands. The runtime looks for it in a commit message too. */
export const AWK_ESCAPE =
  /\b(system|extension)\s*\(|(?<!\|)\|&?\s*("|getline)|(?<![\w.])@(\w+\s*\(|include|load)|"\/inet[46]?\//;
