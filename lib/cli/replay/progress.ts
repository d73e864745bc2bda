import { count } from '../text';

const CLEAR_LINE = '\r\x1b[2K';
const REDRAW_MS = 200;
/** Where the output is a log, a line now and then shows that the run is alive. */
const LOG_MS = 30_000;

/** Returns the function that ends it. */
export function showReplayProgress(state: () => { share: number; steps: number; changes: number }): () => void {
  const stream = process.stderr;
  const isLive = stream.isTTY && process.env.TERM !== 'dumb';
  const startMs = performance.now();
  const draw = () => {
    const { share, steps, changes } = state();
    const seconds = Math.floor((performance.now() - startMs) / 1000);
    const line = `${Math.floor(share * 100)}% read, ${steps} replayed, ${count(changes, 'change')}, ${seconds} s`;
    stream.write(isLive ? CLEAR_LINE + line.slice(0, (stream.columns || 80) - 1) : `${line}\n`);
  };
  const timer = setInterval(draw, isLive ? REDRAW_MS : LOG_MS);
  return () => {
    clearInterval(timer);
    if (isLive) stream.write(CLEAR_LINE);
  };
}
