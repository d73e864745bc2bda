// The set-up under which a stretch of a session is replayed.
import type { Mocks } from '../../engine/job';
import { quote } from '../../hosts/node/shell-quote';
import { SENDING_PROGRAMS } from '../../replay/hook-tally';

/** The sending programs that the user's mocks say nothing of. */
export function unmockedSenders({ programs = [] }: Mocks): string[] {
  return SENDING_PROGRAMS.filter((name) => !programs.some(({ program }) => program === name));
}

/** Each fails as it does when it cannot connect. */
export function withDeadSenders(mocks: Mocks): Mocks {
  const stubs = unmockedSenders(mocks).map((program) => ({
    program,
    stderr: `${program}: a replay sends nothing\n`,
    exitCode: program === 'curl' ? 7 : 4,
  }));
  return { ...mocks, programs: [...(mocks.programs ?? []), ...stubs] };
}

/** Gives the copy the name of the branch that the session was on, and leaves its files as they are. */
export function onBranch(branch: string | undefined): string[] | undefined {
  if (!branch || branch === 'HEAD' || /\p{Cc}/u.test(branch)) return undefined;
  const ref = quote(`refs/heads/${branch}`);
  const git = 'git -c core.hooksPath=/dev/null';
  return [`${git} update-ref ${ref} HEAD; ${git} symbolic-ref HEAD ${ref}`].map((line) => `{ ${line}; } || true`);
}
