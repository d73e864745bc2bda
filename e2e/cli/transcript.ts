// Small transcripts in the runtime's format, for tests and benchmarks.
const SESSION = { sessionId: 'one', cwd: '/Users/kim/app' };

let made = 0;

/** The two lines of a call that ran, or that got `error`. `more` is laid over both. */
export function callLines(name: string, input: object, more: object = {}, error?: string, output = 'ok'): string {
  const id = `toolu_${++made}`;
  const result = { type: 'tool_result', tool_use_id: id, content: error ?? output, is_error: error !== undefined };
  return [
    { type: 'assistant', message: { role: 'assistant', content: [{ type: 'tool_use', id, name, input }] } },
    { type: 'user', message: { role: 'user', content: [result] } },
  ]
    .map((line) => `${JSON.stringify({ ...SESSION, ...line, ...more })}\n`)
    .join('');
}

export const commandLines = (...commands: string[]): string =>
  commands.map((command) => callLines('Bash', { command })).join('');
