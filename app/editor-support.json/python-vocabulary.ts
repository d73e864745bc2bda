import { PYTHON_EVENTS } from '@/lib/protocol/python';
import { TOOLS } from '@/lib/protocol/tool-table';
import type { PythonVocabulary, Word } from '../_playground/editor/python-suggestions';
import {
  commonInputFields,
  commonOutputFields,
  type FieldDoc,
  inputFields,
  outputFields,
} from '../events/_reference/fields';

const words = (text: string) => text.split(/\s+/);

/** Those that hooks need. The stand-in has every public name. */
const NAMES =
  words(`AgentDefinition AssistantMessage CanUseTool ClaudeAgentOptions ClaudeSDKClient HookCallback HookContext
  HookInput HookJSONOutput HookMatcher PermissionMode PermissionResult PermissionResultAllow PermissionResultDeny
  PermissionUpdate ResultMessage TextBlock ToolPermissionContext ToolUseBlock create_sdk_mcp_server query tool`);

const ARGUMENTS = {
  HookMatcher: words('matcher hooks timeout'),
  PermissionResultAllow: words('updated_input updated_permissions'),
  PermissionResultDeny: words('message interrupt'),
  PermissionUpdate: words('type rules behavior mode directories destination'),
  ClaudeAgentOptions:
    words(`add_dirs agents allowed_tools can_use_tool cwd disallowed_tools env extra_args hooks max_turns
    mcp_servers model permission_mode plugins setting_sources settings skills system_prompt tools`),
};

const toWord = ({ name, description }: FieldDoc): Word => ({
  name: name === 'continue' ? 'continue_' : name,
  description,
});

function byEvent(fieldsOf: typeof inputFields, common: Word[]): Record<string, Word[]> {
  return { ...Object.fromEntries(PYTHON_EVENTS.map((event) => [event, fieldsOf(event).map(toWord)])), common };
}

export function pythonVocabulary(): PythonVocabulary {
  const events = [...PYTHON_EVENTS];
  const further = ['hookSpecificOutput', 'async_', 'asyncTimeout'].map((name) => ({ name }));
  const toolsWith = (name: string) => Object.keys(TOOLS).filter((tool) => TOOLS[tool]?.fields[name]);
  const toolKeys = new Set(Object.values(TOOLS).flatMap(({ fields }) => Object.keys(fields)));
  return {
    names: [...NAMES, ...events.map((event) => `${event}HookInput`)],
    arguments: ARGUMENTS,
    events,
    inputs: byEvent(inputFields, [{ name: 'hook_event_name' }, ...commonInputFields().map(toWord)]),
    outputs: byEvent(outputFields, [...commonOutputFields().map(toWord), ...further]),
    toolInput: [...toolKeys].map((name) => ({ name, description: `Of ${toolsWith(name).join(', ')}.` })),
    values: {
      hookEventName: events,
      hook_event_name: events,
      tool_name: Object.keys(TOOLS),
      permissionDecision: words('allow deny ask defer'),
      decision: ['block'],
      behavior: words('allow deny'),
    },
  };
}
