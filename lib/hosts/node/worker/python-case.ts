// Python callbacks in the CLI.
import { absolutePath } from '../../../config/paths';
import type { CallbackModule } from '../../../config/types';
import type { Probe } from '../../../engine/host';
import type { HttpMock } from '../../../engine/job';
import { loadPythonModule } from '../../shared/python/load';
import type { Report, ToPython } from '../../shared/python/messages';
import { DescribedError } from '../../shared/stack';
import type { VirtualClock } from '../../shared/virtual-clock';
import { findPython } from '../python/find';
import { PythonProcess } from '../python/process';
import type { WorkerParts } from './parts';
import type { Processes } from './processes';
import { unwatched } from './spawn-watch';
import type { Workspace } from './workspace';

let shared: PythonProcess | undefined;
/** The cases of a run mostly share one project. */
const found = new Map<string, string>();

/** Python is part of the worker's session, and goes when that is emptied. */
export const dropPython = () => shared?.kill();

/** What Python needs of the case's host. */
interface PythonHost {
  workspace: Workspace;
  env: Record<string, string>;
  clock: VirtualClock;
  processes: Processes;
}

export class PythonCase {
  readonly warnings = new Set<string>();
  private process?: PythonProcess;
  private isOver = false;

  constructor(
    private readonly host: PythonHost,
    private readonly parts: WorkerParts,
  ) {}

  /** `root` is the project on disk, if there is one. */
  load(name: string, probe: Probe, http: HttpMock[], root?: string): Promise<CallbackModule> {
    const { workspace, env, clock } = this.host;
    const { settings, attribution, abort } = this.parts;
    const { folders } = workspace;
    const path = absolutePath(name, folders);
    if (workspace.files.kind(path) !== 'file') {
      throw new Error(`\`callbacks\` names \`${name}\`, and the project has no such file.`);
    }
    workspace.expose();
    const python = this.findPython(name, root);
    const start = () => new PythonProcess(python, { ...settings.env, HOME: settings.python.userHome });
    if (shared?.python !== python) shared?.kill();
    if (!shared || shared.isDead) shared = attribution.run(undefined, () => unwatched(start));
    this.process = shared;

    return loadPythonModule(
      { path, project: folders.project, env, http, allowsNetwork: settings.allowNetwork },
      probe,
      {
        link: { step: (message, caller) => this.step(message, caller) },
        clock,
        attribution,
        folders,
        warn: (text) => this.warnings.add(text),
        toError: (description) => new DescribedError(description),
        fail: (error) => this.isOver || abort(error),
      },
    );
  }

  end(): void {
    this.isOver = true;
    this.process?.endCase();
  }

  private findPython(name: string, root: string | undefined): string {
    const { python: settings, env } = this.parts.settings;
    const key = root ? `${root}/${name}` : '';
    const python = found.get(key) ?? unwatched(() => findPython(settings, env, name, root));
    found.set(key, python);
    return python;
  }

  private async step(message: ToPython, caller?: Probe): Promise<Report> {
    if (this.isOver || !this.process) return new Promise(() => {});
    const report = await this.parts.pacer.hold(this.process.step(message));
    if (report.startedProcesses) this.host.processes.noteStarted(caller);
    return report;
  }
}
