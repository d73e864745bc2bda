import type { PyodideAPI } from 'pyodide';
import type { EmulationKit } from '../../worker/emulation-kit';

/** What the running script is connected to. */
export interface Connections {
  read(buffer: Uint8Array): number;
  write(descriptor: 1 | 2, bytes: Uint8Array): void;
  /** A message from run_script.py, and the answer to it. */
  hear(kind: string, value: string): boolean;
}

export interface Interpreter {
  fs: PyodideAPI['FS'];
  /** Runs one script, and leaves no trace of it in the interpreter. */
  run(request: object, connections: Connections): void;
  /** Passes on one request, and keeps what it leaves behind until `reset`. */
  send(request: object, connections: Connections): void;
  reset(): void;
}

/** What the asset named `pyodide` exports. Scripts and callbacks share its code, and each start an interpreter. */
export interface PyodideBundle {
  startPyodide(wasm: ArrayBuffer, library: ArrayBuffer, driver: string): Promise<Interpreter>;
}

/** `further` is Python that runs after run_script.py, and may replace its `run_script`. */
export async function startInterpreter(kit: EmulationKit, further = ''): Promise<Interpreter> {
  const [{ startPyodide }, wasm, library, driver] = await Promise.all([
    kit.loadBundle<PyodideBundle>('pyodide'),
    kit.loadBytes('python-wasm'),
    kit.loadBytes('python-library'),
    kit.loadBytes('python-start'),
  ]);
  return kit.prepare('Starting Python', () => startPyodide(wasm, library, new TextDecoder().decode(driver) + further));
}
