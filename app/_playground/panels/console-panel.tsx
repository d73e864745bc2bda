import type { CaseTrace, HookRun, LogLine, Phase } from '@/lib/engine/trace';
import { LocationLink } from '../../_trace/location-link';
import { plural } from '../../_trace/plural';
import { formatTime } from '../../_trace/timeline/format-time';
import { Badge } from '../../_ui/badge';
import { usePlayground } from '../store/context';
import styles from './panels.module.css';

const MOST_LINES = 500;

interface ConsoleLine extends Omit<LogLine, 'level'> {
  source: string;
  level: LogLine['level'] | 'stdout' | 'stderr';
}

function linesOf({ hook, logs, reply, endMs }: HookRun): ConsoleLine[] {
  const streams = (['stdout', 'stderr'] as const).flatMap((level) =>
    reply.kind === 'exited' && reply[level] ? [{ level, text: reply[level].trimEnd(), atMs: endMs }] : [],
  );
  return [...logs, ...streams].map((line) => ({ ...line, source: hook.name }));
}

function linesOfPhase(phase: Phase): ConsoleLine[] {
  if (phase.kind === 'callback') return phase.logs.map((line) => ({ ...line, source: phase.label }));
  return phase.kind === 'hooks' ? phase.runs.flatMap(linesOf) : [];
}

export function consoleLines(trace: CaseTrace): ConsoleLine[] {
  const fromHooks = trace.steps.flatMap((step) => step.phases.flatMap(linesOfPhase).sort((a, b) => a.atMs - b.atMs));
  const source = trace.error && !trace.config ? 'before the end' : 'top level';
  return [...trace.logs.map((line) => ({ ...line, source })), ...fromHooks];
}

const TONES: Partial<Record<ConsoleLine['level'], 'warn' | 'block'>> = { warn: 'warn', error: 'block' };

export function ConsolePanel() {
  const trace = usePlayground(({ run }) => run?.trace);
  const reveal = usePlayground((state) => state.reveal);
  const lines = trace ? consoleLines(trace) : [];
  if (lines.length === 0 && trace?.error) {
    return (
      <p className={styles.empty}>
        The run ended early. No callback had logged by then, and what scripts printed is lost.
      </p>
    );
  }
  if (lines.length === 0) {
    return (
      <p className={styles.empty}>
        Nothing was logged. What callbacks pass to <code>console.log</code> and what scripts print shows here.
      </p>
    );
  }
  return (
    <>
      <ol className={styles.list}>
        {lines.slice(0, MOST_LINES).map(({ source, level, text, atMs, location }, index) => (
          <li key={index} className={styles.line}>
            {level !== 'log' && <Badge tone={TONES[level]}>{level}</Badge>}
            <pre>{text}</pre>
            <span className={styles.muted}>
              {source} · {formatTime(atMs)}
            </span>
            <LocationLink location={location} onReveal={reveal} />
          </li>
        ))}
      </ol>
      {lines.length > MOST_LINES && (
        <p className={styles.empty}>And {plural(lines.length - MOST_LINES, 'more line')}.</p>
      )}
    </>
  );
}
