// What generated hooks look at before they answer, so that their answers depend on what earlier steps left behind.

interface Test {
  /** Succeeds where the condition holds. The payload is in `$input`. */
  shell: string;
  /** An expression over `input`, `read(path)` and `pause()`. */
  script: string;
}

const field = (name: string, pattern: string): Test => ({
  shell: `printf %s "$input" | jq -r .${name} | grep -q '${pattern}'`,
  script: `/${pattern.replace('/', '\\/')}/.test(String(input.${name.replaceAll('.', '?.')}))`,
});

const file = (path: string, pattern: string): Test => ({
  shell: `grep -qs ${pattern} "$CLAUDE_PROJECT_DIR/${path}"`,
  script: `read('{{project}}/${path}').includes('${pattern}')`,
});

/** The runtime writes its transcript a moment late. */
const transcript = (text: string): Test => ({
  shell: `sleep 0.5; grep -qs '${text}' "$(printf %s "$input" | jq -r .transcript_path)"`,
  script: `(await pause(), read(input.transcript_path).includes('${text}'))`,
});

export const CONDITIONS = {
  'first stop': field('stop_hook_active', 'false'),
  'work is left': field('last_assistant_message', 'later'),
  'risky prompt': field('prompt', 'risky'),
  'in src': field('cwd', '/src$'),
  'about the plan': field('tool_input.file_path', 'plan'),
  'plan is written': file('plan.txt', 'TODO'),
  'readme is edited': file('readme.txt', 'bye'),
  'something was read': transcript('"type":"text","file"'),
  'a call has failed': transcript('"is_error":true'),
} satisfies Record<string, Test>;

export type Condition = keyof typeof CONDITIONS;

export const SCRIPT_HELPERS = `import { existsSync, readFileSync } from 'node:fs';
const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');
const pause = () => new Promise((resolve) => setTimeout(resolve, 500));
`;
