import { Command, Option } from 'commander';
import { version } from '../../package.json';
import { addRunnerFlags, numberFrom, parseShard, reporterOption, silenceOption } from './flags';

/** Loads a command only when it is called, and takes what it returns as the exit code. */
function lazily<A extends unknown[]>(load: () => Promise<(...args: A) => Promise<number>>) {
  return async (...args: A) => {
    const run = await load();
    process.exitCode = await run(...args);
  };
}

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  hooklab ${line}`).join('\n')}`;
}

function addTest(program: Command): void {
  const command = program
    .command('test')
    .summary('run scenario files')
    .description('Run scenarios. Exits 0 when all pass, 1 when one fails, 2 when a file or flag cannot be used.')
    .argument('[paths...]', 'scenario files, or folders to search for *.hooks.yaml, .yml and .json (default: .)')
    .optionsGroup('Choosing and running:')
    .option('-t, --filter <text>', 'only cases whose name contains this, in any letter case')
    .option('--shard <i/n>', 'only the i-th of n equal parts, for a CI matrix', parseShard)
    .option('-j, --jobs <n>', 'how many cases run at once (default: one a core)', numberFrom(1, 256))
    .option('--bail', 'stop at the first failure')
    .option('-w, --watch', 'run again whenever a file changes')
    .addOption(new Option('-u, --update', 'fill in or refresh "expect" from what happens').conflicts(['watch', 'bail']))
    .optionsGroup('Looking harder:')
    .option('--strict', 'fail a case when a hook fails that "failures" does not list')
    .option('--races', 'fail a case whose result depends on the order in which hooks finish')
    .option('--faults', 'show what happens when a deciding hook times out, crashes, is missing or prints garbage')
    .option('--coverage', 'list hooks and matchers that no case reached, and guards seen only one way')
    .addOption(
      new Option('--coverage-threshold <percent>', 'exit 1 when coverage is below this')
        .argParser(numberFrom(0, 100, 'number'))
        .implies({ coverage: true }),
    )
    .optionsGroup('Reporting:')
    .addOption(reporterOption(['terminal', 'json', 'junit', 'github']))
    .option('--traces <folder>', 'save a trace of each failed case, to open with `hooklab ui FILE`')
    .addOption(silenceOption())
    .option('--verbose', 'also list the cases that pass');
  addRunnerFlags(command);
  command
    .addHelpText(
      'after',
      examples('test', 'test guards.hooks.yaml -t "force push"', 'test --reporter github --reporter junit=hooks.xml'),
    )
    .action(lazily(async () => (await import('./commands/test')).test));
}

export function createProgram(): Command {
  const program = new Command('hooklab')
    .description('Test Claude Code and Agent SDK hooks without starting an agent.')
    .version(version)
    .showHelpAfterError('(add --help for usage)')
    .exitOverride();
  addTest(program);
  return program;
}
