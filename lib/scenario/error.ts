/** A scenario file that cannot be used. `message` says why and how to mend it, without the file and line. */
export class ScenarioError extends Error {
  override name = 'ScenarioError';

  constructor(
    readonly file: string,
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}
