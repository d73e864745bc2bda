// The manual's pictures lie beside its pages in docs/, where a reader of the repository finds them too.
import { readdirSync, readFileSync } from 'node:fs';

export const dynamic = 'force-static';
export const dynamicParams = false;

export function generateStaticParams() {
  return readdirSync('docs')
    .filter((name) => name.endsWith('.png'))
    .map((name) => ({ name }));
}

export async function GET(_request: Request, { params }: { params: Promise<{ name: string }> }) {
  const { name } = await params;
  return new Response(readFileSync(`docs/${name}`), { headers: { 'Content-Type': 'image/png' } });
}
