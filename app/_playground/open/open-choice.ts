import type { Choice, PlaygroundStore } from '../store/state';

/** Opens another scenario of the project. A reload must not lead away from it, so it needs an address or a draft. */
export function openChoice(store: PlaygroundStore, { label, ...work }: Choice): void {
  const { open, keep, origin, address } = store.getState();
  const served = origin === 'Project' ? address : '';
  open({ ...work, origin: 'Project', title: label, address: served });
  if (served === '') keep();
}
