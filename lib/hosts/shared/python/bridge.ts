// Keeps Python in step with the virtual clock, and plays what it reports to the hooks' probes.
import type { SourceLocation } from '../../../config/types';
import type { Clock, Probe } from '../../../engine/host';
import type { HookError, LogLine, RunError } from '../../../engine/trace';
import type { PythonHookError } from '../../../engine/trace-python';
import type { Folders } from '../../../protocol/placeholders';
import type { Attribution } from '../attribution';
import { FLOOD_MESSAGE, LOG_LIMITS } from '../console';
import { displayPath } from '../project-layout';
import type { LoadRequest, Order, Program, PythonError, PythonEvent, PythonLink, Report } from './messages';

const PROGRAM = 0;
const NOT_JSON = 'The answer holds NaN or Infinity, which is not JSON. The runtime cannot read it.';

export interface BridgeSurroundings {
  link: PythonLink;
  clock: Clock;
  attribution: Attribution;
  folders: Folders;
  /** Hears every line, whoever logged it. */
  onLog?(line: LogLine): void;
  warn(text: string): void;
  /** Makes the error that the host's `describeError` knows, which may be in another bundle. */
  toError(description: HookError): Error;
  /** Ends the job. */
  fail(error: RunError): void;
}

interface OpenCall {
  probe?: Probe;
  first?: unknown;
  context?: object;
  resolve?(value: unknown): void;
  reject?(error: Error): void;
}

export class PythonBridge {
  /** Sentences on made-up answers that the program got while it loaded. */
  readonly assumed = new Set<string>();
  private readonly calls: OpenCall[] = [];
  private readonly endings = new Map<number, (ending?: string) => void>();
  private readonly orders: Order[] = [];
  private isBusy = true;
  private isLoaded = false;
  private cancelWake = () => {};

  constructor(private readonly around: BridgeSurroundings) {}

  /** Rejects with what the program raises before it connects. */
  async load(request: LoadRequest, probe: Probe): Promise<Program> {
    this.calls[PROGRAM] = { probe };
    const epochMs = Date.now() - this.around.clock.now();
    const report = await this.exchange({ type: 'load', ...request, epochMs, logLimits: LOG_LIMITS });
    if (report.error?.kind === 'load') throw this.around.toError(this.describe(report.error));
    if (!this.goOn(report)) return new Promise(() => {});
    this.isLoaded = true;
    return report.program ?? {};
  }

  call(callback: number, asksPermission: boolean, first: unknown, second: unknown, context: { signal: AbortSignal }) {
    const { signal, ...rest } = context;
    return new Promise((resolve, reject) => {
      const id = this.calls.push({ probe: this.around.attribution.getStore(), first, context, resolve, reject }) - 1;
      signal.addEventListener('abort', () => this.send({ type: 'cancel', id }));
      this.send({ type: 'call', id, callback, asksPermission, first, second, context: rest });
    });
  }

  place(location: SourceLocation | undefined): SourceLocation | undefined {
    return location ? { file: displayPath(location.file, this.around.folders), line: location.line } : undefined;
  }

  private send(order: Order): void {
    this.orders.push(order);
    if (!this.isBusy) this.takeTurn();
  }

  private takeTurn(): void {
    this.isBusy = true;
    this.cancelWake();
    this.exchange(this.orders.shift() ?? { type: 'wake' }).then(
      (report) => this.goOn(report),
      (thrown) => this.around.fail({ kind: 'crash', message: (thrown as Error).message }),
    );
  }

  /** Resolves when the clock has caught up with Python. */
  private async exchange(order: Order): Promise<Report> {
    const report = await this.around.link.step({ ...order, nowMs: this.around.clock.now() }, this.calls.at(-1)?.probe);
    for (const event of report.events) this.at(event.atMs, () => this.play(event));
    await new Promise<void>((resolve) => this.at(report.nowMs, resolve));
    return report;
  }

  /** False where the report ends the case. */
  private goOn({ error, flooded, wakeMs }: Report): boolean {
    const { clock, fail } = this.around;
    if (flooded)
      fail({ kind: 'runaway', message: `The hooks ${FLOOD_MESSAGE}.`, location: this.place(flooded.location) });
    else if (error) fail({ kind: error.kind, ...this.describe(error) });
    if (flooded || error) return false;
    this.isBusy = false;
    if (this.orders.length > 0) this.takeTurn();
    else if (wakeMs != null) this.cancelWake = clock.after(Math.max(wakeMs - clock.now(), 0), () => this.takeTurn());
    return true;
  }

  private at(ms: number, work: () => void): void {
    const { clock } = this.around;
    const waitMs = Math.round(ms) - clock.now();
    if (waitMs > 0) clock.after(waitMs, work);
    else work();
  }

  private play(event: PythonEvent): void {
    const call = this.calls[event.call] ?? {};
    switch (event.type) {
      case 'log': {
        const { level, text, atMs } = event;
        const location = this.place(event.location);
        call.probe?.log(level, text, location);
        this.around.onLog?.({ level, text, location, atMs });
        break;
      }
      case 'begin': {
        const { blocksAt, ...activity } = event.activity;
        const end = call.probe?.begin({ ...activity, ...(blocksAt && { blocksAt: this.place(blocksAt) }) });
        if (end) this.endings.set(event.id, end);
        break;
      }
      case 'end':
        this.endings.get(event.id)?.(event.ending ?? undefined);
        this.endings.delete(event.id);
        break;
      case 'read':
        Reflect.get(call.context ?? {}, event.key);
        break;
      case 'reply':
        this.settle(call, event);
        break;
      default:
        if (event.type === 'assumed' && !this.isLoaded) this.assumed.add(event.text);
        else this.around.warn(event.text);
    }
  }

  private settle(call: OpenCall, { json = '', error, changedInput }: PythonEvent & { type: 'reply' }): void {
    // The engine tells a changed input by its own copy.
    if (changedInput) Object.assign(call.first as object, { changedInPython: true });
    if (error) call.reject?.(this.around.toError(this.describe(error)));
    else {
      try {
        call.resolve?.(JSON.parse(json));
      } catch {
        this.around.fail({ kind: 'crash', message: NOT_JSON, location: call.probe?.owner?.location });
      }
    }
  }

  private describe({ message, location, frames = [], mistake }: PythonError): PythonHookError {
    const stack = frames.map((frame) => `at ${frame.name} (${this.place(frame)?.file}:${frame.line})`).join('\n');
    return {
      message,
      ...(location && { location: this.place(location) }),
      ...(stack && { stack }),
      ...(mistake && { mistake }),
    };
  }
}
