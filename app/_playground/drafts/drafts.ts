import type { Work } from '../store/state';
import type { BrowserStorage } from './storage';

export const DRAFT_VERSION = 1;
export const DRAFT_PREFIX = 'hooklab:draft:';

export interface StoredDraft {
  id: string;
  title: string;
  savedAt: number;
  /** As stored. `readDraft` turns it into work. */
  text: string;
}

interface SaveResult {
  /** A new one where another tab has changed the draft meanwhile. */
  id: string;
  /** False where storage is blocked or full, so that only this page holds the draft. */
  stored: boolean;
}

export interface Drafts {
  /** The latest first. */
  list(): StoredDraft[];
  /** The draft that this tab had open, or else the latest. */
  current(): StoredDraft | undefined;
  /** A draft with just this work in it. */
  holding(work: Work): StoredDraft | undefined;
  /** Notes that this tab works on the draft from here on. */
  adopt(draft: StoredDraft): void;
  /** Without an id, it starts a new draft. */
  save(work: Work, id?: string): SaveResult;
  remove(id: string): void;
}

function newDraftId(): string {
  return Math.random().toString(36).slice(2, 12);
}

/** Every draft has a key of its own, so that saving one can never damage another. */
export function createDrafts(scope: string, { shared, tab }: BrowserStorage): Drafts {
  const prefix = `${DRAFT_PREFIX}${scope}/`;
  const tabKey = `hooklab:open-draft:${scope}`;
  /** The text of each draft as this tab last saw it. */
  const seen = new Map<string, string>();

  function list(): StoredDraft[] {
    const keys = shared.keys().filter((key) => key.startsWith(prefix));
    const drafts = keys.map((key) => describe(key.slice(prefix.length), shared.get(key) ?? ''));
    return drafts.sort((a, b) => b.savedAt - a.savedAt);
  }

  function adopt({ id, text }: Pick<StoredDraft, 'id' | 'text'>) {
    seen.set(id, text);
    tab.set(tabKey, id);
  }

  function changedElsewhere(id: string): boolean {
    const text = shared.get(prefix + id);
    const known = seen.get(id) ?? '';
    return text !== undefined && text !== known && contentOf(text) !== contentOf(known);
  }

  return {
    list,
    adopt,
    current() {
      const drafts = list();
      return drafts.find(({ id }) => id === tab.get(tabKey)) ?? drafts[0];
    },
    holding(work) {
      const content = contentOf(JSON.stringify({ version: DRAFT_VERSION, ...work }));
      return list().find(({ text }) => contentOf(text) === content);
    },
    save(work, wantedId) {
      const id = wantedId === undefined || changedElsewhere(wantedId) ? newDraftId() : wantedId;
      const text = JSON.stringify({ version: DRAFT_VERSION, savedAt: Date.now(), ...work });
      adopt({ id, text });
      return { id, stored: shared.set(prefix + id, text) };
    },
    remove: (id) => shared.remove(prefix + id),
  };
}

/** A draft's text without what changes when it is only looked at or run. */
function contentOf(text: string): string {
  try {
    const { savedAt: _savedAt, hold: _hold, snapshot, ...rest } = JSON.parse(text);
    const { before = [], step, after = [], activeFile: _activeFile, ...setup } = snapshot;
    return JSON.stringify([rest, setup, [...before, step, ...after]]);
  } catch {
    return text;
  }
}

/** A damaged draft stays in the list, from where its text can be downloaded. */
function describe(id: string, text: string): StoredDraft {
  try {
    const { title, savedAt } = JSON.parse(text);
    return { id, text, title: String(title ?? 'Untitled'), savedAt: Number(savedAt) || 0 };
  } catch {
    return { id, text, title: 'Damaged draft', savedAt: 0 };
  }
}
