'use client';

import type { HookEvent } from '@/lib/protocol/names';
import { eventPath } from '../../_playground/open/addresses';
import { ButtonLink } from '../../_ui/button';
import { useLanguage } from '../../_ui/language';
import { LanguageSwitch } from '../../_ui/language-switch';
import styles from './reference.module.css';

export function TryIt({ event, hasPython }: { event: HookEvent; hasPython: boolean }) {
  const language = useLanguage();
  return (
    <div className={styles.line}>
      {hasPython && <LanguageSwitch />}
      <ButtonLink variant="primary" href={eventPath(event, hasPython ? language : 'typescript')}>
        Try it
      </ButtonLink>
    </div>
  );
}
