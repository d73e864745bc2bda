// The files that Node writes into the folder of `NODE_V8_COVERAGE`. A worker writes the same for callbacks.
import type { Profiler } from 'node:inspector';
import type { SourceMapPayload } from 'node:module';

export const COVERAGE_VARIABLE = 'NODE_V8_COVERAGE';

/** A module as a worker ran it: without its types, and with every line in its place. */
export interface RunCode {
  code: string;
  /** What lies outside these offsets is Hooklab's. */
  start: number;
  end: number;
}

export interface CoverageFile {
  result: (Profiler.ScriptCoverage & { ran?: RunCode })[];
  /** By URL, for scripts that a loader such as tsx has compiled. */
  'source-map-cache'?: Record<string, { lineLengths: number[]; data: SourceMapPayload | null }>;
}
