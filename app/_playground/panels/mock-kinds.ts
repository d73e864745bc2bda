import type { Mocks } from '@/lib/engine/job';
import type { JsonObject } from '@/lib/protocol/json';
import { type Format, JSON_OR_TEXT, NUMBER, TEXT } from './formats';

export interface MockField {
  key: string;
  label: string;
  format: Format;
  placeholder?: string;
  size?: 'double' | 'whole';
  /** What an empty field stands for, where the key cannot be left out. */
  empty?: string;
}

interface MockKind {
  label: string;
  hint: string;
  starter: JsonObject;
  fields: MockField[];
}

const FLAG: Format<boolean> = {
  write: String,
  read(text) {
    if (text !== 'true' && text !== 'false') throw new Error('Write true or false.');
    return text === 'true';
  },
};

const delay: MockField = { key: 'delayMs', label: 'Delay in ms', format: NUMBER, placeholder: '0' };

export const MOCK_KINDS: Record<keyof Mocks, MockKind> = {
  http: {
    label: 'HTTP reply',
    hint: 'For fetch and http hooks',
    starter: { url: 'https://policy.example/check', body: {} },
    fields: [
      { key: 'url', label: 'URL', format: TEXT, size: 'double', empty: '' },
      { key: 'status', label: 'Status', format: NUMBER, placeholder: '200' },
      delay,
      { key: 'body', label: 'Body', format: JSON_OR_TEXT, size: 'whole' },
    ],
  },
  model: {
    label: 'Model verdict',
    hint: 'For prompt and agent hooks',
    starter: { when: '', reply: { ok: true } },
    fields: [
      {
        key: 'when',
        label: 'When the prompt contains',
        format: TEXT,
        size: 'double',
        placeholder: 'anything',
        empty: '',
      },
      delay,
      { key: 'reply', label: 'Reply', format: JSON_OR_TEXT, size: 'whole', empty: '' },
    ],
  },
  mcp: {
    label: 'MCP reply',
    hint: 'For mcp_tool hooks',
    starter: { server: 'policy', tool: 'check', reply: {} },
    fields: [
      { key: 'server', label: 'Server', format: TEXT, empty: '' },
      { key: 'tool', label: 'Tool', format: TEXT, empty: '' },
      { key: 'isError', label: 'Is an error', format: FLAG, placeholder: 'false' },
      delay,
      { key: 'reply', label: 'Reply', format: JSON_OR_TEXT, size: 'whole' },
    ],
  },
  programs: {
    label: 'Program stub',
    hint: 'For git, npx and other programs that scripts start',
    starter: { program: 'git', stdout: 'main\n' },
    fields: [
      { key: 'program', label: 'Program', format: TEXT, empty: '' },
      { key: 'when', label: 'Arguments contain', format: TEXT, placeholder: 'anything' },
      { key: 'exitCode', label: 'Exit code', format: NUMBER, placeholder: '0' },
      delay,
      { key: 'stdout', label: 'Standard output', format: TEXT, size: 'whole' },
      { key: 'stderr', label: 'Standard error', format: TEXT, size: 'whole' },
    ],
  },
};
