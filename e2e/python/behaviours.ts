// What Python callbacks must do in both hosts, beyond what recordings can show: times, lines, logs and refusals.
import type { Job } from '@/lib/engine/job';
import { type CaseTrace, type LogLine, startedRuns } from '@/lib/engine/trace';

const IMPORTS = 'import asyncio, datetime, json, logging, sys, time, urllib.request; from claude_agent_sdk import *\n';
const BASH = { tool: 'Bash', input: { command: 'touch a' } };
const POLICY = 'https://policy.example/check';
const mocks = { http: [{ url: POLICY, body: { ok: true }, delayMs: 2000 }] };

type Rest = Partial<Job> & { files?: Record<string, string> };

/** `source` starts on line 2. */
export function pythonJob(source: string, { files = {}, ...rest }: Rest = {}): Job {
  return {
    project: { files: { 'agent.py': IMPORTS + source, ...files } },
    callbacks: 'agent.py',
    steps: [BASH],
    ...rest,
  };
}

/** One callback for each body. The first body starts on line 3. */
export function hooksJob(bodies: string[], rest: Rest = {}): Job {
  const functions = bodies.map(
    (body, at) => `async def hook${at}(data, id, context):\n${`${body}\nreturn {}`.replace(/^/gm, '    ')}\n`,
  );
  const names = bodies.map((_, at) => `hook${at}`);
  return pythonJob(`${functions.join('')}hooks = {"PreToolUse": [HookMatcher(hooks=[${names}])]}`, rest);
}

export function summary(trace: CaseTrace) {
  const runs = trace.steps.flatMap(startedRuns);
  const line = ({ text, location }: LogLine) => `${location?.line}: ${text}`;
  return {
    error: trace.error && `${trace.error.kind} at ${trace.error.location?.line}: ${trace.error.message}`,
    outcome: trace.steps.at(-1)?.outcome,
    assumed: trace.steps[0]?.assumed?.join(' '),
    ends: runs.map(({ endMs }) => endMs),
    top: trace.logs.map(line),
    logs: runs.map(({ logs }) => logs.map(line)),
    threw: runs.flatMap(({ reply }) => (reply.kind === 'threw' ? reply.error : [])),
    waits: runs.flatMap(({ activities }) =>
      activities.map(({ label, endMs, ending = '' }) => `${label} ${endMs} ${ending}`.trim()),
    ),
    requests: runs.flatMap(({ activities }) => activities.flatMap(({ request }) => request ?? [])),
    files: trace.steps.at(-1)?.files,
  };
}

const PROGRAM = `async def hook(data, id, context):
    print("called")
    return {}
async def main():
    async with ClaudeSDKClient(ClaudeAgentOptions(hooks={"PreToolUse": [HookMatcher(hooks=[hook])]})) as client:
        await client.query(input())
        async for message in client.receive_response():
            pass
    print("cleaned up")
`;

