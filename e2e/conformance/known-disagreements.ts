import type { HostName, KnownDisagreement } from './audit';

/** Every recording on which Hooklab differs from the real runtime. The conformance tests fail when this list is stale. */
export const KNOWN_DISAGREEMENTS: KnownDisagreement[] = [];

export const LEAST_AGREEMENT: Record<HostName, number> = { node: 0.99, browser: 0.95 };
