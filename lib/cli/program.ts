import { Command, Option } from 'commander';
import { version } from '../../package.json';
import { PERMISSION_MODES, SURFACES } from '../protocol/names';
import {
  addProjectFlags,
  addRealFlags,
  addRunnerFlags,
  claudeVersionOption,
  collect,
  numberFrom,
  parseShard,
  pythonOption,
  reporterOption,
  silenceOption,
} from './flags';
import { UI_PORT } from './options';
import { addReplayFlags } from './replay/flags';

const PROJECT_HELP =
  'the project (default: the nearest folder upward with .claude/settings.json, a plugin, package.json or .git)';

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
    .option('--strict', 'fail a case when a hook fails that "failures" does not list, or --real cannot confirm it')
    .option('--races', 'fail a case whose result depends on the order in which hooks finish')
    .option('--faults', 'show what happens when a deciding hook times out, crashes, is missing or prints garbage')
    .option('--bypasses', 'fail a case whose blocked call gets through when it is written another way')
    .addOption(
      new Option('--save-bypasses', 'add a case for each kind that gets through to its scenario file')
        .implies({ bypasses: true })
        .conflicts(['watch', 'bail', 'update']),
    )
    .option(
      '--coverage',
      'list hooks, matchers and lines of JavaScript that no case reached, and guards seen only one way',
    )
    .addOption(
      new Option('--coverage-threshold <percent>', 'exit 1 when coverage is below this')
        .argParser(numberFrom(0, 100, 'number'))
        .implies({ coverage: true }),
    )
    .optionsGroup('Reporting:')
    .addOption(reporterOption(['terminal', 'json', 'junit', 'github', 'lcov']))
    .option('--traces <folder>', 'save a trace of each failed case, to open with `hooklab ui FILE`')
    .addOption(claudeVersionOption())
    .addOption(silenceOption())
    .option('--verbose', 'also list the cases that pass');
  addRunnerFlags(command);
  addRealFlags(command);
  command
    .addHelpText(
      'after',
      examples(
        'test',
        'test guards.hooks.yaml -t "force push"',
        'test --reporter github --reporter junit=hooks.xml',
        'test --runtime 0.3.240 --runtime latest',
      ),
    )
    .action(lazily(async () => (await import('./commands/test')).test));
}

function addRun(program: Command): void {
  const command = program
    .command('run')
    .summary("fire one event or tool call at this project's hooks")
    .description(
      'Fire one event or tool call, and print the verdict and its steps. The hooks really run; the tool never does. ' +
        'With neither --tool nor --event, a hook payload is read from the standard input. Exits 1 when there is no verdict.',
    )
    .argument('[fields...]', 'text fields of the input, as key=value')
    .optionsGroup('What happens:')
    .addOption(new Option('--tool <name>', 'a whole call of this tool').conflicts('event'))
    .option('--event <name>', 'this event alone')
    .option('--input <json>', "the tool's input, or fields laid over the event's canned payload")
    .addOption(new Option('--mode <mode>', 'the permission mode').choices(PERMISSION_MODES))
    .addOption(
      new Option('--answer <answer>', 'what the user says if asked (default: allow)').choices(['allow', 'deny']),
    )
    .addOption(new Option('--surface <surface>', 'where Claude Code runs (default: sdk)').choices(SURFACES))
    .option('--agent <type>', 'let it happen inside a subagent of this type')
    .optionsGroup('The project:')
    .option(
      '--root <folder>',
      'default: the nearest folder upward with .claude/settings.json, a plugin, package.json or .git',
    );
  addProjectFlags(command);
  command
    .option('--mocks <json>', "answers for requests, models, MCP tools and programs, as a scenario's mocks")
    .optionsGroup('Reporting:')
    .addOption(reporterOption(['terminal', 'json']))
    .option('--show-withheld', 'also print values that may be secrets, and personal hooks and rules')
    .addOption(claudeVersionOption())
    .addOption(silenceOption());
  addRunnerFlags(command);
  addRealFlags(command);
  command
    .addHelpText(
      'after',
      examples(
        'run --tool Bash command="git push --force"',
        'run --event UserPromptSubmit prompt="fix the build"',
        'run < payload.json',
      ),
    )
    .action(lazily(async () => (await import('./commands/run')).run));
}

