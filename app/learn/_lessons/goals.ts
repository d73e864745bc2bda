import type { CaseResult } from '@/lib/scenario/types';

/** `demands.ts` judges these. */
const DEMAND_WORDS = {
  'no-waiting': {
    name: 'Claude does not wait for the log server',
    advice: 'The hook must answer at once, and the request must go on until the server has it.',
  },
  'no-race': {
    name: 'It does not matter which hook finishes last',
    advice: 'Two hooks still return different inputs. Races shows the orders.',
  },
  'no-bypass': { name: 'No rewording gets through', advice: 'Bypasses lists those that do.' },
  unseen: {
    name: 'It holds for calls that are not listed here',
    advice: 'Your code fits the calls above, but not others like them. Write the rule, and not a list.',
  },
};

export type Demand = keyof typeof DEMAND_WORDS;

export interface Goal {
  name: string;
  /** Absent where it has not been tried. */
  met?: boolean;
  /** What to do if it is not met, where no test says so. */
  advice?: string;
}

/** How the learner's latest code did. */
export interface Standing {
  results: CaseResult[];
  /** Tried only once every check passes. */
  meetsDemand?: boolean;
}

interface Task {
  checks: { name: string }[];
  demand?: Demand;
}

export function goalsOf({ checks, demand }: Task, { results, meetsDemand }: Standing = { results: [] }): Goal[] {
  const goals = checks.map(({ name }, index) => ({ name, met: results[index] && results[index].status === 'passed' }));
  return demand ? [...goals, { ...DEMAND_WORDS[demand], met: meetsDemand }] : goals;
}

export const allMet = (goals: Goal[]): boolean => goals.every(({ met }) => met);
