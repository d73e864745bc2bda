import type { SourceLocation } from '../../config/types';
import type { HookError } from '../../engine/trace';

/** Turns a stack frame's place into one in the user's source. Undefined for a frame that is not the user's. */
export type MapFrame = (frame: Required<SourceLocation>) => SourceLocation | undefined;

const V8_FRAME = /^\s+at (?:async )?(?:(?<name>.*?) \()?(?<file>.+):(?<line>\d+):(?<column>\d+)\)?$/;
const GECKO_FRAME = /^(?<name>[^@\s]*)@(?<file>.+):(?<line>\d+):(?<column>\d+)$/;
/** What V8 calls a module's top level, or a function with no name. */
const NO_NAME = /^(\w+\.)?(eval|<anonymous>)$/;

function userFrames(stack: unknown, mapFrame: MapFrame): { name?: string; location: SourceLocation }[] {
  if (typeof stack !== 'string') return [];
  return stack.split('\n').flatMap((text) => {
    const { name, file, line, column } = (V8_FRAME.exec(text) ?? GECKO_FRAME.exec(text))?.groups ?? {};
    const location = file && mapFrame({ file, line: Number(line), column: Number(column) });
    return location ? [{ name: NO_NAME.test(name ?? '') ? undefined : name, location }] : [];
  });
}

/** The innermost place in the user's source that is running now. */
export function callerLocation(mapFrame: MapFrame): SourceLocation | undefined {
  return userFrames(new Error().stack, mapFrame)[0]?.location;
}

/** Describes anything thrown. An error's own `location`, as on a syntax error, goes before its stack. */
export function describeThrown(thrown: unknown, mapFrame: MapFrame): HookError {
  if (thrown instanceof DescribedError) return thrown.description;
  if (!(thrown instanceof Error)) return { message: textOf(thrown) };
  const frames = userFrames(thrown.stack, mapFrame);
  const location = thrown instanceof SourceError ? thrown.location : frames[0]?.location;
  const stack = frames.map(({ name, location: { file, line } }) =>
    name ? `at ${name} (${file}:${line})` : `at ${file}:${line}`,
  );
  return {
    message: thrown.name === 'Error' ? String(thrown.message) : `${thrown.name}: ${thrown.message}`,
    ...(location && { location }),
    ...(stack.length > 0 && { stack: stack.join('\n') }),
  };
}

/** An error about a place in the user's source that is not running, such as a syntax error. */
export class SourceError extends Error {
  constructor(
    message: string,
    readonly location: SourceLocation | undefined,
  ) {
    super(message);
  }
}

/** An error from another language, which has no stack here. */
export class DescribedError extends Error {
  constructor(readonly description: HookError) {
    super(description.message);
  }
}

function textOf(thrown: unknown): string {
  try {
    return typeof thrown === 'object' ? JSON.stringify(thrown) : String(thrown);
  } catch {
    return 'A value that cannot be shown';
  }
}
