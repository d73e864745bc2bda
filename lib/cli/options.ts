// The flags of each command, as commander hands them over.

/** Fixed, because the browser keeps drafts by port. */
export const UI_PORT = 4665;

export interface RunnerFlags {
  jobs?: number;
  /** In seconds. */
  limit?: number;
  allowNetwork?: boolean;
  realHome?: boolean;
  python?: string;
}

export interface RealFlags {
  real?: boolean;
  claude?: string;
  runtime?: string[];
}

export interface ProjectFlags {
  callbacks?: string;
  plugin?: string[];
}

export interface ReporterChoice {
  name: string;
  /** Without one, it prints. */
  file?: string;
}

export interface Shard {
  index: number;
  count: number;
}

export interface TestFlags extends RunnerFlags, RealFlags {
  filter?: string;
  shard?: Shard;
  bail?: boolean;
  watch?: boolean;
  update?: boolean;
  strict?: boolean;
  races?: boolean;
  faults?: boolean;
  bypasses?: boolean;
  saveBypasses?: boolean;
  coverage?: boolean;
  coverageThreshold?: number;
  reporter?: ReporterChoice[];
  traces?: string;
  claudeVersion?: string;
  silence?: string[];
  verbose?: boolean;
}
