// Stubs are shell scripts at the front of PATH. They answer by themselves, since `execSync` leaves nobody to ask.
import { accessSync, constants, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Probe } from '../../../engine/host';
import type { ProgramStub } from '../../../engine/job';
import { LayoutError } from '../../shared/project-layout';
import { pickStub } from '../../shared/stubs';
import { quote } from '../shell-quote';

/** Tells a stub which hook it is working for. */
export const CALLER_VARIABLE = 'HOOKLAB_CALLER';
const UNFIT_EXIT_CODE = 127;

function branch({ when = '', stdout = '', stderr = '', exitCode = 0, delayMs }: ProgramStub): string {
  const wait = delayMs ? `command -p sleep ${delayMs / 1000}; ` : '';
  return `*${quote(when)}*) ${wait}printf %s ${quote(stdout)}; printf %s ${quote(stderr)} >&2; exit ${exitCode};;`;
}

function script(program: string, stubs: ProgramStub[], journal: string): string {
  return [
    '#!/bin/sh',
    // A long text is written in pieces, which two calls at once would mix. So the journal only lists their files.
    `call=$$; while [ -e ${quote(journal)}.$call ]; do call=$call+; done`,
    `printf '%s\\000' "$${CALLER_VARIABLE}" ${quote(program)} "$@" > ${quote(journal)}.$call`,
    `echo $call >> ${quote(journal)}`,
    'case "$*" in',
    ...stubs.filter((stub) => stub.program === program).map(branch),
    'esac',
    `printf '%s: no stub fits these arguments: %s\\n' ${quote(program)} "$*" >&2`,
    `exit ${UNFIT_EXIT_CODE}`,
    '',
  ].join('\n');
}

/** A shell would pass over the stub without a word, and start the real program. */
function assertRunnable(path: string): void {
  try {
    accessSync(path, constants.X_OK);
  } catch {
    throw new LayoutError(
      'Stubs cannot run in the throw-away folder. Set `HOOKLAB_WORK_DIR` to one that allows programs.',
    );
  }
}

export class ProgramStubs {
  private readonly bin: string;
  private readonly journal: string;
  private readonly callers: (Probe | undefined)[] = [];
  private callsRead = 0;

  /** Throws `LayoutError`. */
  constructor(
    private readonly stubs: ProgramStub[],
    scratch: string,
  ) {
    this.bin = join(scratch, 'stubs');
    this.journal = join(scratch, 'stub-calls');
    mkdirSync(this.bin);
    writeFileSync(this.journal, '');
    for (const program of new Set(stubs.map((stub) => stub.program))) {
      if (!/^(?!\.\.?$)[^/\0]+$/.test(program)) {
        throw new LayoutError(`\`${program}\` cannot be stubbed. Give a program's bare name, such as \`git\`.`);
      }
      writeFileSync(join(this.bin, program), script(program, stubs, this.journal), { mode: 0o755 });
      assertRunnable(join(this.bin, program));
    }
  }

  /** A search path on which the stubs come first. */
  inFrontOf(path = ''): string {
    return path.startsWith(this.bin + delimiter) ? path : this.bin + delimiter + path;
  }

  /** The value of `CALLER_VARIABLE` for a process that `probe`'s hook starts. */
  callerId(probe: Probe | undefined): string {
    return String(this.callers.push(probe) - 1);
  }

  /** Reports the calls made since last time. Those that name no caller go to `fallback`. */
  report(fallback: Probe | undefined): void {
    const calls = readFileSync(this.journal, 'utf8').split('\n').slice(this.callsRead, -1);
    this.callsRead += calls.length;
    for (const call of calls) {
      const [caller, program = '', ...args] = readFileSync(`${this.journal}.${call}`, 'utf8').split('\0').slice(0, -1);
      const probe = caller ? this.callers[Number(caller)] : (fallback ?? this.callers.at(-1));
      const stub = pickStub(this.stubs, program, args);
      const close = probe?.begin({ kind: 'program', label: [program, ...args].join(' '), call: { program, args } });
      close?.(stub ? `exit ${stub.exitCode ?? 0}` : 'no stub fits these arguments');
    }
  }
}
