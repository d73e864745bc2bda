/** Whether a `hooks.ts` or `hooks.py` declares SDK hooks. Many of that name hold React's, or some other framework's. */
export function declaresHooks(text: string): boolean {
  const isPythonWithHooks = text.includes('claude_agent_sdk') && /^(hooks|options)\b.*=/m.test(text);
  return isPythonWithHooks || /^export const (hooks|options)\b/m.test(text);
}
