// Keeps track of the model's tool calls, since nothing on the screen carries their ids.
import { blocksOf, type Journal } from '../journal';
import type { ModelReply } from '../servers';
import type { Transcript } from './transcript';

type Call = Extract<ModelReply, { tools: unknown }>['tools'][number];

export class Calls {
  #latest: Call[] = [];

  constructor(
    readonly journal: Journal,
    readonly transcript: Transcript,
  ) {}

  follow(reply: ModelReply): ModelReply {
    if ('tools' in reply && reply.tools[0]?.name !== 'StructuredOutput') this.#latest = reply.tools;
    return reply;
  }

  #traces({ id }: Call) {
    const log = this.journal.read();
    return {
      asked: log.some(({ toolUseID }) => toolUseID === id),
      watched: log.some(({ kind, input }) => kind === 'watch' && input?.tool_use_id === id),
      result: log.flatMap(({ message }) => blocksOf(message)).find(({ tool_use_id }) => tool_use_id === id),
    };
  }

  /** The call that an open question is about: the first that has neither ended nor been asked about. */
  waiting(): Call | undefined {
    this.transcript.catchUp();
    return this.#latest.find((call) => !Object.values(this.#traces(call)).some(Boolean));
  }
}
