// Watches the screen, and notes in the journal each line that comes up on it.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Journal, notice } from '../journal';
import type { Terminal, View } from './tmux';

const LOOK_EVERY_MS = 100;

const isRule = (line: string) => /^[─╌]+$/.test(line);
/** A spinner's words and seconds change while nothing happens. A text that was cut short looks the same. */
const maySpin = (line: string) => /…( \(.*\))?$/.test(line);

/** The lines that stand there more often than on any of the earlier screens. */
function newIn(lines: string[], earlier: string[][]): string[] {
  const count = (all: string[], line: string) => all.filter((each) => each === line).length;
  return lines.filter((line, at) => earlier.every((old) => count(old, line) < count(lines.slice(0, at + 1), line)));
}

export class Screen {
  view: View = { lines: [], closed: false };
  /** How many looks in a row have found nothing new. */
  #still = 0;
  #looks = 0;
  /** What the look before the latest found. A screen that is half drawn lacks lines for one look. */
  #before: string[] = [];

  constructor(
    readonly terminal: Terminal,
    readonly journal: Journal,
  ) {}

  /** Goes on until the program has ended. */
  async watch(): Promise<void> {
    while (!this.view.closed) {
      await sleep(LOOK_EVERY_MS);
      const { lines, closed } = await this.terminal.look();
      // The dot before a running tool blinks.
      const shown = lines.map((line) => line.replace(/^● /, '')).filter((line) => !isRule(line));
      const fresh = newIn(shown, [this.view.lines, this.#before]);
      this.#before = this.view.lines;
      this.view = { lines: shown, closed };
      if (fresh.length > 0) this.journal.note(notice(fresh.join('\n')));
      this.#still = fresh.every(maySpin) ? this.#still + 1 : 0;
      this.#looks++;
    }
  }

  shows(pattern: RegExp): boolean {
    return this.view.lines.some((line) => pattern.test(line));
  }

  /** Resolves once the condition holds, or the program has ended. */
  async until(condition: () => boolean): Promise<void> {
    while (!this.view.closed && !condition()) await sleep(LOOK_EVERY_MS / 4);
  }

  /** Resolves once so many looks from now on have found nothing new. */
  settled(looks = 3): Promise<void> {
    const earliest = this.#looks + looks;
    return this.until(() => this.#looks >= earliest && this.#still >= looks);
  }
}
