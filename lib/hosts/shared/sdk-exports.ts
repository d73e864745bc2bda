// The exports of the SDK that have nothing to do with hooks. A program may use them on its way to `query()`.
import { HOOK_EVENTS } from '../../protocol/names';
import { SESSION_ID } from '../../protocol/payloads';

const constants = () => ({
  HOOK_EVENTS: [...HOOK_EVENTS],
  BUILTIN_TOOL_NAMES: `Agent Artifact AskUserQuestion Bash ClaudeDesign CronCreate CronDelete CronList Edit
    EndConversation EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree Glob Grep ListAgents ListMcpResourcesTool LSP
    Monitor NotebookEdit OfferChromeSetup PowerShell Projects propose_skills PushNotification Read
    ReadMcpResourceDirTool ReadMcpResourceTool ReadNotifications RemoteTrigger ReportFindings ScheduleWakeup
    SendFeedback SendMessage SendUserFile SendUserMessage SetGoal ShareOnboardingGuide ShowOnboardingRolePicker Skill
    SubagentHandback TaskCreate TaskGet TaskList TaskStop TaskUpdate TodoWrite ToolSearch WaitForMcpServers WebFetch
    WebSearch Workflow Write`.split(/\s+/),
  LEGACY_TOOL_NAME_ALIASES: {
    Task: 'Agent',
    KillShell: 'TaskStop',
    KillBash: 'TaskStop',
    ListPeers: 'ListAgents',
    Brief: 'SendUserMessage',
    ListMcpResources: 'ListMcpResourcesTool',
    ReadMcpResource: 'ReadMcpResourceTool',
    ReadMcpResourceDir: 'ReadMcpResourceDirTool',
    ProposeGoal: 'SetGoal',
  },
  EXIT_REASONS: ['clear', 'resume', 'logout', 'prompt_input_exit', 'other'],
  SYSTEM_PROMPT_DYNAMIC_BOUNDARY: '__SYSTEM_PROMPT_DYNAMIC_BOUNDARY__',
  // These sort the messages of a query, and a query never answers here.
  ORG_POLICY_LIMIT_PREFIXES: [],
  USAGE_LIMIT_ERROR_PREFIXES: [],
  USAGE_TRANSITION_PREFIXES: [],
  USAGE_WARNING_PREFIXES: [],
});

const nothing = async () => undefined;
const none = async () => [];

/** Only the runtime fills a store, so this one stays empty. */
class InMemorySessionStore {
  size = 0;
  append = nothing;
  delete = nothing;
  load = async () => null;
  listSessions = none;
  listSessionSummaries = none;
  listSubkeys = none;
  getEntries = () => [];
  clear() {}
}

/** They answer as on a machine where no session has run yet. */
const SESSIONS = {
  InMemorySessionStore,
  listSessions: none,
  listSubagents: none,
  getSessionMessages: none,
  getSubagentMessages: none,
  getSessionInfo: nothing,
  archiveSession: nothing,
  unarchiveSession: nothing,
  deleteSession: nothing,
  renameSession: nothing,
  tagSession: nothing,
  importSessionToStore: nothing,
  forkSession: async () => ({ sessionId: SESSION_ID }),
  foldSessionSummary: (earlier: unknown, { sessionId }: { sessionId: string }) =>
    earlier ?? { sessionId, mtime: 0, data: {} },
  matchDeniedModels: async (models: string[]) => ({ denied: models.map(() => false), warnings: [] }),
};

function unavailable(name: string) {
  // Not an arrow function, so that `new` gets the message too.
  return function refuse() {
    throw new Error(`\`${name}\` needs the real runtime. Use it after \`query()\`, or in another module.`);
  };
}

/** They can be imported, but no answer of theirs can be made up. */
const unavailables = () =>
  Object.fromEntries(
    `copySubagentsForFork copyTranscriptForFork loadRemoteControlHost readUsageStats CommandMatcher DirectConnectError
    DirectConnectTransport FileIndex parseDirectConnectUrl`
      .split(/\s+/)
      .map((name) => [name, unavailable(name)]),
  );

export const otherExports = () => ({ ...constants(), ...SESSIONS, ...unavailables() });
