// What the `record` and `drift` commands share.
import { type Command, InvalidArgumentError } from 'commander';

export function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1 up.');
  return Number(text);
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Exits 2 where the command cannot do its work. */
export async function runCommand(command: Command): Promise<void> {
  // Leaving through `exit` lets the recorder end its sessions and remove their folders.
  process.on('SIGINT', () => process.exit(130)).on('SIGTERM', () => process.exit(143));
  try {
    await command.exitOverride(({ exitCode }) => process.exit(exitCode && 2)).parseAsync();
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 2;
  }
}