function addInit(program: Command): void {
  const command = program
    .command('init')
    .summary('write a starter scenario and a GitHub Actions workflow')
    .description("Write a starter scenario for the project's hooks, and a GitHub Actions workflow. Overwrites nothing.")
    .argument('[folder]', PROJECT_HELP)
    .option('--real', 'also write a workflow that runs the scenarios on the latest Claude Code every week');
  addProjectFlags(command.addOption(pythonOption()));
  command.action(lazily(async () => (await import('./commands/init')).init));
}

function includeOption(): Option {
  return new Option(
    '--include <glob>',
    'also take these files of the project, whatever they hold; can be repeated',
  ).argParser(collect);
}

function addUi(program: Command): void {
  const command = program
    .command('ui')
    .summary("open the playground with this project's hooks and scenarios")
    .description("Serve the playground to this machine only, with a project's hooks and scenarios, or a saved trace.")
    .argument('[path]', 'a project folder, a scenario file or a trace file (default: the project around this folder)')
    .option('--port <n>', `default: ${UI_PORT}, or a free one if that is taken`, numberFrom(0, 65_535))
    .addOption(includeOption());
  addProjectFlags(command);
  command.action(lazily(async () => (await import('./commands/ui')).ui));
}

function addShare(program: Command): void {
  const command = program
    .command('share')
    .summary('make a playground link')
    .description('List the files that go into a link, then print the link. Nothing is uploaded: the link holds it all.')
    .argument('[path]', 'a scenario file or a project folder (default: the project around this folder)')
    .option('-t, --filter <text>', 'only cases whose name contains this')
    .option('--list', 'only list the files')
    .option('--base-url <url>', "the playground's address (default: HOOKLAB_URL, else that of `hooklab ui`)")
    .addOption(includeOption());
  addProjectFlags(command);
  command.action(lazily(async () => (await import('./commands/share')).share));
}

function addReplay(program: Command): void {
  const command = program
    .command('replay')
    .summary('send your past sessions through the present hooks, and report what changes')
    .description(
      "Send the prompts and tool calls in Claude Code's transcripts through the present hooks and rules, and report " +
        'what would change. The hooks really run, in a copy of the project; no tool does.',
    )
    .argument('[paths...]', "transcripts, or folders to search for *.jsonl (default: this project's, in ~/.claude)");
  addReplayFlags(command);
  command
    .addHelpText(
      'after',
      examples(
        'replay',
        'replay --against main',
        'replay -t "git push" --save pushes.hooks.yaml --pick 1 --expect was',
      ),
    )
    .action(lazily(async () => (await import('./commands/replay')).replay));
}

function addImport(program: Command): void {
  program
    .command('import')
    .summary('turn a link, a transcript or a log of hook payloads into a scenario')
    .description(
      'Turn a share link, a transcript of Claude Code, or a log of hook payloads into a scenario. Runs nothing.',
    )
    .argument('<source>', 'a link, a file that holds a link, a transcript or a log, or - for the standard input')
    .option('-o, --output <file>', 'the file to write; it must not exist', 'imported.hooks.yaml')
    .option('--results', 'from a transcript, also take what the tools returned')
    .addHelpText('after', examples('import "http://localhost:4665/#v1.…"', 'import payloads.jsonl -o real.hooks.yaml'))
    .action(lazily(async () => (await import('./commands/import')).importScenario));
}

function addCheck(program: Command): void {
  const command = program
    .command('check')
    .summary('look for silent mistakes in the hooks, without running them')
    .description(
      'Look for silent mistakes in settings, scripts and callbacks, without running a hook. Exits 1 on errors.',
    )
    .argument('[folder]', PROJECT_HELP)
    .option('--strict', 'exit 1 on warnings too')
    .addOption(reporterOption(['terminal', 'json', 'github']))
    .addOption(claudeVersionOption())
    .addOption(silenceOption())
    .option('--real-home', 'also check the settings in your own home folder');
  addProjectFlags(command.addOption(pythonOption()));
  command.action(lazily(async () => (await import('./commands/check')).check));
}

export function createProgram(): Command {
  const program = new Command('hooklab')
    .description('Test Claude Code and Agent SDK hooks without starting an agent.')
    .version(version)
    .showHelpAfterError('(add --help for usage)')
    .exitOverride();
  for (const add of [addTest, addRun, addReplay, addCheck, addInit, addUi, addShare, addImport]) add(program);
  return program;
}
