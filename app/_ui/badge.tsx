import type { ComponentProps } from 'react';
import type { Tone } from '@/lib/engine/trace';
import styles from './badge.module.css';
import { classNames } from './class-names';

export function Badge({ tone = 'neutral', className, ...props }: { tone?: Tone | 'accent' } & ComponentProps<'span'>) {
  return <span data-tone={tone} className={classNames(styles.badge, className)} {...props} />;
}
