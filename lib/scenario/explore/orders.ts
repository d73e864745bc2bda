/** Up to this many hooks, every order is tried. */
export const EXHAUSTIVE_LIMIT = 6;
const SAMPLE_SIZE = 720;
const SEED = 1;

/** Every order of the items or, where there are too many, the same sample each time. The given order comes first. */
export function ordersOf<T>(items: T[]): T[][] {
  return items.length <= EXHAUSTIVE_LIMIT ? permutations(items) : sample(items);
}

function permutations<T>(items: T[]): T[][] {
  if (items.length <= 1) return [items];
  return items.flatMap((item, index) => permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
}

/** The rotations let each item be first and last once, which is where most races show. */
function sample<T>(items: T[]): T[][] {
  const orders = new Map<string, number[]>();
  const add = (order: number[]) => orders.set(order.join(), order);
  const indices = [...items.keys()];
  for (const start of indices.slice(0, SAMPLE_SIZE)) add([...indices.slice(start), ...indices.slice(0, start)]);

  const random = lehmer(SEED);
  while (orders.size < SAMPLE_SIZE) {
    const keys = indices.map(random);
    add(indices.toSorted((a, b) => (keys[a] ?? 0) - (keys[b] ?? 0)));
  }
  return [...orders.values()].map((order) => order.map((index) => items[index] as T));
}

function lehmer(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state;
  };
}
