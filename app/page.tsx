import { readFirstTrace } from '@/lib/build/read-first-trace';
import { Playground } from './_playground/playground';

export default function PlaygroundPage() {
  return (
    <div style={{ height: 'calc(100dvh - var(--header-height))' }}>
      <h1 className="visually-hidden">Playground</h1>
      <Playground firstTrace={readFirstTrace('playground')} />
    </div>
  );
}
