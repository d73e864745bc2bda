/** Enough to keep the runner busy, and few enough that their traces take little memory. */
const MOST_IN_FLIGHT = 64;

export interface Claim {
  /** The project on disk that a task uses, if any. */
  root?: string;
  /** It must have that project to itself. */
  serial: boolean;
}

function conflict(a: Claim, b: Claim): boolean {
  return (a.serial || b.serial) && a.root !== undefined && a.root === b.root;
}

/** Starts the items in order, each as soon as those that it conflicts with have ended, until `signal` aborts. */
export async function schedule<T>(
  items: T[],
  claimOf: (item: T) => Claim,
  run: (item: T, index: number) => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const running = new Set<Claim>();
  const errors: unknown[] = [];
  let wake = () => {};
  const oneEnds = () => new Promise<void>((resolve) => (wake = resolve));

  for (const [index, item] of items.entries()) {
    const claim = claimOf(item);
    while (running.size >= MOST_IN_FLIGHT || [...running].some((other) => conflict(claim, other))) await oneEnds();
    if (signal.aborted || errors.length > 0) break;
    running.add(claim);
    run(item, index)
      .catch((error) => errors.push(error))
      .finally(() => {
        running.delete(claim);
        wake();
      });
  }
  while (running.size > 0) await oneEnds();
  if (errors.length > 0) throw errors[0];
}
