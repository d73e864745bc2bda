import type { Place } from '../../config/place';

export interface Syntax {
  /** Throws a SyntaxProblem. */
  parse(text: string): unknown;
  /** For a text that parses. */
  locate(text: string): Place;
}

export class SyntaxProblem extends Error {
  constructor(
    readonly offset: number,
    message: string,
  ) {
    super(message);
  }
}
