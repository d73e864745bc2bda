import type { SourceLocation } from '../../../../config/types';

/** Reports that users' code needs something the sandbox lacks, and throws. Catching that does not undo the report. */
export type Unsupported = (what: string, location?: SourceLocation) => never;

/** Asked of any object by `await`, `JSON.stringify` and loggers, so their absence means nothing. */
const PROBED = ['then', 'toJSON', 'inspect', 'nodeName', 'getAttribute'];

/**
 * Wraps a stand-in for one of Node's objects. Reading a member that it lacks is reported, because the real one may
 * have it, and `undefined` would send the code down a path that it never takes.
 */
export function offerOnly<T extends object>(name: string, members: T, unsupported: Unsupported): T {
  const offered: T = new Proxy(members, {
    get(target, key) {
      if (typeof key === 'symbol' || key in target || PROBED.includes(key)) return Reflect.get(target, key);
      // Sucrase hands an ES module on as it is, and would copy anything else into a plain object.
      if (key === '__esModule') return true;
      return key === 'default' ? offered : unsupported(`\`${name}.${key}\``);
    },
  });
  return offered;
}

export function isOffered(exports: object, name: string): boolean {
  return name === 'default' || name in exports;
}
