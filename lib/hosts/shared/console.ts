import type { LogLevel } from '../../engine/trace';

/** What one job may log before it counts as a runaway. */
export const LOG_LIMITS = { lines: 5_000, characters: 2_000_000 };

export const FLOOD_MESSAGE = `logged more than ${LOG_LIMITS.lines} lines or ${LOG_LIMITS.characters / 1e6} million characters`;

export type WriteLog = (level: LogLevel, text: string) => void;

/** Passes lines on up to `LOG_LIMITS`, and calls `onFlood` for each further one. */
export function limitLogs(write: WriteLog, onFlood: () => void): WriteLog {
  let lines = 0;
  let characters = 0;
  return (level, text) => {
    lines += 1;
    characters += text.length;
    if (lines > LOG_LIMITS.lines || characters > LOG_LIMITS.characters) onFlood();
    else write(level, text);
  };
}

/** A `console` for users' code. `format` works like Node's `util.format`. */
export function createConsole(write: WriteLog, format: (...values: unknown[]) => string) {
  const counts = new Map<string, number>();
  const starts = new Map<string, number>();
  const at =
    (level: LogLevel) =>
    (...values: unknown[]) =>
      write(level, format(...values));
  const timeLog = (label = 'default') => write('log', `${label}: ${Date.now() - (starts.get(label) ?? Date.now())}ms`);
  const heading = (...values: unknown[]) => {
    if (values.length > 0) write('log', format(...values));
  };

  return {
    log: at('log'),
    info: at('info'),
    warn: at('warn'),
    error: at('error'),
    debug: at('debug'),
    trace: at('error'),
    dir: (value: unknown) => write('log', format(value)),
    table: (value: unknown) => write('log', format(value)),
    group: heading,
    groupCollapsed: heading,
    groupEnd() {},
    clear() {},
    assert(condition: unknown, ...values: unknown[]) {
      if (!condition) write('error', values.length > 0 ? `Assertion failed: ${format(...values)}` : 'Assertion failed');
    },
    count(label = 'default') {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      write('log', `${label}: ${counts.get(label)}`);
    },
    countReset: (label = 'default') => void counts.delete(label),
    time: (label = 'default') => void starts.set(label, Date.now()),
    timeLog,
    timeEnd: timeLog,
  };
}
