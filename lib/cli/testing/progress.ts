const REDRAW_MS = 100;
const BAR_WIDTH = 20;
const CLEAR_LINE = '\r\x1b[2K';

/** Keeps one line up to date on a terminal, and does nothing elsewhere. Returns the function that removes it. */
export function showProgress(total: number, counts: { passed: number; failed: number }): () => void {
  const stream = process.stderr;
  if (!stream.isTTY || process.env.TERM === 'dumb') return () => {};
  const startMs = performance.now();
  const timer = setInterval(() => {
    const done = counts.passed + counts.failed;
    const bar = '█'.repeat(Math.floor((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    const failed = counts.failed > 0 ? `, ${counts.failed} failed` : '';
    const line = `${bar} ${done}/${total}${failed}  ${Math.floor((performance.now() - startMs) / 1000)} s`;
    stream.write(CLEAR_LINE + line.slice(0, (stream.columns || 80) - 1));
  }, REDRAW_MS);
  return () => {
    clearInterval(timer);
    stream.write(CLEAR_LINE);
  };
}
