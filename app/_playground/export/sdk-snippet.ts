import { isPython } from '@/lib/protocol/python';
import type { Snapshot } from '@/lib/share/types';
import { filesOf } from '../store/files';
import { pythonSnippet } from './python-snippet';

/** One program that starts a real agent with the snapshot's callbacks, mode and plugins. */
export function sdkSnippet(snapshot: Snapshot): string {
  const { callbacks, plugins = [], permissionMode: scenarioMode } = snapshot.scenario;
  const files = filesOf(snapshot);
  const source = (callbacks && files[callbacks]) || '';
  const others = Object.keys(files).filter((path) => path !== callbacks);
  const mode = snapshot.permissionMode ?? scenarioMode;
  if (isPython(callbacks)) return pythonSnippet({ source, others, mode, plugins });
  const reminder = others.length > 0 ? `// It goes with these files: ${others.join(', ')}\n` : '';
  if (/\bquery\s*\(\s*\{/.test(source)) return reminder + source;

  const declares = (name: string) => new RegExp(`^(export\\s+)?(const|let|var)\\s+${name}\\b`, 'm').test(source);
  const options = [
    declares('options') ? '...options' : declares('hooks') && 'hooks',
    mode && `permissionMode: "${mode}"`,
    mode === 'bypassPermissions' && 'allowDangerouslySkipPermissions: true',
    plugins.length > 0 && `plugins: ${JSON.stringify(plugins.map((path) => ({ type: 'local', path })))}`,
  ].filter(Boolean);
  const importsQuery = /import\s*\{[^}]*\bquery\b/.test(source);
  const opening = `${reminder}${importsQuery ? '' : 'import { query } from "@anthropic-ai/claude-agent-sdk";\n'}${source}`;
  return `${opening.trimEnd()}

for await (const message of query({
  prompt: "Describe this project.",
  options: { ${options.join(', ')} },
})) {
  if (message.type === "result") console.log(message);
}
`;
}
