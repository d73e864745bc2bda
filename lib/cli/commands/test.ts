import type { TestFlags } from '../options';
import { withRunner } from '../with-runner';

export async function test(given: string[], flags: TestFlags): Promise<number> {
  const paths = given.length > 0 ? given : ['.'];
  if (flags.watch) return (await import('../testing/watch')).watchTests(paths, flags);
  return withRunner(flags, async (runner, signal) => {
    // Loaded only now, while the runner's first worker boots.
    const { testOnce } = await import('../testing/test-once');
    return testOnce(paths, flags, runner, signal);
  });
}
