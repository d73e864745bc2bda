import type { TestFlags } from '../options';
import { withRunner } from '../with-runner';

export async function test(given: string[], flags: TestFlags): Promise<number> {
  const paths = given.length > 0 ? given : ['.'];
  return withRunner(flags, async (runner, signal) => {
    // Loaded only now, while the runner's first worker boots.
    const { testOnce } = await import('../testing/test-once');
    return testOnce(paths, flags, runner, signal);
  });
}
