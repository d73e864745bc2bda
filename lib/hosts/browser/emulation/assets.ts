import type { AssetSource } from '../worker/emulation-kit';

const HERE = 'lib/hosts/browser/emulation';
const NOTHING = `./${HERE}/nothing.cjs`;
const PYTHON = 'Loading Python';

/** Modules that the libraries name, in code that only runs under Node. */
const leaveOut = (names: string[]) => Object.fromEntries(names.map((name) => [name, NOTHING]));

const NOT_FOR_PYODIDE = leaveOut([
  'ws',
  ...'child_process crypto fs fs/promises module net path stream tls url vm'.split(' ').map((name) => `node:${name}`),
]);

export const EMULATION_ASSETS: Record<string, AssetSource> = {
  commands: { label: 'Loading the shell', entry: `${HERE}/commands.ts` },
  jq: { label: 'Loading jq', entry: `${HERE}/programs/jq-bundle.ts` },
  utilities: {
    label: 'Loading shell utilities',
    entry: `${HERE}/programs/utilities-bundle.ts`,
    alias: leaveOut(['node:zlib']),
  },
  node: { label: 'Loading Node', entry: `${HERE}/scripts/node-bundle.ts` },
  python: { label: PYTHON, entry: `${HERE}/python/python-bundle.ts` },
  'python-callbacks': { label: PYTHON, entry: 'lib/hosts/browser/python/callbacks-bundle.ts' },
  pyodide: { label: PYTHON, entry: `${HERE}/python/pyodide-bundle.ts`, alias: NOT_FOR_PYODIDE },
  'python-sdk': { label: PYTHON, folder: 'lib/hosts/shared/python/runtime', pattern: '**/*.py' },
  'python-start': { label: PYTHON, copy: `${HERE}/python/run_script.py` },
  'python-wasm': { label: PYTHON, copy: 'node_modules/pyodide/pyodide.asm.wasm' },
  'python-library': { label: PYTHON, copy: 'node_modules/pyodide/python_stdlib.zip' },
};
