// Undoes what a case has done to the objects of JavaScript and Node. Comparing them all would add a tenth to a quick
// case, so those are passed over that its code has no way to name.
import { createConsole } from '../../shared/console';
import { Snapshot } from './snapshot';

/** Libraries and tests' stand-ins patch these, and their prototypes. */
const PATCHED =
  `Object Function Array String Number Boolean Symbol BigInt Date RegExp Error Promise Map Set WeakMap Math JSON
  Reflect Intl Buffer URL URLSearchParams AbortController AbortSignal performance`.split(/\s+/);
const NAMES = new RegExp(`\\b(${[...PATCHED, 'process', 'console'].join('|')})\\b`, 'g');
/** Code with one of these can reach any object. */
const REACHES_ALL = /\b(globalThis|global|prototype|__proto__|getPrototypeOf|constructor|eval|Function|vm)\b/;
/** A bare name that is given a value, as in `fetch = stub`. */
const ASSIGNED = /(?<![.\w$])[\w$]+(?=\s*[?|&]{0,2}=[^=>])/g;

const byName = new Map<string, Snapshot[]>();
const byModule = new Map<object, Snapshot[]>();
const reached = new Set<Snapshot[]>();
let always: Snapshot[] | undefined;

/** Keys in which Node keeps an object's own state. */
function stateOf(target: object): (key: PropertyKey) => boolean {
  const keys = new Set<PropertyKey>(
    Reflect.ownKeys(target).filter((key) => typeof key === 'symbol' || key.startsWith('_')),
  );
  return (key) => keys.has(key);
}

export function rememberBuiltIns(): void {
  // An input can reach `Object.prototype` through a careless merge.
  always = [new Snapshot(Object.prototype)];
  byName.set('globalThis', [new Snapshot(globalThis)]);
  for (const name of PATCHED) {
    const value = Reflect.get(globalThis, name);
    byName.set(
      name,
      [value, value?.prototype].flatMap((part) => (part ? new Snapshot(part) : [])),
    );
  }
  byName.set(
    'process',
    [process, process.stdout, process.stderr].map((part) => new Snapshot(part, stateOf(part))),
  );
  // Each case gets methods of its own.
  const renewed = new Set<PropertyKey>(Object.keys(createConsole(() => {}, String)));
  byName.set('console', [new Snapshot(console, (key) => renewed.has(key))]);
}

function namesIn(text: string): string[] {
  const assignsGlobal = text.match(ASSIGNED)?.some((name) => name in globalThis);
  return [...(text.match(NAMES) ?? []), ...(assignsGlobal ? ['globalThis'] : [])];
}

/** Call it with the text of each module that a case loads, or with undefined where that has not been read. */
export function noteCode(text: string | undefined): void {
  const names = text === undefined || REACHES_ALL.test(text) ? byName.keys() : namesIn(text);
  for (const name of names) reached.add(byName.get(name) ?? []);
}

/** Call it before a case gets a built-in module. */
export function rememberModule<T>(exports: T): T {
  // Until the first case, the worker is still making its own changes.
  if (!always || Object(exports) !== exports) return exports;
  const module = exports as { promises?: object };
  if (module === process || module === console) noteCode(undefined);
  else {
    const parts = [module, module.promises];
    const snapshots = byModule.get(module) ?? parts.flatMap((part) => (part ? new Snapshot(part, stateOf(part)) : []));
    byModule.set(module, snapshots);
    reached.add(snapshots);
  }
  return exports;
}

/** Tells whether all could be put back. */
export function restoreBuiltIns(): boolean {
  let isWhole = true;
  for (const snapshots of [always ?? [], ...reached])
    for (const snapshot of snapshots) isWhole = snapshot.restore() && isWhole;
  reached.clear();
  return isWhole;
}
