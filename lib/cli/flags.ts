// Parsers for the values of flags, and the flags that several commands share.
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ReporterChoice, Shard } from './options';

export function numberFrom(least: number, most: number, kind: 'whole number' | 'number' = 'whole number') {
  const form = kind === 'number' ? /^\d*\.?\d+$/ : /^\d+$/;
  return (text: string): number => {
    if (form.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a ${kind} from ${least} to ${most}.`);
  };
}

export function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Write it as i/n, with i from 1 to n, such as 2/4.');
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function reporterOption(names: string[]): Option {
  const help = `${names.join(', ')}; repeat it for several, and add =FILE to write one to a file`;
  return new Option('--reporter <name>', help).argParser((text, earlier: ReporterChoice[] = []) => {
    const [name = '', ...rest] = text.split('=');
    if (!names.includes(name)) throw new InvalidArgumentError(`Choose from ${names.join(', ')}.`);
    return [...earlier, { name, file: rest.join('=') || undefined }];
  });
}

export function silenceOption(): Option {
  return new Option('--silence <rule>', 'hide a diagnosis by its id; can be repeated').argParser(collect);
}

export function claudeVersionOption(): Option {
  const help = "warn about what this Claude Code lacks (default: that of the project's Agent SDK)";
  return new Option('--claude-version <version>', help).argParser((text) => {
    if (/^\d+\.\d+\.\d+$/.test(text)) return text;
    throw new InvalidArgumentError('Give a version of Claude Code or of the Agent SDK, such as 2.1.240.');
  });
}

export function pythonOption(): Option {
  return new Option(
    '--python <program>',
    "the Python for callbacks in Python (default: the project's own, or python3)",
  );
}

export function addRunnerFlags(command: Command): void {
  command
    .optionsGroup('What hooks may do:')
    .option(
      '--limit <seconds>',
      'the real time that one case may take (default: 30, and 60 on the real runtime)',
      numberFrom(0.1, 86_400, 'number'),
    )
    .option('--allow-network', 'really send the HTTP requests that no mock answers')
    .option('--real-home', 'use your own home folder and its settings')
    .addOption(pythonOption());
}

export function addProjectFlags(command: Command): void {
  command
    .option('--callbacks <file>', 'a module with SDK callbacks')
    .option('--plugin <folder>', 'a plugin folder in the project; can be repeated', collect);
}

function collectVersion(text: string, earlier?: string[]): string[] {
  if (/^(latest|\d+\.\d+\.\d+(-[\w.]+)?)$/.test(text)) return collect(text, earlier);
  throw new InvalidArgumentError('Give a version of the Agent SDK, such as 0.3.240, or latest.');
}

export function addRealFlags(command: Command): void {
  // The sandbox has no network and no home of yours, and no flag gives it either.
  const conflicts = ['allowNetwork', 'realHome', 'update'];
  const implied = (flags: string, help: string) => new Option(flags, help).implies({ real: true }).conflicts(conflicts);
  command
    .optionsGroup('The real runtime (Linux, with bubblewrap):')
    .addOption(
      new Option('--real', "also run on the project's Claude Code, in a sandbox and with no API key").conflicts(
        conflicts,
      ),
    )
    .addOption(implied('--claude <path>', 'use this executable of Claude Code'))
    .addOption(
      implied(
        '--runtime <version>',
        'install this Agent SDK, or latest, into a cache and use it; can be repeated',
      ).argParser(collectVersion),
    );
}
