// Most jobs need no shell parser, YAML parser or Buffer, so the build leaves those out of the worker's script and
// puts placeholders in their place. A job that touches one is dropped and run again once they are loaded, which
// nobody can tell from a first run, because runs repeat exactly.

export type Libraries = Record<string, Record<string, unknown>>;

const receivers: ((libraries: Libraries) => void)[] = [];
let onTouched = () => {};

function touch(): never {
  onTouched();
  throw new Error('A library is not loaded yet.');
}

/** What each export of a late library is until then. */
export const placeholder = new Proxy(touch, { apply: touch, construct: touch, get: touch });

/** The build's placeholder modules register here to get the real exports. */
export function receiveLibraries(receiver: (libraries: Libraries) => void): void {
  receivers.push(receiver);
}

export function whenTouched(listener: () => void): void {
  onTouched = listener;
}

export function supplyLibraries(libraries: Libraries): void {
  for (const receive of receivers) receive(libraries);
}
