'use client';

import { type ComponentProps, useEffect, useState } from 'react';
import { Button } from './button';

/** False where the browser refuses, as it does on plain HTTP. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function CopyButton({ text, children = 'Copy', ...props }: { text: string } & ComponentProps<typeof Button>) {
  const [outcome, setOutcome] = useState<string>();
  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(undefined), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);
  async function handleClick() {
    setOutcome((await copyText(text)) ? 'Copied' : 'The browser refused to copy');
  }
  return (
    <Button aria-live="polite" onClick={handleClick} {...props}>
      {outcome ?? children}
    </Button>
  );
}
