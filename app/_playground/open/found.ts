import type { Choice, Opening, PlaygroundStore } from '../store/state';

/** What an address or some files turned out to hold. */
export interface Found {
  opening: Opening;
  projectChoices?: Choice[];
  /** What was left out. */
  remark?: string;
}

export function showFound(store: PlaygroundStore, { opening, projectChoices, remark }: Found, address = ''): void {
  store.getState().open({ ...opening, address });
  if (projectChoices) store.setState({ projectChoices });
  if (remark) store.getState().notify({ topic: 'open', tone: 'warn', text: remark });
}
