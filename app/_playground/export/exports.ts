import { isPython } from '@/lib/protocol/python';
import type { Scenario } from '@/lib/scenario/types';
import { writeScenario } from '@/lib/scenario/write';
import { toTraceFile } from '@/lib/share/trace-file';
import type { Playground, Run } from '../store/state';
import { caseFor, suggestedName } from '../store/tests';
import { bugReport } from './bug-report';
import { download, slug } from './download';
import { portable } from './portable';
import { projectZip } from './project-zip';
import { sdkSnippet } from './sdk-snippet';
import { shareUrl } from './share-url';

export interface ExportedText {
  title: string;
  description: string;
  fileName: string;
  text: string;
}

function lastRun({ run }: Playground): Run {
  if (!run) throw new Error('Run the code first.');
  return run;
}

/** `hooklab test` refuses a file with no case, so the run on show stands in where no test has been saved. */
function scenarioWithTests(state: Playground): Scenario {
  const { scenario } = state.work.snapshot;
  if (scenario.cases.length > 0) return scenario;
  const run = lastRun(state);
  return { ...scenario, cases: [caseFor(run, suggestedName(run))] };
}

export const EXPORTS = {
  project(state: Playground) {
    const name = slug(state.work.title);
    download(`${name}.zip`, projectZip(name, scenarioWithTests(state)));
  },

  tests(state: Playground) {
    download(`${slug(state.work.title)}.hooks.yaml`, writeScenario(portable(scenarioWithTests(state))));
  },

  trace(state: Playground) {
    const { snapshot, trace } = lastRun(state);
    download(`${slug(state.work.title)}.trace.json`, JSON.stringify(toTraceFile(state.work.title, snapshot, trace)));
  },

  snippet({ work }: Playground): ExportedText {
    const inPython = isPython(work.snapshot.scenario.callbacks);
    const sdk = inPython ? 'claude-agent-sdk' : '@anthropic-ai/claude-agent-sdk';
    return {
      title: 'SDK snippet',
      description: `Install ${sdk} and run this in your project. It starts a real agent.`,
      fileName: inPython ? 'agent.py' : 'agent.mts',
      text: sdkSnippet(work.snapshot),
    };
  },

  async report(state: Playground): Promise<ExportedText> {
    const run = lastRun(state);
    const link = await shareUrl(run.snapshot).catch(() => undefined);
    return {
      title: 'Bug report',
      description: 'It holds all your files and set-up, so look for secrets before you post it.',
      fileName: 'report.md',
      text: bugReport(run, state.diagnoses, link),
    };
  },
};
