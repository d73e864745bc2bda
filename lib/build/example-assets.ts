import { mkdirSync, writeFileSync } from 'node:fs';
import { exampleSnapshot } from '../../app/_playground/store/opening-snapshot';
import { loadExamples } from '../../app/examples/_gallery/catalog';

/** Writes what `/?example=ID` opens, each example's file for download, and the index of the playground's menu. */
export function buildExampleAssets(outDir: string): void {
  mkdirSync(outDir, { recursive: true });
  const examples = loadExamples();
  for (const { card, scenario, text } of examples) {
    writeFileSync(`${outDir}/${card.id}.json`, JSON.stringify(exampleSnapshot(scenario)));
    writeFileSync(`${outDir}/${card.id}.hooks.yaml`, text);
  }
  const index = examples.map(({ card: { id, title, summary, group } }) => ({ id, title, summary, group }));
  writeFileSync(`${outDir}/index.json`, JSON.stringify(index));
}
