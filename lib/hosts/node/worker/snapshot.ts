const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty, isExtensible } = Reflect;
const { is } = Object;

/** Node's own `fetch` keeps its state under symbols, which cannot be deleted. */
const isNodes = (key: PropertyKey) => typeof key === 'symbol' && key.description?.startsWith('undici.') === true;

/** The own properties of an object at one moment. It is compared after every case, so the loops are kept plain. */
export class Snapshot {
  private readonly known: Set<PropertyKey>;
  private readonly wasExtensible: boolean;
  private readonly keys: PropertyKey[];
  private readonly descriptors: PropertyDescriptor[];

  /** `changes` tells the keys whose values change by themselves. */
  constructor(
    private readonly target: object,
    private readonly changes: (key: PropertyKey) => boolean = () => false,
  ) {
    this.known = new Set(ownKeys(target));
    this.wasExtensible = isExtensible(target);
    this.keys = [...this.known].filter((key) => !changes(key) && canChange(target, key));
    this.descriptors = this.keys.map((key) => getOwnPropertyDescriptor(target, key) as PropertyDescriptor);
  }

  /** Puts the object back, and tells whether that was possible. */
  restore(): boolean {
    const { target, keys, descriptors, known } = this;
    let isWhole = isExtensible(target) === this.wasExtensible;
    for (let at = 0; at < keys.length; at++) {
      const was = descriptors[at] as PropertyDescriptor;
      const now = getOwnPropertyDescriptor(target, keys[at] as PropertyKey);
      if (now !== undefined && is(now.value, was.value) && now.get === was.get && now.writable === was.writable)
        continue;
      isWhole = defineProperty(target, keys[at] as PropertyKey, was) && isWhole;
    }
    const present = ownKeys(target);
    if (present.length === known.size) return isWhole;
    for (const key of present) {
      if (known.has(key)) continue;
      if (this.changes(key) || isNodes(key)) known.add(key);
      else isWhole = deleteProperty(target, key) && isWhole;
    }
    return isWhole;
  }
}

function canChange(target: object, key: PropertyKey): boolean {
  const descriptor = getOwnPropertyDescriptor(target, key);
  return descriptor?.configurable === true || descriptor?.writable === true;
}
