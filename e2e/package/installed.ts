// What must hold in another project once Hooklab is installed in it, however it got there.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { packagePath } from '@/lib/hosts/node/package-path';

const INSTALL_LIMIT_MS = 20 * 60_000;

const TYPED_USE = `import { type CaseReport, runScenario, runStep } from 'hooklab';

const step = await runStep({
  hooks: { Stop: [{ hooks: [async (input) => ({ systemMessage: input.session_id })] }] },
  event: 'Stop',
});
export const asked: boolean = step.asked;
export const cases: CaseReport[] = (await runScenario('a.hooks.yaml')).cases;
// @ts-expect-error There is no such event.
await runStep({ event: 'Stopp' });
`;

/** Without what the enclosing `npm test` and Vitest have set, as in a user's own shell. */
const env = { ...process.env };
for (const name of Object.keys(env)) {
  if (/^(npm_(?!config_)|npm_config_(local_prefix|prefix)$|VITEST|NODE_ENV$|INIT_CWD$)/.test(name)) delete env[name];
}

export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    throw new Error(`${(error as Error).message}\n${(error as { stdout?: string }).stdout}`);
  }
}

/** `prepare` gets a folder to work in, and gives what `npm install` is to install. */
export function testInstalled(prepare: (folder: string) => Promise<string>): void {
  const folder = mkdtempSync(join(tmpdir(), 'hooklab-install-'));
  const project = join(folder, 'example project');
  const installed = join(project, 'node_modules/hooklab');

  beforeAll(async () => {
    cpSync(packagePath('e2e/fixtures/example-project'), project, { recursive: true });
    await run(project, 'npm', 'install', '--save-dev', '--no-audit', '--no-fund', await prepare(folder));
  }, INSTALL_LIMIT_MS);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test('no other package comes with it, and no source', () => {
    const visible = (path: string) => readdirSync(path).filter((name) => !name.startsWith('.'));
    expect(visible(join(project, 'node_modules'))).toEqual(['hooklab']);
    const parts = visible(installed).filter((name) => !/^(README|LICENSE)/.test(name));
    expect(parts).toEqual(['dist', 'docs', 'out', 'package.json', 'public']);
  });

  test.each([
    { part: 'dist', holds: ['commander', 'js-yaml', 'sirv', 'sucrase'], lacks: ['react', 'pyodide'] },
    {
      part: 'out',
      holds: [
        'react',
        'monaco-editor',
        '@fontsource-variable/inter',
        'sucrase',
        'pyodide',
        'CPython',
        'jq',
        '@types/node',
      ],
      lacks: ['commander'],
    },
  ])('$part has the licences of what it holds', ({ part, holds, lacks }) => {
    const text = readFileSync(join(installed, part, 'THIRD-PARTY-LICENSES.txt'), 'utf8');
    for (const name of holds) expect(text).toContain(`\n${name} `);
    for (const name of [...lacks, 'junit2json', '@anthropic-ai/claude-agent-sdk'])
      expect(text).not.toContain(`\n${name} `);
  });

  test("the example project's scenarios and API tests pass", async () => {
    const output = await run(project, 'npm', 'test');
    expect(output).toContain('6 passed');
    expect(output).toMatch(/pass 3\n.* fail 0/);
  });

  test('its declarations type-check without any other package', async () => {
    writeFileSync(join(project, 'typed.ts'), TYPED_USE);
    const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
    expect(await run(project, packagePath('node_modules/.bin/tsc'), ...flags, 'typed.ts')).toBe('');
  });

  test('`hooklab ui` serves the playground with the project in it', async () => {
    const server = spawn(join(project, 'node_modules/.bin/hooklab'), ['ui', '--port', '0'], { cwd: project, env });
    onTestFinished(async () => void (server.kill() && (await once(server, 'exit'))));
    let output = '';
    server.stdout.on('data', (chunk) => {
      output += chunk;
    });
    const address = /http:\/\/(localhost|127\.0\.0\.1):\d+/;
    await vi.waitFor(() => expect(output).toMatch(address), { timeout: 30_000 });
    const get = async (path?: string) => {
      const response = await fetch(`${address.exec(output)?.[0]}${path}`);
      expect(response.status).toBe(200);
      return response.text();
    };

    const page = await get('/');
    expect(page).toContain('Hooklab');
    await get(/<script src="([^"]+)"/.exec(page)?.[1]);
    expect(await get('/project.json')).toContain('protectEnvFiles');
  });
}
