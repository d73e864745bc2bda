// A command's answer that is not one JSON object on stdout.
import type { Rule, Sighting } from '../rule';
import { discardedAnswer, HOOK_JSON, streamsOf } from './common';

function printedSeveral(sighting: Sighting): boolean {
  const answer = sighting.hook.handler.type === 'http' ? undefined : discardedAnswer(sighting);
  return answer?.kind === 'broken' && answer.holdsSeveral;
}

const severalObjects: Rule = {
  id: 'several-json-objects',
  severity: 'error',
  inRun: (sighting) =>
    printedSeveral(sighting) && {
      message: 'The hook printed more than one JSON object, so the runtime discards them all.',
      cure: 'Print one object with all the fields.',
    },
};

const noise: Rule = {
  id: 'text-around-json',
  severity: 'error',
  quirk: 'noise-hides-json',
  inRun: (sighting) =>
    HOOK_JSON.test(streamsOf(sighting).stdout) &&
    !/^\{.*\}$/s.test(streamsOf(sighting).stdout.trim()) &&
    !sighting.run.output && {
      message:
        'The hook printed other text beside its JSON, so the runtime reads all of it as plain text, which decides nothing.',
      cure: 'Send other text to stderr. If it is a banner from a shell profile, print that only in interactive shells.',
    },
};

const onStderr: Rule = {
  id: 'json-on-stderr',
  severity: 'error',
  inRun(sighting) {
    const { stdout, stderr, exitCode } = streamsOf(sighting);
    return (
      exitCode !== 2 &&
      !stdout &&
      stderr.startsWith('{') &&
      HOOK_JSON.test(stderr) && {
        message:
          'The hook printed its JSON to stderr. The runtime reads an answer only from stdout, so it decides nothing.',
        cure: 'Print it to stdout.',
      }
    );
  },
};

export const STDOUT_RULES = [severalObjects, noise, onStderr];
