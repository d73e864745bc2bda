import '@fontsource-variable/inter';
import '@fontsource-variable/jetbrains-mono';
import './globals.css';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SiteHeader } from './_ui/site-header';
import { THEME_SCRIPT } from './_ui/theme-script';

export const metadata: Metadata = {
  title: { default: 'Hooklab', template: '%s · Hooklab' },
  description: 'A playground and test harness for Claude Code and Agent SDK hooks.',
};

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <script>{THEME_SCRIPT}</script>
      </head>
      <body>
        <SiteHeader />
        <main id="main" tabIndex={-1} style={{ outline: 'none' }}>
          {children}
        </main>
      </body>
    </html>
  );
}
