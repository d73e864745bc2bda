'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { IconButton } from './button';
import styles from './site-header.module.css';
import { chooseTheme, useTheme } from './theme';

/** The element of the header into which a page may portal its own controls. */
export const HEADER_TOOLS_ID = 'header-tools';

const SECTIONS = [
  { href: '/', label: 'Playground' },
  { href: '/learn', label: 'Learn' },
  { href: '/examples', label: 'Examples' },
  { href: '/events', label: 'Events' },
  { href: '/manual', label: 'Manual' },
];

export function SiteHeader() {
  const section = `/${usePathname().split('/')[1] ?? ''}`;
  const otherTheme = useTheme() === 'dark' ? 'light' : 'dark';
  return (
    <header className={styles.header}>
      <button type="button" className={styles.skip} onClick={() => document.getElementById('main')?.focus()}>
        Skip to content
      </button>
      <Link href="/" prefetch={false} className={styles.brand}>
        Hooklab
      </Link>
      <nav aria-label="Site" className={styles.nav}>
        {SECTIONS.map(({ href, label }) => (
          <Link key={href} href={href} prefetch={false} aria-current={href === section ? 'page' : undefined}>
            {label}
          </Link>
        ))}
      </nav>
      <div id={HEADER_TOOLS_ID} className={styles.tools} />
      <IconButton
        icon={otherTheme === 'dark' ? 'moon' : 'sun'}
        label={`Switch to the ${otherTheme} theme`}
        onClick={() => chooseTheme(otherTheme)}
      />
    </header>
  );
}
