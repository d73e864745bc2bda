import { join } from 'node:path';
import { leavingTrace } from '../../share/leaving-trace';
import { toTraceFile } from '../../share/trace-file';
import { UsageError } from '../errors';
import { writeText } from '../files';
import { portableCase } from '../project/portable';
import { caseFileName } from './case-file-name';
import type { Observer } from './observer';
import { secretsOf } from './secrets-observer';
import { rootOf } from './select';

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
        const traceFile = join(folder, `${caseFileName(testCase, taken)}.trace.json`);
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
