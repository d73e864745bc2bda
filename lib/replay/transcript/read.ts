// Reads transcripts as streams. It touches neither Node nor the DOM, so the CLI and the page share it.
import type { JsonObject } from '../../protocol/json';
import type { Folders } from '../../protocol/placeholders';
import { megabytes } from '../../scenario/limits';
import { type Recorded, TranscriptError, type Unread } from '../recorded';
import { FileReader, type Shared } from './file-reader';
import { LONGEST_LINE, linesOf } from './lines';
import { Sessions } from './sessions';

const UNREAD_WORDS: Record<Unread['reason'], string> = {
  'not-json': 'cut off, or not a JSON object',
  'not-utf8': 'not UTF-8',
  'too-long': `longer than ${megabytes(LONGEST_LINE)}`,
  'bad-message': 'a message or a call of an unknown shape',
};

export interface ReadOptions {
  /** This machine's folders, so that a session that began in a subfolder still belongs to the project. */
  here?: Folders;
  keepsResults?: boolean;
}

export function describeUnread({ file, reason, line, lines }: Unread): string {
  const more = lines > 1 ? `, nor ${lines - 1} more like it` : '';
  return `${file}:${line} was not read${more}: ${UNREAD_WORDS[reason]}.`;
}

/** Tells a line of a transcript from a hook's payload, which has no `type`. */
export const isTranscriptLine = (line: JsonObject): boolean =>
  typeof line.type === 'string' && !('hook_event_name' in line || 'tool_name' in line);

export class TranscriptReader {
  readonly counts = { calls: 0, prompts: 0, repeats: 0 };
  readonly unread: Unread[] = [];
  readonly #shared: Shared;

  constructor({ here, keepsResults = false }: ReadOptions = {}) {
    const { counts } = this;
    this.#shared = { sessions: new Sessions(here), seen: new Set(), agentTypes: new Map(), keepsResults, counts };
  }

  /** Leaves out what an earlier file held. Throws `TranscriptError` where the file is something else. */
  async *read(file: string, chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Recorded> {
    const reader = new FileReader(file, this.#shared);
    for await (const lines of linesOf(chunks)) {
      for (const line of lines) reader.add(line);
      yield* reader.takeSettled();
    }
    if (!reader.isTranscript) {
      const why = reader.isEmpty
        ? 'is empty'
        : 'is not a transcript of Claude Code, which is UTF-8 with one JSON object a line';
      throw new TranscriptError(`${file} ${why}.`);
    }
    yield* reader.takeRest();
    this.unread.push(...reader.unread);
  }
}