/** The job, and part of its summary. A regular expression stands for a text that matches. */
export const BEHAVIOURS = {
  'a timeout of 600 s cancels the callback': [
    hooksJob(['try:\n    await asyncio.sleep(1000)\nfinally:\n    print("over")']),
    { outcome: 'blocked', ends: [600_000], logs: [['6: over']], waits: ['asyncio.sleep 1000 s 600000 cancelled'] },
  ],
  'prints go to their hook and line': [
    hooksJob(['await asyncio.sleep(2)\nprint("a", 1)', 'logging.warning("b")\nawait asyncio.sleep(1)']),
    { ends: [2000, 1000], logs: [['4: a 1'], ['7: WARNING:root:b']] },
  ],
  'time.sleep holds up the others': [hooksJob(['time.sleep(3)', 'await asyncio.sleep(1)']), { ends: [3000, 4000] }],
  'a thread does not': [
    hooksJob(['await asyncio.to_thread(time.sleep, 3)', 'await asyncio.sleep(1)']),
    { ends: [3000, 1000] },
  ],
  'the clocks follow virtual time and `now`': [
    hooksJob(
      [
        'start = time.monotonic()\nawait asyncio.sleep(90)\nprint(round(time.monotonic() - start), datetime.datetime.now(datetime.timezone.utc).strftime("%F %H:%M"))',
      ],
      { now: '2031-02-03T04:05:06Z' },
    ),
    { logs: [['5: 90 2031-02-03 04:06']] },
  ],
  'a busy wait ends': [hooksJob(['end = time.time() + 1\nwhile time.time() < end: pass']), { outcome: 'proceeded' }],
  'a traceback names the line in each file': [
    hooksJob(['import rules\nrules.check(data)'], {
      files: { 'rules.py': 'def check(data):\n    return data["absent"]\n' },
    }),
    {
      threw: [
        {
          message: "KeyError: 'absent'",
          location: { file: 'rules.py', line: 2 },
          stack: 'at check (rules.py:2)\nat hook0 (agent.py:4)',
        },
      ],
    },
  ],
  'a mock answers urllib, which blocks': [
    hooksJob([`print(json.load(urllib.request.urlopen("${POLICY}?a=1", b"sent")))`, 'pass'], { mocks }),
    { ends: [2000, 2000], logs: [["3: {'ok': True}"], []], requests: [{ method: 'POST', body: 'sent' }] },
  ],
  'urllib keeps to its timeout': [
    hooksJob([`urllib.request.urlopen("${POLICY}", timeout=0.5)`], { mocks }),
    { ends: [500], threw: [{ message: 'TimeoutError: timed out' }] },
  ],
  'an error status raises, and so does a URL with no mock': [
    hooksJob([`urllib.request.urlopen("${POLICY}")`, 'urllib.request.urlopen("https://other.example")'], {
      mocks: { http: [{ url: POLICY, status: 503 }] },
    }),
    { threw: [{ message: 'HTTPError: HTTP Error 503: Service Unavailable' }, { message: /^URLError.*refused/ }] },
  ],
  'it sees what tools write, and its own files are read back': [
    hooksJob(['import os\nwith open("log", "a") as log: print(os.path.exists("a.txt"), file=log)'], {
      steps: [{ tool: 'Write', input: { file_path: 'a.txt', content: 'x' } }, BASH],
      readBack: ['log'],
    }),
    { files: { log: 'False\nTrue\n' } },
  ],
  'a program waits at its loop': [
    pythonJob(`${PROGRAM}time.sleep(5)\nprint("starting")\nasyncio.run(main())\nprint("ended")`),
    { top: ['12: starting'], logs: [['3: called']], ends: [0], assumed: undefined },
  ],
  'a program with a loop of its own, and anyio': [
    pythonJob(`${PROGRAM}import anyio\nasyncio.get_event_loop().run_until_complete(anyio.sleep(1))\nanyio.run(main)`),
    { logs: [['3: called']] },
  ],
  'a main block that fails leaves the variables': [
    pythonJob('hooks = {}\nif __name__ == "__main__":\n    sys.argv[1]'),
    { outcome: 'proceeded', assumed: /stops before it connects \(IndexError/ },
  ],
  'a file with a BOM and CRLF': [
    { ...pythonJob(''), project: { files: { 'agent.py': '\uFEFFprint("é")\r\nhooks = {}\r\n' } } },
    { top: ['1: é'], error: undefined },
  ],
  'a syntax error': [pythonJob('\ndef broken(:\n'), { error: /^load at 3: SyntaxError/ }],
  'an error at the top': [pythonJob('hooks = {}\n1 / 0'), { error: /^load at 3: ZeroDivisionError/ }],
  'an option that the SDK lacks': [
    pythonJob('options = ClaudeAgentOptions(allowedTools=[])'),
    { error: /^load at 2: TypeError.*allowedTools/ },
  ],
  'a matcher that cannot be sent': [
    pythonJob('import re\nhooks = {"PreToolUse": [HookMatcher(re.compile("Bash"))]}'),
    { error: /^load at 3: TypeError.*Pattern/ },
  ],
  'input in can_use_tool': [
    pythonJob('async def can_use_tool(*args):\n    input()', { steps: [{ ...BASH, answer: 'deny' }] }),
    { outcome: 'blocked', assumed: /never answers/ },
  ],
  'state is fresh: one': [hooksJob(['print(hasattr(json, "mark")); json.mark = 1']), { logs: [['3: False']] }],
  'state is fresh: two': [hooksJob(['print(hasattr(json, "mark")); json.mark = 2']), { logs: [['3: False']] }],
};

/** After these the browser starts Python again, which takes seconds. */
export const ENDINGS = {
  'sys.exit in a callback': [hooksJob(['sys.exit(2)']), { error: /^crash at 3: .*SystemExit: 2.*ends the program/ }],
  'input in a hook': [hooksJob(['input()']), { error: /^load at 3: .*`input\(\)`/ }],
  'a flood of prints': [hooksJob(['while True: print("x")']), { error: /^runaway at 3: .*5000 lines/ }],
  'an answer with NaN': [hooksJob(['return {"x": float("nan")}']), { error: /^crash at 2: .*NaN/ }],
};

export function withMatchers(value: unknown, expect: { stringMatching(pattern: RegExp): unknown }): unknown {
  if (value instanceof RegExp) return expect.stringMatching(value);
  if (Array.isArray(value)) return value.map((each) => withMatchers(each, expect));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, withMatchers(each, expect)]));
}
