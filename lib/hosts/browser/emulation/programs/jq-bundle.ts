import { type Jq, loadJq } from 'jq-wasm';
import type { EmulationKit } from '../../worker/emulation-kit';

let started: Promise<Jq> | undefined;

export function startJq(kit: EmulationKit): Promise<Jq> {
  started ??= kit.loadBytes('jq-wasm').then((wasmBinary) => kit.prepare('Starting jq', () => loadJq({ wasmBinary })));
  started.catch(() => {
    started = undefined;
  });
  return started;
}
