import { strToU8, type Zippable, zipSync } from 'fflate';
import { toolUses } from '@/lib/engine/job';
import { fileTexts, stepsOf } from '@/lib/scenario/jobs';
import type { Scenario } from '@/lib/scenario/types';
import { writeScenario } from '@/lib/scenario/write';
import { portable } from './portable';

const UNIX = 3;
const REGULAR_FILE = 0o100000;

/** A folder on disk has no home beside it, no placeholders, no `setup` and no files that differ from case to case. */
function canRunOnDisk({ files, setup, cases }: Scenario): boolean {
  const isPlain = ([path, text]: [string, string]) => !/^(~\/|\{\{)/.test(path) && !/\{\{(project|home)\}\}/.test(text);
  return (
    Object.entries(fileTexts(files)).every(isPlain) &&
    !setup &&
    cases.every((each) => !each.files && !each.setup && !each.executable)
  );
}

const ON_DISK = '# Run `hooklab test` in this folder. The cases test the files beside this one.\n';
const SELF_CONTAINED = `# Run \`hooklab test\` in this folder. The cases need home files, placeholders, set-up lines or files of their own,
# so they test the copies under \`files\` below, and not the files beside this one.
`;

function scenarioText(scenario: Scenario): string {
  if (!canRunOnDisk(scenario)) return SELF_CONTAINED + writeScenario(scenario);
  const { files: _onDisk, executable: _inTheZip, ...rest } = scenario;
  // In a copy, Write and Edit take effect as they do on the page.
  const writes = scenario.cases
    .flatMap(stepsOf)
    .flatMap(toolUses)
    .some(({ tool }) => /^(Write|Edit|NotebookEdit)$/.test(tool));
  return ON_DISK + writeScenario({ ...rest, root: '.', ...(writes && { copy: true }) });
}

export function projectZip(name: string, scenario: Scenario): Uint8Array<ArrayBuffer> {
  const files = { ...fileTexts(scenario.files), [`${name}.hooks.yaml`]: scenarioText(portable(scenario)) };
  const entries: Zippable = {};
  for (const [path, text] of Object.entries(files)) {
    const mode = REGULAR_FILE | ((scenario.executable?.[path] ?? text.startsWith('#!')) ? 0o755 : 0o644);
    // A folder called ~ is an accident waiting for `rm -r`.
    const place = path.replace(/^(~|\{\{home\}\})\//, 'home/').replace('{{project}}/', '');
    entries[`${name}/${place}`] = [strToU8(text), { os: UNIX, attrs: mode * 2 ** 16 }];
  }
  return zipSync(entries) as Uint8Array<ArrayBuffer>;
}
