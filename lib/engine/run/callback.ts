import type { Reply } from '../trace';
import type { Call } from './call';

/** Where an event has no tool call, the runtime makes an id up. */
const OTHER_ID = '00000000-0000-4000-8000-000000000000';

/** Input and answer travel between the runtime and the SDK as JSON, so each callback has a copy of its own. */
export async function callCallback({ session, run, json, toolUseID, probe, signal }: Call): Promise<Reply> {
  const { host, callbacks } = session;
  const input = JSON.parse(json);
  try {
    const callback = callbacks.get(run.hook.id);
    if (typeof callback !== 'function') throw new TypeError(`${run.hook.name} is not a function`);
    const answer = JSON.stringify(await host.observe(probe, () => callback(input, toolUseID ?? OTHER_ID, { signal })));
    return answer === undefined ? { kind: 'returned' } : { kind: 'returned', value: JSON.parse(answer) };
  } catch (thrown) {
    return { kind: 'threw', error: host.describeError(thrown) };
  } finally {
    if (wasChanged(input, json)) run.mutatedInput = true;
  }
}

function wasChanged(input: unknown, json: string): boolean {
  try {
    return JSON.stringify(input) !== json;
  } catch {
    return true;
  }
}
