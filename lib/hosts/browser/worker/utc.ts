// A browser's dates follow the visitor's zone and language, and no setting changes that. The CLI's `now` runs in UTC.
const PARTS = ['FullYear', 'Month', 'Date', 'Day', 'Hours', 'Minutes', 'Seconds', 'Milliseconds'];
const LOCALE = 'en-US';
const ISO_DATE = /^[+-]?\d{4,6}(-\d\d){0,2}$/;
const ISO_LOCAL_TIME = /^[+-]?\d{4,6}-\d\d-\d\dT[\d:.]+$/;
const NAMES_ZONE = /\dZ$|\b(Z|UTC?|GMT|[ECMP][SD]T)\b|:\d\d(\.\d+)?\s*[+-]\d\d/i;

function withZone(text: string): string {
  if (ISO_DATE.test(text) || NAMES_ZONE.test(text)) return text;
  return ISO_LOCAL_TIME.test(text) ? `${text}Z` : `${text} UTC`;
}

function inUtc([locale = LOCALE, options]: unknown[]): unknown[] {
  return [locale, { ...Object(options), timeZone: Object(options).timeZone ?? 'UTC' }];
}

function wording(date: Date): { day: string; time: string } | undefined {
  const [weekday, day, month, year, time] = date.toUTCString().split(/,? /);
  if (!time) return undefined;
  return { day: `${weekday} ${month} ${day} ${year}`, time: `${time} GMT+0000 (Coordinated Universal Time)` };
}

function readInUtc(): void {
  const { prototype } = Date;
  const replace = (name: string, value: unknown) => Object.defineProperty(prototype, name, { value });
  for (const part of PARTS) {
    replace(`get${part}`, Reflect.get(prototype, `getUTC${part}`));
    if (part !== 'Day') replace(`set${part}`, Reflect.get(prototype, `setUTC${part}`));
  }
  replace('getTimezoneOffset', function (this: Date) {
    return Number.isNaN(this.getTime()) ? Number.NaN : 0;
  });
  const texts = { toString: ['day', 'time'], toDateString: ['day'], toTimeString: ['time'] } as const;
  for (const [name, pieces] of Object.entries(texts)) {
    replace(name, function (this: Date) {
      const words = wording(this);
      return words ? pieces.map((piece) => words[piece]).join(' ') : 'Invalid Date';
    });
  }
  for (const name of ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString']) {
    const format = Reflect.get(prototype, name);
    replace(name, function (this: Date, ...args: unknown[]) {
      return format.apply(this, inUtc(args));
    });
  }
  Intl.DateTimeFormat = new Proxy(Intl.DateTimeFormat, {
    construct: (target, args, newTarget) => Reflect.construct(target, inUtc(args), newTarget),
    apply: (target, _, args) => Reflect.construct(target, inUtc(args)),
  });
}

function makeInUtc(): void {
  const { parse, UTC } = Date;
  Date.parse = (text) => parse(withZone(String(text)));
  function moment(args: unknown[]): unknown[] {
    if (args.length > 1) return [Reflect.apply(UTC, undefined, args)];
    return typeof args[0] === 'string' ? [parse(withZone(args[0]))] : args;
  }
  globalThis.Date = new Proxy(Date, {
    construct: (target, args, newTarget) => Reflect.construct(target, moment(args), newTarget),
  });
}

/** Makes local time UTC, in American English, for every date in this worker. Call it before the clock is installed. */
export function keepDatesInUtc(): void {
  readInUtc();
  makeInUtc();
}
