import * as v from 'valibot';
import { parseSnapshot } from '@/lib/share/snapshot';
import { HOLDS, type Work } from '../store/state';
import { DRAFT_VERSION } from './drafts';

const draftSchema = v.object({
  version: v.literal(DRAFT_VERSION, 'it was saved by another version of Hooklab'),
  title: v.string(),
  snapshot: v.unknown(),
  payloadText: v.optional(v.string()),
  hold: v.optional(v.picklist(HOLDS)),
});

/** Throws where the text is not a draft that this version understands. */
export function readDraft(text: string): Work {
  const { title, snapshot, payloadText, hold } = v.parse(draftSchema, JSON.parse(text));
  return { title, snapshot: parseSnapshot(snapshot), payloadText, hold };
}
