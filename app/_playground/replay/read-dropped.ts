import type { Recorded } from '@/lib/replay/recorded';
import { describeUnread, TranscriptReader } from '@/lib/replay/transcript/read';
import type { PickedFile } from '../open/picked-files';

/** The page keeps a trace of each. */
const MOST_STEPS = 2000;
const MOST_CHARACTERS = 16 * 1024 * 1024;

export interface Dropped {
  steps: Recorded[];
  /** Sentences on what was left out. */
  leftOut: string[];
}

/** Not every browser can iterate a stream. */
async function* chunksOf(file: File): AsyncGenerator<Uint8Array> {
  const reader = file.stream().getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}

async function read(picked: PickedFile[]): Promise<Dropped> {
  const reader = new TranscriptReader();
  const steps: Recorded[] = [];
  let [characters, beyond] = [0, 0];
  for (const { path, file } of picked.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
    for await (const recorded of reader.read(path, chunksOf(await file()))) {
      if ('reply' in recorded.step) continue;
      characters += JSON.stringify(recorded.step).length;
      if (steps.length < MOST_STEPS && characters <= MOST_CHARACTERS) steps.push(recorded);
      else beyond += 1;
    }
  }
  const cut = `The page takes the first ${steps.length} steps and leaves out ${beyond}. \`hooklab replay\` takes any size.`;
  return { steps, leftOut: [...(beyond > 0 ? [cut] : []), ...reader.unread.map(describeUnread)] };
}

const readings = new WeakMap<PickedFile[], Promise<Dropped>>();

/** Reads the files once, however often the view is shown. */
export function readDropped(picked: PickedFile[]): Promise<Dropped> {
  const reading = readings.get(picked) ?? read(picked);
  readings.set(picked, reading);
  return reading;
}
