import type { ComponentProps } from 'react';
import { stepName } from '@/lib/engine/job';
import type { Tone } from '@/lib/engine/trace';
import { describeRecorded } from '@/lib/replay/changes';
import { CHANGE_WORDS, type ChangeKind } from '@/lib/replay/compare';
import { ToneIcon, toned } from '../../_trace/tone';
import session from '../session/session.module.css';
import { pastWords } from './past-card';
import type { Row } from './use-replay';

const TONES: Partial<Record<ChangeKind, Tone>> = { blocked: 'block', deferred: 'defer', asks: 'ask' };

function resultOf({ change, now, run }: Row): { tone: Tone; word: string } {
  if (change) return { tone: TONES[change.kind] ?? 'warn', word: CHANGE_WORDS[change.kind] };
  if (!run || now.why) return { tone: 'skipped', word: 'No verdict' };
  return run.step.verdict;
}

export function ReplayCard({ row, ...button }: { row: Row } & ComponentProps<'button'>) {
  const { recorded, now, index } = row;
  const name = stepName(recorded.step);
  const described = describeRecorded(recorded);
  const { tone, word } = resultOf(row);
  return (
    <button {...button} type="button" className={toned(tone, session.step)} title={described}>
      <span className={session.name}>
        <span className={session.number}>{index + 1}</span> {name}
      </span>{' '}
      <span className={session.subject}>{described.slice(name.length)}</span>{' '}
      <span className={session.verdict}>
        <ToneIcon tone={tone} /> {word}
        {now.assumed.length + now.unmocked.length > 0 && <span className={session.aside}> · assumed</span>}
      </span>{' '}
      <span className={session.hooks}>Then: {pastWords(recorded)}</span>
    </button>
  );
}
