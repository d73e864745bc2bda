// A hook with `args` is started without the watch's script. Only the runtime's debug log names it.
import { existsSync, readFileSync } from 'node:fs';
import type { HookEvent } from '../../../protocol/names';
import type { Journal } from '../journal';

const LOGGED_HOOK = /Hooks: (\w+)\S* \[(.*)\] (?:\(.*\) )?(?:finished|timed out|moved to the background)/g;

export class DebugLog {
  private noted = 0;

  constructor(
    readonly path: string,
    private readonly journal: Journal,
  ) {}

  /** Notes the commands that it has named since last time. Gives whether it has named all that have answered. */
  catchUp(): boolean {
    const named = [...(existsSync(this.path) ? readFileSync(this.path, 'utf8') : '').matchAll(LOGGED_HOOK)];
    for (const [, event, name] of named.slice(this.noted)) {
      this.journal.note({ kind: 'logged', event: event as HookEvent, name });
    }
    this.noted = named.length;
    return this.noted >= this.journal.read().filter(({ message }) => message?.exit_code !== undefined).length;
  }
}
