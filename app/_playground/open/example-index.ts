import { BASE_PATH } from '../../_ui/base-path';

export interface ExampleEntry {
  id: string;
  title: string;
  summary: string;
  group?: string;
  hasPython?: boolean;
}

export async function fetchExampleIndex(): Promise<ExampleEntry[]> {
  const response = await fetch(`${BASE_PATH}/generated/examples/index.json`);
  return response.json();
}
