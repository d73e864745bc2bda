// Pieces of the sentences in a trace.

/** Marks text as code. A backtick inside would end the mark, so it becomes a quote. */
export function code(text: string): string {
  return `\`${text.replaceAll('`', "'")}\``;
}

export function sentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}${/[.!?\u2026]$/.test(clause) ? '' : '.'}`;
}

export function duration(ms: number): string {
  return ms < 1000 ? `${ms} ms` : `${ms / 1000} s`;
}

/** The start of a user's text, on one line. */
export function excerpt(text: string, limit = 200): string {
  const line = text
    .trim()
    .slice(0, limit + 1)
    .replace(/\s+/g, ' ');
  return text.trim().length > limit ? `${line.slice(0, limit)}…` : line;
}
