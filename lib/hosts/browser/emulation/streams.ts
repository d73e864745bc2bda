/** What a program reads. Readers share one position, so text that one has taken is gone for the next. */
export class Input {
  private rest: Promise<{ text: string }>;

  constructor(text: string | Promise<string>) {
    this.rest = Promise.resolve(text).then((whole) => ({ text: whole }));
  }

  async peek(): Promise<string> {
    return (await this.rest).text;
  }

  async take(length = Number.POSITIVE_INFINITY): Promise<string> {
    const rest = await this.rest;
    const taken = rest.text.slice(0, length);
    rest.text = rest.text.slice(taken.length);
    return taken;
  }
}

export interface Output {
  write(text: string): void;
}

export const NOWHERE: Output = { write() {} };

/** The streams that the runtime gives a hook. They are sockets, which Linux cannot open again by a name such as /dev/stdin. */
export const SOCKETS = new WeakSet<Input | Output>();

/** In characters. The same figure as the CLI's limit in bytes. */
export const OUTPUT_LIMIT = 4 * 1024 * 1024;

/** Gathers output. Like a real pipe, it ends only when the background jobs that inherited it have ended too. */
export class Pipe implements Output {
  text = '';
  truncated = false;
  onWrite?: () => void;
  private holders: Promise<unknown>[] = [];

  write(text: string): void {
    const room = OUTPUT_LIMIT - this.text.length;
    this.truncated ||= text.length > room;
    this.text += text.slice(0, room);
    if (text) this.onWrite?.();
  }

  holdOpen(job: Promise<unknown>): void {
    this.holders.push(job);
  }

  async drain(): Promise<string> {
    for (const holder of this.holders) await holder;
    return this.text;
  }
}

export function splitLines(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

export function joinLines(lines: string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}
