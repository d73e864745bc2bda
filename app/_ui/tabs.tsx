'use client';

import { Tabs as Radix } from 'radix-ui';
import type { ComponentProps } from 'react';
import { classNames } from './class-names';
import styles from './tabs.module.css';

export const Tabs = Radix.Root;

export function TabList({ className, ...props }: { 'aria-label': string } & ComponentProps<typeof Radix.List>) {
  return <Radix.List className={classNames(styles.list, className)} {...props} />;
}

export function Tab({ className, ...props }: ComponentProps<typeof Radix.Trigger>) {
  return <Radix.Trigger className={classNames(styles.tab, className)} {...props} />;
}

export function TabPanel({ className, ...props }: ComponentProps<typeof Radix.Content>) {
  return <Radix.Content className={classNames(styles.panel, className)} {...props} />;
}
