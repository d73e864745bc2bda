import { loadPyodide, type PyodideAPI } from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import { info } from 'pyodide/pyodide-lock.json';
import type { Connections, Interpreter, PyodideBundle } from './interpreter';

const NOWHERE = 'https://sandbox.invalid/';

/** Pyodide can only fetch its two large files, and the sandbox has no network. */
async function load(wasm: ArrayBuffer, library: ArrayBuffer): Promise<PyodideAPI> {
  const { fetch } = globalThis;
  const compiled = { headers: { 'content-type': 'application/wasm' } };
  globalThis.fetch = async (url) =>
    String(url).endsWith('.wasm')
      ? new Response(wasm, compiled)
      : ({ ok: true, arrayBuffer: async () => library } as Response);
  try {
    const lockFileContents = JSON.stringify({ info, packages: {} });
    return await loadPyodide({
      indexURL: NOWHERE,
      packageBaseUrl: NOWHERE,
      lockFileContents,
      createPyodideModule,
      env: { HOME: '/' },
    });
  } finally {
    globalThis.fetch = fetch;
  }
}

function reopenStreams({ FS }: PyodideAPI): void {
  const open: Parameters<typeof FS.close>[0][] = Reflect.get(FS, 'streams');
  for (const stream of open.filter(Boolean)) FS.close(stream);
  FS.open('/dev/stdin', 'r');
  FS.open('/dev/stdout', 'w');
  FS.open('/dev/stderr', 'w');
}

function connect(pyodide: PyodideAPI, driver: string): Interpreter {
  let current: Connections | undefined;
  const writer = (descriptor: 1 | 2) => ({
    write(bytes: Uint8Array) {
      current?.write(descriptor, bytes);
      return bytes.length;
    },
  });
  pyodide.setStdin({ read: (buffer) => current?.read(buffer) ?? 0 });
  pyodide.setStdout(writer(1));
  pyodide.setStderr(writer(2));
  pyodide.globals.set('tell', (kind: string, value: string) => current?.hear(kind, value));
  pyodide.runPython(driver);
  const runScript: (request: string) => void = pyodide.globals.get('run_script');

  // All of Python's state is in the module's memory, so putting a copy back gives a new interpreter in milliseconds.
  const memory = (): Uint8Array => Reflect.get(pyodide, '_module').HEAPU8;
  const pristine = memory().slice();

  function send(request: object, connections: Connections): void {
    current = connections;
    try {
      runScript(JSON.stringify(request));
    } finally {
      current = undefined;
    }
  }

  function reset(): void {
    memory().set(pristine);
    reopenStreams(pyodide);
  }

  return {
    fs: pyodide.FS,
    send,
    reset,
    run(request, connections) {
      try {
        send(request, connections);
      } finally {
        reset();
      }
    },
  };
}

export const startPyodide: PyodideBundle['startPyodide'] = async (wasm, library, driver) =>
  connect(await load(wasm, library), driver);
