import { expect, test } from 'vitest';
import { pythonVocabulary } from '../../editor-support.json/python-vocabulary';
import { suggestPython } from './python-suggestions';

const vocabulary = pythonVocabulary();
const REST = '\nfrom claude_agent_sdk import HookMatcher\nhooks = {"PreToolUse": []}';
const suggest = (before) => suggestPython(before, before + REST, vocabulary);

test.for([
  ['data["', 'tool_input', 'prompt'],
  ["data.get('to", 'tool_name', 'command'],
  ['data["tool_input"]["', 'command', 'tool_name'],
  ['data.get("tool_input", {}).get("', 'file_path', 'cwd'],
  ['return {"', 'continue_', 'continue'],
  ['return {"hookSpecificOutput": {\n  "hookEventName": "PreToolUse",\n  "', 'permissionDecision', 'systemMessage'],
  ['return {"hookSpecificOutput": {"a": "}"}, "', 'systemMessage', 'permissionDecision'],
  ['{"permissionDecision": "', 'deny', 'block'],
  ['options = ClaudeAgentOptions(hooks={"', 'PostToolUse', 'SessionStart'],
  ['HookMatcher(matcher="(", ', 'timeout=', 'HookMatcher'],
  ['from claude_agent_sdk import (\n  ', 'query', 'tool_input'],
])('after %s comes %s and not %s', ([before, offered, leftOut]) => {
  const names = suggest(before).map(({ name }) => name);
  expect(names).toContain(offered);
  expect(names).not.toContain(leftOut);
});

test('a name brings its import only where the file lacks it', () => {
  const needsImport = Object.fromEntries(suggest('x = H').map(({ name, needsImport }) => [name, needsImport]));
  expect(needsImport).toMatchObject({ HookMatcher: false, HookContext: true });
});

test.for(['print("', 'x = "some words ', '# A', 'os.P', '{"constructor": "'])(
  'nothing is offered after %s',
  (before) => {
    expect(suggest(before)).toEqual([]);
  },
);
