'use client';

import { Badge } from '@/app/_ui/badge';
import { Button } from '@/app/_ui/button';
import type { Injection } from '@/lib/engine/job';
import type { Tone } from '@/lib/engine/trace';
import type { FaultReport, FaultResult } from '@/lib/scenario/explore/types';
import styles from './explore.module.css';
import { FAULT_LABELS } from './injections';
import type { Reveal } from './location-link';
import { OriginLabel } from './origin';
import { Banner, Card, Note, Stack } from './parts';
import { plural } from './plural';
import { Prose } from './prose';
import { ToneIcon } from './tone';

const FAILS: Record<FaultResult['fails'], { tone: Tone; label: string }> = {
  open: { tone: 'warn', label: 'Fails open' },
  closed: { tone: 'pass', label: 'Fails closed' },
  unchanged: { tone: 'skipped', label: 'No change' },
};

const MEANING = 'A guard fails open when its own failure lets through what it would have stopped.';

function Summary({ reports, error }: Pick<FaultsViewProps, 'reports' | 'error'>) {
  if (error) return <Banner status="Faults" tone="warn" headline={<Prose text={`Cannot tell: ${error}`} />} />;
  if (!reports) return <Banner status="Faults" tone="neutral" headline="Making each deciding hook fail…" />;
  if (reports.length === 0) {
    return (
      <Banner status="Faults" tone="neutral" headline="Nothing to break: no hook decides this step">
        <Note>Pick a call that one of your guards stops, to see whether it is still stopped when the guard fails.</Note>
      </Banner>
    );
  }
  const open = reports.filter(({ results }) => results.some(({ fails }) => fails === 'open'));
  const who = open.length === 1 ? `\`${open[0]?.hook.name}\`` : plural(open.length, 'guard');
  const headline = open.length > 0 ? `${who} can fail open` : 'No hook fails open';
  return (
    <Banner status="Faults" tone={open.length > 0 ? 'warn' : 'pass'} headline={<Prose text={headline} />}>
      <Note>{MEANING}</Note>
    </Banner>
  );
}

function FaultRow({ result, onReplay }: { result: FaultResult; onReplay(injections: Injection[]): void }) {
  const { fault, fails, verdict, remedy, inject } = result;
  const { tone, label } = FAILS[fails];
  return (
    <li className={styles.fault}>
      <span>If it {FAULT_LABELS[fault]}</span>
      <span>
        <Badge tone={tone}>
          <ToneIcon tone={tone} /> {label}
        </Badge>
      </span>
      <div>
        <Prose text={verdict} />
        {fails === 'open' && (
          <Note>
            <Prose text={remedy ?? 'No setting was found that closes it.'} />
          </Note>
        )}
      </div>
      <Button small aria-label={`Replay: it ${FAULT_LABELS[fault]}`} onClick={() => onReplay(inject)}>
        Replay
      </Button>
    </li>
  );
}

interface FaultsViewProps {
  /** Undefined while the faults are being tried. */
  reports?: FaultReport[];
  /** Why they could not be tried. */
  error?: string;
  onReplay(injections: Injection[]): void;
  onReveal?: Reveal;
}

export function FaultsView({ reports, error, onReplay, onReveal }: FaultsViewProps) {
  return (
    <Stack>
      <Summary reports={reports} error={error} />
      {reports?.map(({ event, hook, results }, index) => (
        <Card
          key={index}
          title={hook.name}
          note={`${hook.handler.type} on ${event}`}
          action={<OriginLabel origin={hook.origin} onReveal={onReveal} />}
        >
          <ul>
            {results.map((result) => (
              <FaultRow key={result.fault} result={result} onReplay={onReplay} />
            ))}
          </ul>
        </Card>
      ))}
    </Stack>
  );
}
