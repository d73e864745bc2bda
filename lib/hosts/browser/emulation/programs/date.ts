import { readFlags } from '../flags';
import { refuse } from '../interruptions';
import type { Program } from '../process';

const SHORTHANDS: Record<string, string> = { F: '%Y-%m-%d', T: '%H:%M:%S', R: '%H:%M', D: '%m/%d/%y' };
const ISO_FORMATS: Record<string, string> = { '': '%F', date: '%F', minutes: '%FT%R%:z', seconds: '%FT%T%:z' };
const DEFAULT_FORMAT = '%a %b %e %T %Z %Y';

function fields(time: Date): Record<string, string | number | undefined> {
  const [Y = '', m, d = '', H, M, S, ms] = time.toISOString().split(/\D/);
  const named = (options: Intl.DateTimeFormatOptions) => time.toLocaleString('en-US', { ...options, timeZone: 'UTC' });
  return {
    ...{ Y, m, d, H, M, S, y: Y.slice(2), e: d.replace(/^0/, ' ') },
    ...{ s: Math.floor(time.getTime() / 1000), N: `${ms}000000`, '3N': ms, '6N': `${ms}000` },
    ...{ a: named({ weekday: 'short' }), A: named({ weekday: 'long' }), u: time.getUTCDay() || 7, w: time.getUTCDay() },
    ...{ b: named({ month: 'short' }), B: named({ month: 'long' }) },
    ...{ Z: 'UTC', z: '+0000', ':z': '+00:00', n: '\n', t: '\t', '%': '%' },
  };
}

function formatTime(format: string, time: Date): string {
  const values = fields(time);
  return format.replace(/%([:\d]?.)/g, (conversion, name: string) =>
    SHORTHANDS[name] ? formatTime(SHORTHANDS[name], time) : String(values[name] ?? refuse(`\`date +${conversion}\``)),
  );
}

function readTime(given: string | undefined): Date {
  if (given === undefined) return new Date();
  const isExact = /^\d{4}-\d\d-\d\d(T[\d:.]+Z)?$/.test(given);
  const time = new Date(isExact ? given : Number(/^@(\d+)$/.exec(given)?.[1]) * 1000);
  return Number.isNaN(time.getTime()) ? refuse(`\`date -d '${given}'\``) : time;
}

/** The virtual clock's time, in UTC. */
export const date: Program = ({ args, env, stdout }) => {
  const iso = args.map((word) => /^(?:-I|--iso-8601=?)(.*)$/.exec(word)?.[1]);
  const words = args.map((word, at) =>
    iso[at] === undefined ? word : `+${ISO_FORMATS[iso[at]] ?? refuse(`\`date ${word}\``)}`,
  );
  const { flags, operands } = readFlags('date', words, 'ud:', { mixed: true, long: { utc: 'u', date: 'd' } });
  const [format = `+${DEFAULT_FORMAT}`] = operands;
  if (!format.startsWith('+') || operands.length > 1) refuse(`\`date ${args.join(' ')}\``);
  if (!flags.has('u') && !/^(UTC0?)?$/.test(env.TZ ?? '')) refuse(`the time zone \`${env.TZ}\``);
  stdout.write(`${formatTime(format.slice(1), readTime(flags.get('d')))}\n`);
  return 0;
};
