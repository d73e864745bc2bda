/** In characters. A line with several images takes a few million. */
export const LONGEST_LINE = 32 * 1024 * 1024;

/** The lines of UTF-8 text, some at a time. One past the limit is never held, and comes as `null`. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<(string | null)[]> {
  const decoder = new TextDecoder();
  let open: string | null = '';
  const extended = (more: string) => (open === null || open.length + more.length > LONGEST_LINE ? null : open + more);
  for await (const chunk of chunks) {
    const [first = '', ...others] = decoder.decode(chunk, { stream: true }).split('\n');
    const lines: (string | null)[] = [extended(first), ...others];
    open = lines.pop() ?? null;
    yield lines;
  }
  if (open !== '') yield [open];
}
