import { dirname } from 'path-browserify';
import type { CommandResult } from '../../../engine/host';
import { recordingProbe } from '../../../engine/run/probe';
import { SANDBOX_FOLDERS as folders } from '../folders';
import type { EmulationKit } from '../worker/emulation-kit';
import { MemoryDisk } from '../worker/memory-disk';
import { createPickedFolder } from '../worker/picked-folder';
import { runCommand } from './commands';

const PROJECT = { 'notes.md': 'one\ntwo\nthree\n', 'src/a.ts': '// TODO\n', 'src/b.ts': '' };

function notLent(): never {
  throw new Error('This needs the whole worker. Test it in e2e/emulation.');
}

/** Enough for the shells and the utilities, on real time. */
function smallKit(): EmulationKit {
  const job = { project: { files: PROJECT }, steps: [] };
  const disk = new MemoryDisk();
  for (const folder of [folders.home, '/tmp']) disk.mkdir(folder, { recursive: true });
  for (const [name, text] of Object.entries(PROJECT)) {
    disk.mkdir(dirname(`${folders.project}/${name}`), { recursive: true });
    disk.write(`${folders.project}/${name}`, text);
  }
  return {
    job,
    folders,
    disk,
    env: { PATH: '/usr/bin:/bin', HOME: folders.home },
    picked: createPickedFolder(job, disk),
    clock: {
      now: Date.now,
      after(ms, fire) {
        const timer = setTimeout(fire, ms);
        return () => clearTimeout(timer);
      },
    },
    loadBundle: async <T>(name: string) =>
      (name === 'utilities' ? await import('./programs/utilities-bundle') : notLent()) as T,
    hold: (work) => work,
    whileCompiling: (_, work) => work(),
    loadBytes: notLent,
    prepare: notLent,
    observe: notLent,
    createNodeRuntime: notLent,
  };
}

/** Runs `shell -c script` in a fresh copy of the small project above. */
export function emulate(script: string, shell = 'bash'): Promise<CommandResult> {
  const { signal } = new AbortController();
  const request = { command: shell, args: ['-c', script], cwd: folders.project, env: {}, stdin: '', signal };
  return runCommand(request, recordingProbe(Date.now, []), smallKit());
}
