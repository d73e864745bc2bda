import { fileTexts } from '../../scenario/jobs';
import { EXIT, UsageError } from '../errors';
import { statOf } from '../files';
import { linkTo } from '../links';
import type { ProjectFlags } from '../options';
import { portableProject } from '../project/bare';
import { type Portable, portableCase } from '../project/portable';
import { projectRoot } from '../project/root';
import { loadScenarioFile } from '../scenario-files';
import { isNamedBy } from '../testing/select';
import { count, type Line, print } from '../text';

interface ShareFlags extends ProjectFlags {
  filter?: string;
  include?: string[];
  baseUrl?: string;
  list?: boolean;
}

function portableFile(path: string, flags: ShareFlags): Portable {
  if (flags.callbacks || flags.plugin)
    throw new UsageError('A scenario names its own callbacks and plugins. Leave the flag out.');
  const source = loadScenarioFile(path);
  const cases = source.cases.filter((planned) => isNamedBy(planned, flags.filter));
  const [first] = cases;
  if (!first)
    throw new UsageError(flags.filter ? `No case has "${flags.filter}" in its name.` : `${path} has no case.`);
  return portableCase(source, first, cases, flags);
}

function contentLines({ snapshot: { scenario }, skipped }: Portable): Line[] {
  const setups = [scenario, ...scenario.cases];
  const files = new Map(setups.toReversed().flatMap((setup) => Object.entries(fileTexts(setup.files))));
  const variables = new Set(setups.flatMap((setup) => Object.keys(setup.env ?? {})));
  const sizeLine = ([path, text]: [string, string]): Line => [
    '  ',
    path,
    ['dim', ` (${count(Buffer.byteLength(text), 'byte')})`],
  ];
  return [
    [`Anyone with the link can read ${count(scenario.cases.length, 'case')} and ${count(files.size, 'file')}:`],
    ...[...files].sort().map(sizeLine),
    ...(variables.size > 0 ? [[`  and the values of ${[...variables].join(', ')}`]] : []),
    ...skipped.map((sentence): Line => [['yellow', sentence]]),
    [],
  ];
}

/** The list goes to the error stream, so that the link alone can be piped. */
export async function share(path: string | undefined, flags: ShareFlags): Promise<number> {
  const isScenario = path !== undefined && !statOf(path).isDirectory();
  if (!isScenario && flags.filter) throw new UsageError('--filter picks cases of a scenario. Name its file.');
  const portable = isScenario ? portableFile(path, flags) : portableProject(projectRoot(path), flags);
  if (!isScenario && Object.keys(portable.snapshot.scenario.files ?? {}).length === 0) {
    throw new UsageError('This project has no hooks to share. Name a scenario file, or a module with --callbacks.');
  }
  print(contentLines(portable), flags.list ? process.stdout : process.stderr);
  if (!flags.list) process.stdout.write(`${await linkTo(portable.snapshot, flags.baseUrl)}\n`);
  return EXIT.passed;
}
