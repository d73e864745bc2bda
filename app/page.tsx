import { readFirstTrace } from '@/lib/build/read-first-trace';
import { PlaygroundPage } from './_playground/playground-page';

export default function HomePage() {
  return <PlaygroundPage firstTrace={readFirstTrace('playground')} />;
}
