import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { readFirstTrace } from '@/lib/build/read-first-trace';
import { exampleAddress } from '../../_playground/open/addresses';
import { PlaygroundPage } from '../../_playground/playground-page';
import { exampleSnapshot } from '../../_playground/store/opening-snapshot';
import { type Example, loadExamples } from '../_gallery/catalog';

interface ExamplePageProps {
  params: Promise<{ id: string }>;
}

const EXAMPLES = loadExamples();

export const dynamicParams = false;

export function generateStaticParams() {
  return EXAMPLES.map(({ card: { id } }) => ({ id }));
}

async function exampleAt({ params }: ExamplePageProps): Promise<Example> {
  const { id } = await params;
  return EXAMPLES.find(({ card }) => card.id === id) ?? notFound();
}

export async function generateMetadata(props: ExamplePageProps): Promise<Metadata> {
  const { title, summary } = (await exampleAt(props)).card;
  return { title, description: summary.replaceAll('`', '') };
}

export default async function ExamplePage(props: ExamplePageProps) {
  const { card, scenario } = await exampleAt(props);
  return (
    <PlaygroundPage
      key={card.id}
      initial={exampleSnapshot(scenario)}
      initialAddress={exampleAddress(card.id)}
      firstTrace={readFirstTrace(`example-${card.id}`)}
    />
  );
}
