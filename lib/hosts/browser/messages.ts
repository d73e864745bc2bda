import * as v from 'valibot';
import type { Job } from '../../engine/job';

/** Among a job's `unread`: only `.claude` or single files were picked, so nothing is known of the rest. */
export const UNSEEN_PROJECT = './';

export interface SandboxJob extends Job {
  /** Set where the project came from a picked folder: its files that were not read, and folders, with a closing slash. */
  unread?: string[];
}

/** How many lines the page keeps of a job that ends early. */
export const MOST_EARLY_LINES = 500;

export type ToWorker =
  | { type: 'run'; job: SandboxJob }
  | { type: 'asset'; name: string; bytes: ArrayBuffer }
  | { type: 'asset-failed'; name: string; message: string };

const shortText = v.pipe(
  v.string(),
  v.transform((text) => text.slice(0, 300)),
);
const workSchema = v.object({
  label: shortText,
  location: v.optional(v.object({ file: shortText, line: v.number() })),
});
const logLineSchema = v.object({
  level: v.picklist(['log', 'info', 'warn', 'error', 'debug']),
  text: v.string(),
  atMs: v.number(),
  location: workSchema.entries.location,
});

/** What is running, for the message about a runaway. */
export type Work = v.InferOutput<typeof workSchema>;

/** Users' code runs in the worker, so the page believes nothing from there until it has this shape. */
export const fromWorkerSchema = v.variant('type', [
  v.object({ type: v.literal('alive'), work: v.optional(workSchema) }),
  /** Sent at once, since a job that ends badly has no trace to hold it. */
  v.object({ type: v.literal('logged'), line: logLineSchema }),
  /** Hooklab's own slow work starts or, with no label, has ended. */
  v.object({ type: v.literal('preparing'), label: v.optional(shortText) }),
  v.object({ type: v.literal('load-asset'), name: shortText }),
  /** `reusable` is false where the job's code may still be running, or left something that cannot be undone. */
  v.object({ type: v.literal('done'), traceJson: v.string(), reusable: v.boolean() }),
]);

export type FromWorker = v.InferOutput<typeof fromWorkerSchema>;

/** What the build writes to `sandbox/assets.json`, by name. */
export type AssetManifest = Record<string, { file: string; label: string; bytes: number }>;
