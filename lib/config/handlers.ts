import type { WrittenHandler } from './settings-schema';
import type { Handler, RegisteredHook } from './types';

const NAME_LENGTH = 32;
const SCRIPT_NAME = /[\w.-]+\.(?:sh|bash|py|[cm]?[jt]s|rb|pl|ps1)(?=["'\s]|$)/;

function shorten(text: string): string {
  const line = text.trim().replace(/\s+/g, ' ');
  return line.length > NAME_LENGTH ? `${line.slice(0, NAME_LENGTH - 1)}…` : line;
}

function naming(handler: WrittenHandler): Pick<RegisteredHook, 'name' | 'signature'> {
  switch (handler.type) {
    case 'command': {
      const signature = [handler.command, ...(handler.args ?? [])].join(' ');
      return { name: SCRIPT_NAME.exec(signature)?.[0] ?? shorten(signature), signature };
    }
    case 'http':
      return { name: handler.url.replace(/^\w+:\/\/([^/@]*@)?|[?#].*/g, ''), signature: handler.url };
    case 'mcp_tool': {
      const signature = `mcp__${handler.server}__${handler.tool}`;
      return { name: signature, signature };
    }
    default:
      return { name: shorten(handler.prompt), signature: handler.prompt };
  }
}

/** The key that says what a handler does, and at which its location points. */
export const MAIN_KEYS = { command: 'command', http: 'url', prompt: 'prompt', agent: 'prompt', mcp_tool: 'tool' };

export function toHook(written: WrittenHandler): Omit<RegisteredHook, 'id' | 'origin'> {
  const { if: condition, timeout, once, onFailure, statusMessage, ...handler } = { onFailure: undefined, ...written };
  return { ...naming(written), handler: handler as Handler, timeout, onFailure, if: condition || undefined, once };
}
