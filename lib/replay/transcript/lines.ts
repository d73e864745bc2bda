/** In bytes. A line with several images takes a few million. */
export const LONGEST_LINE = 32 * 1024 * 1024;
const LINE_FEED = 10;

export type Line = string | { fault: 'too-long' | 'not-utf8' };

const decoder = new TextDecoder('utf-8', { fatal: true });

function lineOf(parts: Uint8Array[], size: number): Line {
  if (size > LONGEST_LINE) return { fault: 'too-long' };
  const bytes = new Uint8Array(size);
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  try {
    return decoder.decode(bytes);
  } catch {
    return { fault: 'not-utf8' };
  }
}

/** The lines of a stream, some at a time. Each is decoded alone, so that a damaged one spoils no other. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Line[]> {
  let parts: Uint8Array[] = [];
  let size = 0;
  const add = (part: Uint8Array) => {
    size += part.length;
    if (size <= LONGEST_LINE) parts.push(part);
  };
  for await (const chunk of chunks) {
    const lines: Line[] = [];
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
      add(chunk.subarray(start, end));
      lines.push(lineOf(parts, size));
      [parts, size, start] = [[], 0, end + 1];
    }
    add(chunk.subarray(start));
    yield lines;
  }
  if (size > 0) yield [lineOf(parts, size)];
}
