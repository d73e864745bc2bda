// On Linux the kernel can say which files were touched, which spares a large copy a look at each of them.
// `fs.watch` will not do: it hides an overflow of the queue, and a write through a memory map. So Perl makes the calls.
import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import type { Readable, Writable } from 'node:stream';

/** The numbers of `inotify_init1` and `inotify_add_watch`. */
const SYSTEM_CALLS: Record<string, string[]> = { x64: ['294', '254'], arm64: ['26', '27'] };
const IN = { modify: 0x2, attrib: 0x4, open: 0x20, names: 0x3c0, self: 0xc00, dontFollow: 0x2000000 };
const ANY_MASK = IN.modify | IN.attrib | IN.self | IN.dontFollow;
const OVERFLOW = '/overflow';
const END = '/end';

// A request is a letter and a path: go to a folder, watch a file, watch a folder, or report.
const SCRIPT = `
my ($init, $add) = map { $_ + 0 } @ARGV;
my $fd = syscall($init, 0x800);
open(my $events, '<&=', $fd) or exit 1;
($/, $\\, $|) = ("\\0", "\\0", 1);
my %paths = (-1 => '${OVERFLOW}');
while (<STDIN>) {
  chop;
  my ($what, $path) = unpack 'a a*';
  if ($what eq 'c') { chdir $path or exit 1 }
  elsif ($what ne '?') {
    my $watch = syscall($add, $fd, $path, $what eq 'd' ? ${ANY_MASK | IN.names} : ${ANY_MASK | IN.open});
    if ($watch >= 0) { $paths{$watch} = $path } elsif ($! != 2) { exit 1 }
  } else {
    my %touched;
    while (sysread $events, my $bytes, 1 << 16) {
      my @fields = unpack '(i x8 I/a)*', $bytes;
      while (my ($watch) = splice @fields, 0, 2) { $touched{$paths{$watch}} = 1 }
    }
    print join "\\0", keys %touched, '${END}';
  }
}`;

let watchesInUse = 0;

/** Editors draw on the same allowance, so half of it is left to them. */
function watchesLeft(): number {
  try {
    return Number(readFileSync('/proc/sys/fs/inotify/max_user_watches', 'utf8')) / 2 - watchesInUse;
  } catch {
    return 0;
  }
}

export interface Watched {
  /** From the watched folder, which is `.`. */
  name: string;
  isFolder: boolean;
}

/** Watches each file itself, not only its folder, and so hears of a write under any of its names. */
export class Watcher {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private heard = '';
  private answer?: (names: string[] | undefined) => void;
  private ended = false;

  private constructor(
    calls: string[],
    private readonly size: number,
  ) {
    watchesInUse += size;
    const env = { PATH: process.env.PATH } as unknown as NodeJS.ProcessEnv;
    this.child = spawn('perl', ['-e', SCRIPT, ...calls], { env, detached: true, stdio: ['pipe', 'pipe', 'ignore'] });
    this.child.on('error', () => this.close()).on('exit', () => this.close());
    this.child.stdin.on('error', () => {});
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => this.hear(text));
    for (const handle of [this.child, this.child.stdin as Socket, this.child.stdout as Socket]) handle.unref();
  }

  /** For this many entries. Undefined where the system cannot watch them. */
  static start(size: number): Watcher | undefined {
    const calls = SYSTEM_CALLS[process.arch];
    return process.platform === 'linux' && calls && size <= watchesLeft() ? new Watcher(calls, size) : undefined;
  }

  /** Resolves once they are watched. What was touched until then is forgotten. */
  async add(folder: string, entries: Watched[]): Promise<void> {
    await this.ask([`c${folder}`, ...entries.map(({ name, isFolder }) => (isFolder ? 'd' : 'f') + name)]);
  }

  /** The names of all that has been opened or changed since `add`. Undefined where any may have been missed. */
  async touched(): Promise<string[] | undefined> {
    const names = await this.ask([]);
    return names?.includes(OVERFLOW) ? undefined : names;
  }

  close(): void {
    if (this.ended) return;
    this.ended = true;
    watchesInUse -= this.size;
    this.child.stdin.destroy();
    this.answer?.(undefined);
  }

  private async ask(requests: string[]): Promise<string[] | undefined> {
    if (this.ended) return undefined;
    this.child.stdin.write([...requests, '?', ''].join('\0'));
    this.child.ref();
    return new Promise<string[] | undefined>((resolve) => (this.answer = resolve)).finally(() => this.child.unref());
  }

  private hear(text: string): void {
    this.heard += text;
    if (!`\0${this.heard}`.endsWith(`\0${END}\0`)) return;
    const names = this.heard.split('\0').slice(0, -2);
    this.heard = '';
    this.answer?.(names);
  }
}
