import { basename, join } from 'node:path';
import { leavingTrace } from '../../share/leaving-trace';
import { toTraceFile } from '../../share/trace-file';
import { UsageError } from '../errors';
import { writeText } from '../files';
import { portableCase } from '../project/portable';
import { SCENARIO_NAME } from '../scenario-files';
import type { Observer } from './run-tests';
import { secretsOf } from './secrets-observer';
import { rootOf, type TestCase } from './select';

const LONGEST_NAME = 100;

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
        const { source, planned } = testCase;
        const { snapshot, skipped } = portableCase(source, planned, [planned]);
        const leaving = leavingTrace(trace, {
          secrets: secretsOf(testCase, trace),
          isOnDisk: rootOf(testCase) !== undefined,
          expectations: planned.expectations,
          notes: skipped,
        });
        const traceFile = join(folder, fileName(testCase, taken));
        writeText(traceFile, JSON.stringify(toTraceFile(name, snapshot, leaving)));
        return { traceFile };
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        warnings.push(`No trace was saved. ${error.message}`);
        return {};
      }
    },
  };
}
