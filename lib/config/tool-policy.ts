// Which tools a session offers, and under what names.
import { currentName } from '../protocol/tools';
import type { Launch } from './launch';
import type { PermissionPolicy } from './types';
import { isOn, splitRules, textValues } from './values';

type ToolPolicy = Pick<PermissionPolicy, 'offered' | 'withheldTools' | 'toolAliases'>;

function offeredTools({ options: { tools }, reduced }: Launch): PermissionPolicy['offered'] {
  const names = splitRules(tools);
  if (Array.isArray(tools) && !names.includes('default'))
    return { by: 'the `tools` option', tools: names.map(currentName) };
  return reduced === 'bare' ? { by: 'bare mode', tools: ['Bash', 'Read', 'Edit'] } : undefined;
}

export function toolPolicy(launch: Launch, env: Record<string, string>): ToolPolicy {
  const cron = isOn(env.CLAUDE_CODE_DISABLE_CRON) ? ['CronCreate', 'CronDelete', 'CronList'] : [];
  return {
    offered: offeredTools(launch),
    withheldTools: cron.map((tool) => ({ tool, by: '`CLAUDE_CODE_DISABLE_CRON`' })),
    toolAliases: textValues(launch.options.toolAliases),
  };
}
