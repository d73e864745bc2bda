import { type Command, Option } from 'commander';
import { addProjectFlags, numberFrom, reporterOption } from '../flags';
import type { ProjectFlags, ReporterChoice, RunnerFlags } from '../options';

export interface ReplayFlags extends RunnerFlags, ProjectFlags {
  root?: string;
  against?: string;
  filter?: string;
  allHooks?: boolean;
  mocks?: string;
  strict?: boolean;
  save?: string;
  pick?: number[];
  expect?: 'was' | 'now';
  reporter?: ReporterChoice[];
}

export function addReplayFlags(command: Command): void {
  command
    .optionsGroup('What is compared:')
    .option('--against <git-ref>', 'compare with the hooks at this commit, and not with what the transcripts show')
    .option('-t, --filter <text>', 'only prompts and calls whose tool or input contains this, in any letter case')
    .option('--root <folder>', 'the project (default: the one around this folder)');
  addProjectFlags(command);
  command
    .optionsGroup('What hooks may do:')
    .option('--all-hooks', 'also run the hooks that decide nothing, such as those on PostToolUse and Stop')
    .option('--mocks <json>', "answers for requests, models, MCP tools and programs, as a scenario's mocks")
    .option('--allow-network', 'let hooks reach the network, and so send what the transcripts hold')
    .option('--real-home', 'use your own home folder and its settings')
    .option(
      '--limit <seconds>',
      'the real time that one call may take (default: 30)',
      numberFrom(0.1, 86_400, 'number'),
    )
    .option('-j, --jobs <n>', 'how many calls run at once (default: one a core)', numberFrom(1, 256))
    .optionsGroup('Reporting:')
    .addOption(reporterOption(['terminal', 'json']))
    .option('--strict', 'exit 1 when anything changes or a hook fails')
    .option('--save <file>', 'write the changes as scenario cases; the file must not exist')
    .option('--pick <groups>', 'save only these groups of the report, such as 1,3', (text) =>
      text.split(',').map(numberFrom(1, 100_000)),
    )
    .addOption(new Option('--expect <side>', 'what saved cases expect (default: now)').choices(['was', 'now']));
}
