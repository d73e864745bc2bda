import type { CommandResult, Host } from '../../../engine/host';
import type { CommandsBundle, EmulationKit } from './emulation-kit';

/** `Host.runCommand` on the emulation, which is loaded when the first command needs it. */
export function createRunCommand(kit: EmulationKit): Host['runCommand'] {
  const finished: { order: number; deliver(): void }[] = [];
  let started = 0;

  function deliverFirst(): void {
    finished
      .sort((a, b) => a.order - b.order)
      .shift()
      ?.deliver();
  }

  return async (request, probe) => {
    const order = started++;
    const result = await kit
      .loadBundle<CommandsBundle>('commands')
      .then((bundle) => kit.observe(probe, () => bundle.runCommand(request, probe, kit)))
      .catch((error): CommandResult => ({ kind: 'unsupported', message: `The emulation failed: ${error}` }));
    // Commands that end at the same virtual time answer in the order of their start, whatever had to be loaded.
    return new Promise((resolve) => {
      finished.push({ order, deliver: () => resolve(result) });
      kit.clock.after(0, deliverFirst);
    });
  };
}
