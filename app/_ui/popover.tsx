'use client';

import { Popover as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './popup.module.css';

interface PopoverProps {
  /** A button. */
  trigger: ReactElement;
  label: string;
  children: ReactNode;
}

export function Popover({ trigger, label, children }: PopoverProps) {
  return (
    <Radix.Root>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content aria-label={label} align="start" sideOffset={4} collisionPadding={8} className={styles.popover}>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
