// The two ways in which a process ends without an exit code.

/** Ends the whole command. It passes through the emulated shell, so no script can swallow it. */
export class Unsupported extends Error {}

/** Unwinds a process whose signal has aborted. */
export class Killed extends Error {}

/** `need` completes "The hook needs ...". */
export function refuse(need: string): never {
  throw new Unsupported(need);
}
