import * as v from 'valibot';
import { parseSnapshot } from '@/lib/share/snapshot';
import type { Snapshot } from '@/lib/share/types';
import { HOLDS, type Work } from '../store/state';
import { DRAFT_VERSION, type StoredDraft } from './drafts';

const draftSchema = v.object({
  version: v.literal(DRAFT_VERSION, 'it was saved by another version of Hooklab'),
  title: v.string(),
  snapshot: v.unknown(),
  payloadText: v.optional(v.string()),
  shelf: v.optional(v.array(v.unknown())),
  unfinished: v.optional(v.record(v.string(), v.string())),
  unread: v.optional(v.array(v.string())),
  hold: v.optional(v.picklist(HOLDS)),
});

/** Throws where the text is not a draft that this version understands. */
export function readDraft(text: string): Work {
  const { version: _version, snapshot, shelf, ...rest } = v.parse(draftSchema, JSON.parse(text));
  const readStep = (step: unknown) => parseSnapshot({ scenario: { version: 1, cases: [] }, step }).step;
  return { ...rest, snapshot: parseSnapshot(snapshot), shelf: shelf?.map(readStep) };
}

export interface ReadDraft extends Pick<StoredDraft, 'id' | 'savedAt'> {
  snapshot: Snapshot;
}

export function readableDrafts(drafts: StoredDraft[]): ReadDraft[] {
  return drafts.flatMap(({ id, savedAt, text }) => {
    try {
      return { id, savedAt, snapshot: readDraft(text).snapshot };
    } catch {
      return [];
    }
  });
}
