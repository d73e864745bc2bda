import { CommanderError } from 'commander';
import { ScenarioError } from '../scenario/error';
import { LinkError } from '../share/error';
import { EXIT, UsageError } from './errors';
import { createProgram } from './program';
import { type Line, labelled, place, print } from './text';

function errorLines(error: unknown): Line[] {
  if (error instanceof ScenarioError) return labelled('error: ', `${place(error)}: ${error.message}`);
  if (error instanceof UsageError || error instanceof LinkError) return labelled('error: ', error.message);
  return labelled('error: ', `Hooklab itself failed. Please report this.\n${(error as Error).stack}`);
}

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await createProgram().parseAsync();
} catch (error) {
  // Commander has printed its own errors, and also throws after --help.
  const isCommanders = error instanceof CommanderError;
  if (!isCommanders) print(errorLines(error), process.stderr);
  process.exitCode = isCommanders && error.exitCode === 0 ? EXIT.passed : EXIT.unusable;
}
