import type { RegisteredHook } from '../../config/types';
import type { HookKind } from '../../protocol/names';
import type { Fault, Injection } from '../job';
import type { Reply } from '../trace';

/** Whether a scenario means this hook: a callback by its whole name, with or without its place, a handler by a piece of its signature. */
export function isNamed(hook: RegisteredHook, name: string): boolean {
  if (hook.id === name) return true;
  return hook.handler.type === 'callback'
    ? hook.signature === name || hook.name === name
    : hook.signature.includes(name);
}

/** Later injections for the same hook are laid over earlier ones. */
export function injectionFor(hook: RegisteredHook, injections: Injection[] = []): Injection | undefined {
  const own = injections.filter((injection) => isNamed(hook, injection.hook));
  return own.length > 0 ? Object.assign({}, ...own) : undefined;
}

const GARBAGE = '{not JSON}';
const threw = (message: string): Reply => ({ kind: 'threw', error: { message } });
const exited = (exitCode: number, stdout: string, stderr: string): Reply => ({
  kind: 'exited',
  exitCode,
  stdout,
  stderr,
});

/** What a hook of each kind sends back under a fault other than a timeout. */
export function faultyReply(kind: HookKind, fault: Exclude<Fault, 'timeout'>): Reply {
  switch (fault) {
    case 'crash':
      if (kind === 'command') return exited(1, '', 'Injected crash');
      return kind === 'http' ? { kind: 'responded', status: 500, body: '' } : threw('Injected crash');
    case 'missing':
      if (kind === 'command') return exited(127, '', 'Injected fault: not found');
      return kind === 'callback'
        ? threw('Injected fault: not a function')
        : { kind: 'not-started', message: 'Injected fault: unreachable' };
    case 'garbage':
      if (kind === 'command') return exited(0, GARBAGE, '');
      if (kind === 'callback') return { kind: 'returned', value: GARBAGE };
      return { kind: 'responded', ...(kind === 'http' && { status: 200 }), body: GARBAGE };
  }
}
