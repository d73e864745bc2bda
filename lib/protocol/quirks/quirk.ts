/** A rule of the real runtime that people do not expect. Traces cite it by id. */
export interface Quirk {
  /** One or two sentences; `backticks` mark code. */
  summary: string;
  /** A case under e2e/recordings that shows it: the file's path from that folder, and the case's name. */
  recording: { file: string; name: string };
}
