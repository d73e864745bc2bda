import { basename, join } from 'node:path';
import type { CaseTrace } from '../../engine/trace';
import { toTraceFile } from '../../share/trace-file';
import { UsageError } from '../errors';
import { writeText } from '../files';
import { portableCase } from '../project/portable';
import { isSecretValue, LEFT_OUT } from '../project/secrets';
import { SCENARIO_NAME } from '../scenario-files';
import type { Observer } from './run-tests';
import type { TestCase } from './select';

const LONGEST_NAME = 100;
/** Blanking a shorter value, such as `1`, would garble the trace. */
const SHORTEST_SECRET = 6;

/** Trace files get uploaded, and the settings' `env` reaches a trace through hooks' headers and output too. */
function withoutSecretValues(trace: CaseTrace): CaseTrace {
  const secrets = Object.entries(trace.config?.env ?? {})
    .filter(([name, value]) => value.length >= SHORTEST_SECRET && isSecretValue(name, value))
    .map(([, value]) => value);
  const blank = (key: string, value: unknown) => {
    if (typeof value !== 'string') return value;
    if (/^(authorization|cookie|x-api-key)$/i.test(key) && isSecretValue(key, value)) return LEFT_OUT;
    return secrets.reduce((text, secret) => text.replaceAll(secret, LEFT_OUT), value);
  };
  return JSON.parse(JSON.stringify(trace, blank));
}

function fileName({ source, planned }: TestCase, taken: Set<string>): string {
  const words = `${basename(source.file).replace(SCENARIO_NAME, '')} ${planned.name}`.toLowerCase().match(/[a-z0-9]+/g);
  const stem = (words ?? ['case']).join('-').slice(0, LONGEST_NAME);
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem}-${number}`;
  taken.add(name);
  return `${name}.trace.json`;
}

export function traceObserver(folder: string): Observer {
  const taken = new Set<string>();
  return {
    async onCase(testCase, { name, mismatches, warnings, trace }) {
      if (mismatches.length === 0) return {};
      try {
        const { snapshot } = portableCase(testCase.source, testCase.planned, [testCase.planned]);
        const traceFile = join(folder, fileName(testCase, taken));
        writeText(traceFile, JSON.stringify(toTraceFile(name, snapshot, withoutSecretValues(trace))));
        return { traceFile };
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        warnings.push(`No trace was saved. ${error.message}`);
        return {};
      }
    },
  };
}
