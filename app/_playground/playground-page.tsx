import type { ComponentProps } from 'react';
import { Playground } from './playground';

/** The playground as a whole page. */
export function PlaygroundPage(props: ComponentProps<typeof Playground>) {
  return (
    <div style={{ height: 'calc(100dvh - var(--header-height))' }}>
      <h1 className="visually-hidden">Playground</h1>
      <Playground {...props} />
    </div>
  );
}
