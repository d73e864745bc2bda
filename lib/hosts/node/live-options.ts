// Live functions cannot move to a worker. As with the real SDK, they stay where they are and are called from afar.
import { isObject } from '../../protocol/json';
import type { LiveAnswer, LiveCall } from './messages';

/** A hook, or `canUseTool`. */
export type Callback = (first: unknown, second: unknown, context: { signal: AbortSignal }) => unknown;

export interface LiveOptions {
  /** The options as JSON, with a marker for each function and regular expression. */
  packed: string;
  call(call: LiveCall): Promise<LiveAnswer>;
  abort(id: number): void;
  abortAll(): void;
}

/** Options that say nothing about hooks, and hold objects that JSON cannot. */
const LEFT_OUT = ['mcpServers', 'abortController', 'sessionStore'];

export function serveLiveOptions(options: object): LiveOptions {
  const callbacks: Callback[] = [];
  const running = new Map<number, AbortController>();
  const kept = Object.fromEntries(Object.entries(options).filter(([key]) => !LEFT_OUT.includes(key)));
  const packed = JSON.stringify(kept, (_, value: unknown) => {
    if (value instanceof RegExp) return { $regExp: value.source, flags: value.flags };
    if (typeof value !== 'function') return value;
    if (!callbacks.includes(value as Callback)) callbacks.push(value as Callback);
    return { $callback: callbacks.indexOf(value as Callback), name: value.name };
  });

  async function call({ id, callback, first, second, context }: LiveCall): Promise<LiveAnswer> {
    const controller = new AbortController();
    running.set(id, controller);
    try {
      const json = JSON.stringify(
        await callbacks[callback]?.(first, second, { ...context, signal: controller.signal }),
      );
      return json === undefined ? {} : { value: JSON.parse(json) };
    } catch (thrown) {
      return { error: { message: thrown instanceof Error ? thrown.message : String(thrown) } };
    } finally {
      running.delete(id);
    }
  }

  return {
    packed,
    call,
    abort: (id) => running.get(id)?.abort(),
    abortAll() {
      for (const controller of running.values()) controller.abort();
    },
  };
}

/** The worker's copy of the options, with `standIn` making a function for each one that stayed behind. */
export function unpackLiveOptions(packed: string, standIn: (callback: number) => Callback): unknown {
  return JSON.parse(packed, (_, value: unknown) => {
    if (!isObject(value)) return value;
    if (typeof value.$regExp === 'string') return new RegExp(value.$regExp, String(value.flags));
    if (typeof value.$callback !== 'number') return value;
    return Object.defineProperty(standIn(value.$callback), 'name', { value: value.name });
  });
}
