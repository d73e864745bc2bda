// Mistakes that only a callback can make.
import type { Rule } from '../rule';

const SIGNAL_FINDING = {
  message: 'This `fetch` has no `signal`, so the request goes on after the hook has timed out or been cancelled.',
  cure: "Pass on the callback's own: `async (input, toolUseID, { signal }) => fetch(url, { signal })`.",
};
const FETCH = /(?<![.\w])fetch\(/;

const fetchWithoutSignal: Rule = {
  id: 'fetch-without-signal',
  severity: 'warning',
  inHook({ hook, source }) {
    const found = hook.handler.type === 'callback' && !source.fileCode.includes('signal') && source.find(FETCH);
    return found && { ...SIGNAL_FINDING, location: found.location };
  },
  inRun: (sighting) =>
    sighting.hook.handler.type === 'callback' &&
    sighting.run.activities.some((activity) => activity.withoutSignal) && {
      ...SIGNAL_FINDING,
      location: sighting.source.find(FETCH)?.location,
    },
};

const mutatedInput: Rule = {
  id: 'mutated-input',
  severity: 'warning',
  quirk: 'mutation-ignored',
  inRun: ({ run }) =>
    run.mutatedInput === true &&
    !/"updated(Input|ToolOutput|MCPToolOutput)"/.test(JSON.stringify(run.output ?? {})) && {
      message: 'The callback changed its `input` object, which is only a copy, so the change has no effect.',
      cure: 'Return the new input as `updatedInput` inside `hookSpecificOutput`.',
    },
};

export const CALLBACK_RULES = [fetchWithoutSignal, mutatedInput];
