import { callbackSnapshot, LIST_FILES } from './playground-page';

const SLEEP = 'const sleep = (ms) => new Promise((done) => setTimeout(done, ms));';

const answer = (fields: string) => `({ hookSpecificOutput: { hookEventName: "PreToolUse", ${fields} } })`;
export const DENY = answer('permissionDecision: "deny", permissionDecisionReason: "Not today"');

/** A module with `sleep` on its first line and the given lines from its second. */
export function program(...lines: string[]): string {
  return [SLEEP, ...lines].join('\n');
}

export function settingsSnapshot(...handlers: object[]) {
  const settings = JSON.stringify({ hooks: { PreToolUse: [{ hooks: handlers }] } }, null, 2);
  return callbackSnapshot('export const hooks = {};', LIST_FILES, { files: { '.claude/settings.json': settings } });
}

/** One hook of each ending, under matchers that hit and miss. */
export const BUSY = callbackSnapshot(
  program(
    `const allow = async () => ${answer('permissionDecision: "allow"')};`,
    'const slow = async () => { console.log("asking"); await sleep(8000); return {}; };',
    'const broken = async () => { await sleep(1000); throw new Error("No policy file"); };',
    'const audit = async () => { sleep(3000); return { async: true }; };',
    'export const hooks = { PreToolUse: [',
    '  { matcher: "Bash|Edit", timeout: 5, hooks: [allow, slow, broken, audit] },',
    '  { matcher: "^mcp__", hooks: [allow] },',
    '  { matcher: "bash", hooks: [allow] },',
    '] };',
  ),
);

export const IN_TIME = callbackSnapshot(
  program(
    'const guard = async () => { await sleep(2000); return {}; };',
    'export const hooks = { PreToolUse: [{ timeout: 5, hooks: [guard] }] };',
  ),
);

export const TWO_REWRITES = callbackSnapshot(
  program(
    `const long = async () => { await sleep(100); return ${answer('updatedInput: { command: "ls -l" }')}; };`,
    `const all = async () => { await sleep(300); return { systemMessage: "Listing all", ...${answer('updatedInput: { command: "ls -a" }')} }; };`,
    'export const hooks = { PreToolUse: [{ hooks: [long, all] }] };',
  ),
);
