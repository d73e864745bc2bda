// Turns the lines of one transcript into steps, in the order in which they were made.
import { isObject, type JsonObject } from '../../protocol/json';
import { pastLimit } from '../../scenario/limits';
import type { Past, Recorded, Setting, Unread } from '../recorded';
import { fingerprint, modernCall } from './calls';
import { blocksOf, objectOf, parseJson, stringOf, textsOf } from './fields';
import type { Line } from './lines';
import { promptOf } from './prompts';
import { noteHook, noteResult } from './results';
import type { Sessions } from './sessions';

/** How many steps may wait behind a call whose result has not come. After that it counts as having none. */
const MOST_WAITING = 1000;
/** Lines about a call's hooks can follow its result, so the latest steps stay a while. */
const KEPT_BACK = 16;
const ANY_AGENT = 'general-purpose';

/** What the files of one run share. */
export interface Shared {
  sessions: Sessions;
  /** A resumed or forked session repeats earlier lines, and a subagent's can be in its parent's file too. */
  seen: Set<number>;
  /** By a subagent's id. */
  agentTypes: Map<string, string>;
  /** Keeps what tools returned, which takes most of a transcript's size. */
  keepsResults: boolean;
  counts: { calls: number; prompts: number; repeats: number };
}

export class FileReader {
  readonly unread: Unread[] = [];
  /** Whether any line was one of Claude Code's. */
  isTranscript = false;
  isEmpty = true;
  #line = 0;
  readonly #waiting: Recorded[] = [];
  /** The calls among them, by id, and the other way round. */
  readonly #calls = new Map<string, Recorded>();
  readonly #ids = new Map<Recorded, string>();
  /** Claude's latest words, which are a reply unless a call follows. */
  #words?: Recorded;

  constructor(
    private readonly file: string,
    private readonly shared: Shared,
  ) {}

  add(text: Line): void {
    this.#line += 1;
    if (typeof text === 'string' && text.trim() === '') return;
    this.isEmpty = false;
    const line = typeof text === 'string' ? parseJson(text) : undefined;
    if (isObject(line)) this.#read(line);
    else this.#skip(typeof text === 'string' ? 'not-json' : text.fault);
  }

  /** The steps that no later line will change. */
  takeSettled(): Recorded[] {
    const open = this.#waiting.findIndex(({ past }) => past.outcome === 'unknown');
    const { length } = this.#waiting;
    return this.#take(Math.max(Math.min(open < 0 ? length : open, length - KEPT_BACK), length - MOST_WAITING, 0));
  }

  takeRest(): Recorded[] {
    this.#endTurn();
    return this.#take(this.#waiting.length);
  }

