import { UsageError } from '../errors';
import { writeText } from '../files';
import type { ReporterChoice } from '../options';
import type { Report } from '../testing/report';
import { hasColour, print, printableJson, render } from '../text';
import { githubReport } from './github';
import { junitReport } from './junit';
import { lcovReport } from './lcov';
import { errorLines, terminalReport } from './terminal';

interface ReporterOptions {
  colour: boolean;
  verbose?: boolean;
}

/** A reporter turns what a command found into text. */
export type Reporters<T> = Record<string, (found: T, options: ReporterOptions) => string>;

export const TEST_REPORTERS: Reporters<Report> = {
  terminal: (report, { colour, verbose }) => render(terminalReport(report, verbose), colour),
  json: printableJson,
  junit: junitReport,
  github: githubReport,
  lcov: lcovReport,
};

/** Adds the terminal reporter unless another one needs the standard output to itself. */
export function withTerminal(choices: ReporterChoice[] = []): ReporterChoice[] {
  const printing = choices.filter(({ file }) => file === undefined).map(({ name }) => name);
  const exclusive = printing.find((name) => ['json', 'junit', 'lcov'].includes(name));
  if (exclusive && printing.length > 1) {
    throw new UsageError(
      `The ${exclusive} reporter cannot share the output. Give it a file: --reporter ${exclusive}=FILE.`,
    );
  }
  return exclusive || printing.includes('terminal') ? choices : [{ name: 'terminal' }, ...choices];
}

export function emit<T>(found: T, reporters: Reporters<T>, choices: ReporterChoice[], verbose?: boolean): void {
  for (const { name, file } of choices) {
    const text = reporters[name]?.(found, { colour: file === undefined && hasColour(process.stdout), verbose }) ?? '';
    if (file === undefined) process.stdout.write(text);
    else writeText(file, text);
  }
}

export function emitTestReport(report: Report, choices: ReporterChoice[], verbose?: boolean): void {
  print(errorLines(report.errors), process.stderr);
  emit(report, TEST_REPORTERS, choices, verbose);
}
