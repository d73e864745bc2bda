import { Buffer } from 'buffer/index.js';
import { EventEmitter } from 'events';
import type { Attempt } from './attempt';

/** A stream whose whole text comes as one chunk, once `open` has supplied it. */
export class Readable extends EventEmitter {
  readonly fd = 0;
  readonly isTTY = undefined;
  readableEnded = false;
  private encoding: string | undefined;
  private source: (() => string) | undefined;
  private wanted = false;

  constructor(private attempt: Attempt) {
    super();
    this.on('newListener', (event) => (event === 'data' || event === 'readable') && this.resume());
  }

  open(source: () => string): this {
    this.source = source;
    return this.wanted ? this.resume() : this;
  }

  setEncoding(encoding: string): this {
    this.encoding = encoding;
    return this;
  }

  read(size?: number): string | Buffer | null {
    if (size !== undefined) this.attempt.refuse('`read(size)` on a stream');
    const text = this.source?.();
    if (!text) return null;
    const bytes = Buffer.from(text);
    const chunk = this.encoding ? bytes.toString(this.encoding) : bytes;
    this.emit('data', chunk);
    return chunk;
  }

  resume(): this {
    this.wanted = true;
    if (this.source) this.attempt.later(() => this.flow());
    return this;
  }

  pause(): this {
    this.wanted = false;
    return this;
  }

  destroy(): this {
    return this.pause();
  }

  pipe(target: { write(chunk: unknown): unknown }): unknown {
    this.on('data', (chunk) => target.write(chunk));
    return target;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<unknown> {
    yield* await collect(this, 'data', 'end');
  }

  private flow(): void {
    if (!this.wanted || this.readableEnded) return;
    if (!this.emit('readable')) this.read();
    this.readableEnded = true;
    this.emit('end');
    this.emit('close');
  }
}

function collect(emitter: EventEmitter, event: string, last: string): Promise<unknown[]> {
  const items: unknown[] = [];
  if (emitter instanceof Readable && emitter.readableEnded) return Promise.resolve(items);
  return new Promise((resolve) => emitter.on(event, (item) => items.push(item)).on(last, () => resolve(items)));
}

export async function readText(stream: AsyncIterable<unknown>): Promise<string> {
  let text = '';
  for await (const chunk of stream) text += chunk;
  return text;
}

/** `readline.createInterface`. */
export function createLineReader(attempt: Attempt, options: Readable | { input: Readable }): object {
  const input = options instanceof Readable ? options : options.input;
  const reader = new EventEmitter();
  let closed = false;
  const close = () => {
    if (closed) return;
    closed = true;
    reader.emit('close');
  };
  input.on('end', close).on('data', (chunk) => {
    for (const line of String(chunk)
      .replace(/\r?\n$/, '')
      .split(/\r\n|\n|\r/))
      reader.emit('line', line);
  });
  async function* lines() {
    yield* await collect(reader, 'line', 'close');
  }
  return attempt.offer('readline.Interface', Object.assign(reader, { close, [Symbol.asyncIterator]: lines }));
}

/** A source for `Readable.open` that gives its text once. */
export function once(text: string): () => string {
  const left = [text];
  return () => left.pop() ?? '';
}