  #take(count: number): Recorded[] {
    const taken = this.#waiting.splice(0, count);
    for (const each of taken) {
      this.#calls.delete(this.#ids.get(each) ?? '');
      this.#ids.delete(each);
    }
    return taken;
  }

  #skip(reason: Unread['reason']): void {
    const known = this.unread.find((each) => each.reason === reason);
    if (known) known.lines += 1;
    else this.unread.push({ file: this.file, reason, line: this.#line, lines: 1 });
  }

  #read(line: JsonObject): void {
    const setting = this.shared.sessions.follow(line, this.file, this.file);
    const note = objectOf(line.attachment ?? line.data);
    this.isTranscript ||=
      typeof line.type === 'string' && ['sessionId', 'leafUuid', 'messageId'].some((key) => key in line);
    if (note.type === 'agent_progress') {
      const parent = this.#calls.get(String(line.parentToolUseID))?.step.input;
      const inner = { cwd: line.cwd, ...objectOf(note.message), isSidechain: true, agentId: note.agentId };
      this.#readMessage({ attributionAgent: parent?.subagent_type, ...inner }, setting);
    } else if (String(note.type).startsWith('hook_')) {
      const call = this.#calls.get(String(note.toolUseID ?? line.toolUseID));
      if (call) noteHook(call, note);
    } else {
      this.#readMessage(line, setting);
    }
  }

  #readMessage(line: JsonObject, setting: Setting): void {
    const { content } = objectOf(line.message);
    const hasContent = typeof content === 'string' || Array.isArray(content);
    this.isTranscript ||= hasContent;
    const results = blocksOf(content).filter(({ type }) => type === 'tool_result');
    if (!hasContent && (line.type === 'user' || line.type === 'assistant')) this.#skip('bad-message');
    else if (line.type === 'assistant') this.#readAssistant(line, content, setting);
    else if (results.length > 0) for (const block of results) this.#readResult(block, line);
    else this.#readPrompt(line, setting);
  }

  #readPrompt(line: JsonObject, setting: Setting): void {
    const sent = promptOf(line);
    if (!sent || this.#isRepeat(line, sent.prompt)) return;
    this.#endTurn();
    this.shared.counts.prompts += 1;
    this.#waiting.push(this.#recorded({ prompt: sent.prompt }, sent.past, line, setting));
  }

  #readAssistant(line: JsonObject, content: unknown, setting: Setting): void {
    const reply = textsOf(content).join('\n');
    if (reply && !line.isSidechain && !line.isApiErrorMessage && !this.#isRepeat(line, reply))
      this.#words = this.#recorded({ reply }, { outcome: 'proceeded' }, line, setting);
    for (const block of blocksOf(content)) if (block.type === 'tool_use') this.#readCall(block, line, setting);
  }

  #readCall({ id, name, input }: JsonObject, line: JsonObject, setting: Setting): void {
    const { counts, agentTypes } = this.shared;
    if (typeof name !== 'string' || !isObject(input) || pastLimit(input)) {
      this.#skip('bad-message');
      return;
    }
    if (!line.isSidechain) this.#words = undefined;
    const key = stringOf(id) ?? `line ${this.#line}`;
    // Scripted sessions use the same ids, so an id marks a repeat only within a session or at the same moment.
    const content = JSON.stringify(input);
    const isKnown = [line.timestamp, setting.session].map((timestamp) =>
      this.#isRepeat({ uuid: id, timestamp }, content),
    );
    if (isKnown.includes(true) || this.#calls.get(key)?.past.outcome === 'unknown') {
      counts.repeats += 1;
      return;
    }
    counts.calls += 1;
    const call = modernCall(name, input);
    const agent = line.isSidechain
      ? (stringOf(line.attributionAgent) ?? agentTypes.get(String(line.agentId)) ?? ANY_AGENT)
      : undefined;
    const recorded = this.#recorded({ ...call, ...(agent && { agent }) }, { outcome: 'unknown' }, line, setting);
    if (call.tool !== name) recorded.formerTool = name;
    this.#waiting.push(recorded);
    this.#calls.set(key, recorded);
    this.#ids.set(recorded, key);
  }

  #readResult(block: JsonObject, line: JsonObject): void {
    const call = this.#calls.get(String(block.tool_use_id));
    if (!call || !('tool' in call.step)) return;
    const { sessions, agentTypes, keepsResults } = this.shared;
    const { step, past } = call;
    noteResult(call, block, line);
    if (past.by === 'user') step.answer = 'deny';
    if (past.outcome !== 'proceeded') return;

    const { agentId } = objectOf(line.toolUseResult);
    const { skill, subagent_type: type } = step.input ?? {};
    if (typeof agentId === 'string' && typeof type === 'string') agentTypes.set(agentId, type);
    if (past.text !== undefined)
      step.error = keepsResults ? textsOf(block.content).join('\n') : past.text.split('\n')[0];
    else if (step.tool === 'Skill' && typeof skill === 'string') sessions.loadSkill(call.session, skill);
    const response = keepsResults && !call.formerTool && past.text === undefined ? line.toolUseResult : undefined;
    if (response && !pastLimit(response)) step.response = response;
  }

  #isRepeat({ uuid, timestamp }: JsonObject, content: string): boolean {
    if (typeof uuid !== 'string') return false;
    const { seen } = this.shared;
    return seen.size === seen.add(fingerprint(`${uuid} ${stringOf(timestamp)} ${content}`)).size;
  }

  #endTurn(): void {
    if (this.#words) this.#waiting.push(this.#words);
    this.#words = undefined;
  }

  #recorded(step: Recorded['step'], past: Past, line: JsonObject, setting: Setting): Recorded {
    const cwd = stringOf(line.cwd);
    const placed = cwd && cwd !== setting.folders.project ? { ...step, cwd } : step;
    const time = stringOf(line.timestamp);
    return { ...setting, step: placed, past, fired: [], file: this.file, line: this.#line, time };
  }
}
