import type { HookEvent } from '@/lib/protocol/names';

/** By the name of their folder in `_scenarios`, in the gallery's order. */
export const GROUPS = {
  guards: 'Guards',
  permissions: 'Permissions',
  feedback: 'Context and feedback',
  logs: 'Logs and notifications',
  subagents: 'Subagents and tasks',
  workspace: 'Plugins, skills and workspace',
};

export const KINDS = ['SDK callback', 'Shell', 'Node', 'Python', 'HTTP', 'Prompt'] as const;
export type Kind = (typeof KINDS)[number];

/** What the gallery shows of an example. In its texts, `backticks` mark code. */
export interface ExampleCard {
  id: string;
  title: string;
  group: string;
  summary: string;
  /** Completes "Cannot stop". */
  limits?: string;
  events: HookEvent[];
  kind: Kind;
  tests: number;
  /** It has a twin in Python. */
  hasPython: boolean;
  /** The distinct words of its code, so that a search finds a field's name. */
  keywords: string;
}

export interface Filter {
  search: string;
  event: string;
  kind: string;
}

/** Enough of a word to find its other forms: `notify` finds “notifications”, and `formatting` finds “format”. */
function stem(word: string): string {
  return word.replace(/^(?=\w{5})(\w{3,}?)(?:(?<=(\w))\2)?(?:ing|ed|ers?|ications?|ies|s|y)$/, '$1');
}

export function fits(card: ExampleCard, { search, event, kind }: Filter): boolean {
  const text = [card.title, card.group, card.summary, card.kind, card.keywords].join(' ').toLowerCase();
  const words = search.toLowerCase().split(/\s+/);
  const hasEvent = event === '' || card.events.some((own) => own === event);
  return hasEvent && [card.kind, ''].includes(kind) && words.every((word) => text.includes(stem(word)));
}
