import type { PermissionMode } from '@/lib/protocol/names';

interface Program {
  source: string;
  /** The project's other files. */
  others: string[];
  mode?: PermissionMode;
  plugins: string[];
}

/** One program that starts a real agent with callbacks in Python. */
export function pythonSnippet({ source, others, mode, plugins }: Program): string {
  const reminder = others.length > 0 ? `# It goes with these files: ${others.join(', ')}\n` : '';
  if (/\b(ClaudeSDKClient|query)\(/.test(source)) return reminder + source;

  const declares = (name: string) => new RegExp(`^(${name}\\b.*=|async def ${name}\\b)`, 'm').test(source);
  const own = declares('options') ? [] : ['hooks', 'can_use_tool'].filter(declares);
  const changes = [
    ...own.map((name) => `${name}=${name}`),
    mode && `permission_mode="${mode}"`,
    plugins.length > 0 && `plugins=${JSON.stringify(plugins.map((path) => ({ type: 'local', path })))}`,
  ].filter(Boolean);
  const options = declares('options')
    ? `dataclasses.replace(${['options', ...changes].join(', ')})`
    : `ClaudeAgentOptions(${changes.join(', ')})`;
  return `${reminder}${source.trimEnd()}


async def main():
${declares('options') ? '    import dataclasses\n' : ''}    from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient

    async with ClaudeSDKClient(${options}) as client:
        await client.query("Describe this project.")
        async for message in client.receive_response():
            print(message)


if __name__ == "__main__":
    import asyncio

    asyncio.run(main())
`;
}
