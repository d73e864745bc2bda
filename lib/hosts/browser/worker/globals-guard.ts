// Taken before any of the user's code runs, since it may replace them.
const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty, getPrototypeOf, isExtensible } = Reflect;
const { is } = Object;

interface Remembered {
  target: object;
  prototype: object | null;
  extensible: boolean;
  keys: (string | symbol)[];
  descriptors: PropertyDescriptor[];
}

export interface GlobalsGuard {
  /** Undoes every change to the global object and the built-ins. False where one cannot be undone. */
  restore(): boolean;
  /** Runs `work`, and from then on counts the globals that it added as part of the worker. */
  adopt<T>(work: () => Promise<T>): Promise<T>;
}

/** Remembers the built-ins and `further` as they are now, so that a worker can serve the next job as if it were new. */
export function guardGlobals(...further: object[]): GlobalsGuard {
  const remembered = [...sharedObjects(), ...further].map(remember);
  const global = remembered.find(({ target }) => target === globalThis);
  return {
    restore() {
      let restored = true;
      for (let index = 0; index < remembered.length; index++) {
        restored = restore(remembered[index] as Remembered) && restored;
      }
      return restored;
    },
    async adopt(work) {
      const before = new Set(ownKeys(globalThis));
      const result = await work();
      for (const key of ownKeys(globalThis)) {
        if (before.has(key) || global?.keys.includes(key)) continue;
        global?.keys.push(key);
        global?.descriptors.push(getOwnPropertyDescriptor(globalThis, key) ?? {});
      }
      return result;
    },
  };
}

/** The global object, namespaces, classes and prototypes, with the prototypes that only instances lead to. */
function sharedObjects(): object[] {
  const instances = [[].values(), new Map().values(), new Set().values(), ''[Symbol.iterator](), ''.matchAll(/./g)];
  const functions = [async () => {}, function* () {}, async function* () {}];
  const found = new Set<object>([globalThis, crypto, performance, ...instances, ...functions]);
  for (const target of found) {
    const values: unknown[] = ownKeys(target).map((key) => getOwnPropertyDescriptor(target, key)?.value);
    for (const value of [getPrototypeOf(target), ...values]) {
      const isClass = typeof value === 'function' && 'prototype' in value;
      if (isClass || (typeof value === 'object' && value !== null)) found.add(value);
    }
  }
  return [...found.add(Function.prototype)];
}

function remember(target: object): Remembered {
  const keys = ownKeys(target);
  const descriptors = keys.map((key) => getOwnPropertyDescriptor(target, key) ?? {});
  return { target, prototype: getPrototypeOf(target), extensible: isExtensible(target), keys, descriptors };
}

// Plain loops, because array methods and iterators may be among the things that are not yet restored.
function restore({ target, prototype, extensible, keys, descriptors }: Remembered): boolean {
  let restored = getPrototypeOf(target) === prototype && isExtensible(target) === extensible;
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index] as string;
    const descriptor = descriptors[index] as PropertyDescriptor;
    if (!isSame(getOwnPropertyDescriptor(target, key), descriptor)) {
      restored = defineProperty(target, key, descriptor) && restored;
    }
  }
  const present = ownKeys(target);
  if (present.length === keys.length) return restored;
  for (let index = 0; index < present.length; index++) {
    const key = present[index] as string;
    if (!keys.includes(key)) restored = deleteProperty(target, key) && restored;
  }
  return restored;
}

function isSame(now: PropertyDescriptor | undefined, before: PropertyDescriptor): boolean {
  if (!now) return false;
  const sameValue = is(now.value, before.value) && now.get === before.get && now.set === before.set;
  return sameValue && now.writable === before.writable && now.configurable === before.configurable;
}
