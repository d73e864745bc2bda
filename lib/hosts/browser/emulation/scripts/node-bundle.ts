import type { Process } from '../process';
import { Journal } from './journal';
import { checkModuleKind } from './module-kind';
import type { Script, Services } from './script';
import { ScriptRun } from './script-run';

const MAX_SYNC_CHILDREN = 100;

/** Runs a script to its end, starting it again after each synchronous child process. */
export async function runScript(process: Process, script: Script, services: Services): Promise<number> {
  const { disk, whileCompiling } = process.machine.kit;
  const text = script.text ?? disk.read(script.path);
  const { error, epilogue } = whileCompiling(text, () => checkModuleKind(disk, script, services.refuse));
  if (error) {
    process.stderr.write(`${error}\n`);
    return 1;
  }
  const input = await process.stdin.peek();
  let run: ScriptRun;
  const journal = new Journal((need) => run.refuse(need));
  for (let children = 0; children <= MAX_SYNC_CHILDREN; children++) {
    journal.rewind();
    run = new ScriptRun(process, script, services, journal, input);
    const ending = await run.start(epilogue);
    if ('exitCode' in ending) {
      if (run.tookStdin) await process.stdin.take();
      for (const [descriptor, text] of run.output) (descriptor === 1 ? process.stdout : process.stderr).write(text);
      return ending.exitCode;
    }
    const result = await run.startChild(ending.child);
    journal.add(ending.key, () => result);
    // A rejection that the dropped run left behind must be reported before the next run could be blamed for it.
    await process.machine.wait(0, process.signal);
  }
  return services.refuse(`over ${MAX_SYNC_CHILDREN} synchronous child processes`);
}
