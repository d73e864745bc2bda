import type { JsonObject } from '../../protocol/json';
import type { Host } from '../host';
import type { CanUseTool } from '../session';
import type { CallbackPhase, Reply } from '../trace';
import { recordingProbe } from './probe';

/** The runtime waits for ever. Past this, the callback is taken to be waiting for a person. */
const PATIENCE_MS = 3_600_000;

export interface Asking {
  /** Its `reply` and `endMs` are set once it has answered. */
  phase: CallbackPhase;
  /** Resolves when it has answered, or never will. */
  done: Promise<void>;
  abort(): void;
}

interface Request {
  tool: string;
  input: JsonObject;
  /** Its third argument, but for the signal. */
  options: JsonObject;
  now(): number;
}

export function callCanUseTool(host: Host, { call, location }: CanUseTool, request: Request): Asking {
  const { tool, input, options, now } = request;
  const phase: CallbackPhase = {
    kind: 'callback',
    label: 'canUseTool',
    tone: 'neutral',
    summary: '',
    tool,
    input,
    ...(location && { location }),
    startMs: now(),
    endMs: now(),
    logs: [],
    activities: [],
  };
  const probe = { ...recordingProbe(now, phase.logs, phase.activities), owner: { label: '`canUseTool`', location } };
  const controller = new AbortController();

  async function reply(): Promise<Reply | undefined> {
    try {
      const context = Object.assign(options, { signal: controller.signal });
      const value = await host.observe(probe, () => call(tool, JSON.parse(JSON.stringify(input)), context));
      // `null` tells the SDK that the answer reaches the runtime some other way.
      if (value === null) return undefined;
      const json = JSON.stringify(value);
      return json === undefined ? { kind: 'returned' } : { kind: 'returned', value: JSON.parse(json) };
    } catch (thrown) {
      return { kind: 'threw', error: host.describeError(thrown) };
    }
  }

  let stopWaiting = () => {};
  const done = new Promise<void>((resolve) => {
    let isOver = false;
    stopWaiting = () => {
      isOver = true;
      cancel();
      resolve();
    };
    const cancel = host.clock.after(PATIENCE_MS, stopWaiting);
    void reply().then((answer) => {
      if (answer && !isOver) Object.assign(phase, { reply: answer, endMs: now() });
      stopWaiting();
    });
  });
  const abort = () => {
    stopWaiting();
    void host.observe(probe, () => controller.abort());
  };
  return { phase, done, abort };
}
