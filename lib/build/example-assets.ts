import { mkdirSync, writeFileSync } from 'node:fs';
import { PYTHON_SUFFIX } from '../../app/_playground/open/addresses';
import { exampleSnapshot } from '../../app/_playground/store/opening-snapshot';
import { loadExamples } from '../../app/examples/_gallery/catalog';

/** Writes what `/?example=ID` opens, each example's file for download, and the index of the playground's menu. */
export function buildExampleAssets(outDir: string): void {
  mkdirSync(outDir, { recursive: true });
  const examples = loadExamples();
  for (const { card, scenario, text, python } of examples) {
    writeFileSync(`${outDir}/${card.id}.json`, JSON.stringify(exampleSnapshot(scenario)));
    writeFileSync(`${outDir}/${card.id}.hooks.yaml`, text);
    if (!python) continue;
    writeFileSync(`${outDir}/${card.id}${PYTHON_SUFFIX}.json`, JSON.stringify(exampleSnapshot(python.scenario)));
    writeFileSync(`${outDir}/${card.id}${PYTHON_SUFFIX}.hooks.yaml`, python.text);
  }
  const index = examples.map(({ card: { id, title, summary, group, hasPython } }) => ({
    id,
    title,
    summary,
    group,
    hasPython,
  }));
  writeFileSync(`${outDir}/index.json`, JSON.stringify(index));
}
