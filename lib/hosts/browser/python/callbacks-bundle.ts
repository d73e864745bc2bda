// Python callbacks on Pyodide. They have an interpreter of their own, since a command hook's script resets its one.
import type { CallbackModule } from '../../../config/types';
import type { Probe } from '../../../engine/host';
import type { BridgeSurroundings } from '../../shared/python/bridge';
import { loadPythonModule } from '../../shared/python/load';
import type { Report, ToPython } from '../../shared/python/messages';
import { type Connections, type Interpreter, startInterpreter } from '../emulation/python/interpreter';
import { Mirror, touch } from '../emulation/python/mirror';
import { isSystemPath } from '../emulation/system-paths';
import type { EmulationKit } from '../worker/emulation-kit';

/** The guards take what lies under /lib/python for Python's own. */
const FOLDER = '/lib/python-hooklab';

const setUp = (files: string) => `
import json, pathlib
for name, text in json.loads(${JSON.stringify(files)}).items():
    file = pathlib.Path("${FOLDER}", name)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
sys.path[0] = "${FOLDER}"
from _hooklab.sandboxed import install, step as run_script
install(driver)
`;

let started: Promise<Interpreter> | undefined;

async function start(kit: EmulationKit): Promise<Interpreter> {
  const files = new TextDecoder().decode(await kit.loadBytes('python-sdk'));
  return startInterpreter(kit, setUp(files));
}

export async function loadPythonCallbacks(
  path: string,
  probe: Probe,
  kit: EmulationKit,
  around: Omit<BridgeSurroundings, 'link' | 'clock' | 'folders'>,
): Promise<CallbackModule> {
  const { disk, folders, clock, env, job } = kit;
  started ??= start(kit);
  const interpreter = await started.catch((thrown) => {
    started = undefined;
    throw thrown;
  });
  interpreter.reset();
  const mirror = new Mirror(interpreter.fs, disk);

  function step(message: ToPython): Report {
    let report: string | undefined;
    const connections: Connections = {
      read: () => 0,
      write() {},
      hear(kind, value) {
        if (kind === 'report') report ??= value;
        if (kind === 'looks' || kind === 'reads' || kind === 'lists') touch(disk, kind, value);
        return kind === 'is-system' && isSystemPath(value, folders.home);
      },
    };
    mirror.refresh();
    try {
      interpreter.send(message, connections);
    } catch (thrown) {
      started = undefined;
      throw thrown;
    }
    mirror.changes()();
    if (report === undefined) throw new Error('The event loop was stopped. This ends the program that runs the agent.');
    return JSON.parse(report);
  }

  return loadPythonModule(
    { path, project: folders.project, env, http: job.mocks?.http ?? [], allowsNetwork: false },
    probe,
    {
      ...around,
      folders,
      clock,
      link: { step: (message, caller = probe) => kit.observe(caller, () => step(message)) },
    },
  );
}
