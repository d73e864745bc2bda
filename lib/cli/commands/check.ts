import { silenceHint } from '../../diagnose';
import { diskFiles } from '../../hosts/node/disk-files';
import { Secrets } from '../../share/secrets';
import { checkSilence, diagnoseProject } from '../diagnoses';
import { EXIT } from '../errors';
import type { ProjectFlags, ReporterChoice } from '../options';
import { installedClaudeVersion } from '../project/claude-version';
import { readMarketplace } from '../project/marketplace';
import { noHooksSentences } from '../project/no-hooks';
import { projectRoot } from '../project/root';
import { loadProject, projectSetup } from '../project/setup';
import { emit, type Reporters, withTerminal } from '../reporters';
import { diagnosisLines } from '../reporters/diagnoses';
import { diagnosisAnnotation } from '../reporters/github';
import type { PlacedDiagnosis } from '../testing/report';
import { count, type Line, printableJson, render } from '../text';
import { withRunner } from '../with-runner';

interface CheckFlags extends ProjectFlags {
  strict?: boolean;
  reporter?: ReporterChoice[];
  silence?: string[];
  realHome?: boolean;
  claudeVersion?: string;
}

interface CheckReport {
  hooks: number;
  errors: number;
  warnings: number;
  diagnoses: PlacedDiagnosis[];
  /** A module of callbacks that was found but not loaded. */
  unchecked?: string;
  /** What else was not checked, and where hooks were looked for if none was found. */
  notes?: string[];
}

function terminalLines({ hooks, errors, warnings, diagnoses, unchecked, notes = [] }: CheckReport): Line[] {
  const found = `${count(errors, 'error')}, ${count(warnings, 'warning')}`;
  const summary: Line =
    diagnoses.length > 0
      ? [
          [errors > 0 ? 'red' : 'yellow', found],
          ['dim', ` (${count(hooks, 'hook')} registered)`],
        ]
      : [hooks > 0 ? ['green', `No problem found in ${count(hooks, 'hook')}.`] : ['yellow', 'Nothing was checked.']];
  const last = diagnoses.at(-1);
  const silencing: Line[] = last ? [[['dim', `Is \`${last.rule}\` meant? ${silenceHint(last)}`]], []] : [];
  const hint = `Checking ${unchecked} means loading it, which runs its top level. To do so, add --callbacks ${unchecked}`;
  return [
    ...diagnoses.flatMap((diagnosis) => [...diagnosisLines(diagnosis), []]),
    ...silencing,
    ...notes.map((note): Line => [['yellow', note]]),
    summary,
    ...(unchecked ? [[hint]] : []),
  ];
}

const REPORTERS: Reporters<CheckReport> = {
  terminal: (report, { colour }) => render(terminalLines(report), colour),
  json: printableJson,
  github: ({ diagnoses }) => diagnoses.map(diagnosisAnnotation).join(''),
};

export async function check(folder: string | undefined, flags: CheckFlags): Promise<number> {
  checkSilence(flags.silence);
  const reporters = withTerminal(flags.reporter);
  const root = projectRoot(folder);
  const { callbacks, plugins } = projectSetup(root, flags);
  const isAsked = flags.callbacks !== undefined;
  return withRunner(flags, async (runner, signal) => {
    const claudeVersion = flags.claudeVersion ?? installedClaudeVersion(root);
    const setup = { root, plugins, callbacks: isAsked ? callbacks : undefined, claudeVersion };
    const trace = await loadProject(setup, runner, signal);
    const secrets = new Secrets(() => false);
    secrets.learn(trace, diskFiles(trace.folders));
    const diagnoses = secrets.hide(diagnoseProject(trace, flags.silence));
    const errors = diagnoses.filter(({ severity }) => severity === 'error').length;
    const hooks = trace.config.groups.flatMap((group) => (group.dropped ? [] : group.hooks)).length;
    const warnings = diagnoses.length - errors;
    const isEmpty = trace.config.groups.length === 0;
    const notes = [
      ...(flags.plugin ? [] : readMarketplace(root).notes),
      ...(isEmpty ? noHooksSentences(root, setup) : []),
    ];
    const unchecked = isAsked ? undefined : callbacks;
    emit({ hooks, errors, warnings, diagnoses, unchecked, ...(notes.length > 0 && { notes }) }, REPORTERS, reporters);
    return errors > 0 || (flags.strict && (warnings > 0 || isEmpty)) ? EXIT.failed : EXIT.passed;
  });
}
