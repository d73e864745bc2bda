import type { Host } from '../../../engine/host';
import { recordingProbe } from '../../../engine/run/probe';
import { code, excerpt } from '../../../engine/words';
import { expandPlaceholders } from '../../../protocol/placeholders';
import { LayoutError } from '../../shared/project-layout';
import { SANDBOX_FOLDERS as folders } from '../folders';

/** Runs a job's `setup` lines in the emulated shell. Throws `LayoutError` for one that fails or cannot be run here. */
export async function prepareProject(lines: string[], host: Host): Promise<void> {
  for (const command of expandPlaceholders(lines, folders)) {
    const label = `The \`setup\` line ${code(excerpt(command, 80))}`;
    const request = { command, cwd: folders.project, env: {}, stdin: '', signal: new AbortController().signal };
    const result = await host.runCommand(request, { ...recordingProbe(() => 0, []), owner: { label } });
    if (result.kind !== 'exited')
      throw new LayoutError(`${label} did not run. ${result.message.replace(/^The hook/, 'It')}`);
    if (result.exitCode !== 0)
      throw new LayoutError(`${label} exited with ${result.exitCode}. ${excerpt(result.stderr)}`.trim());
  }
}
