import { type Jq, loadJq } from 'jq-wasm/inline';
import type { EmulationKit } from '../../worker/emulation-kit';

let started: Promise<Jq> | undefined;

export function startJq(kit: EmulationKit): Promise<Jq> {
  started ??= kit.prepare('Starting jq', () => loadJq());
  return started;
}
