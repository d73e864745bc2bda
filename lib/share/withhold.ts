// Decides what may leave a project on disk, for links, trace files, reports and the playground alike.
import { type WrittenValue, writtenValues } from './written-values';

export const LEFT_OUT = '(left out)';

const SECRET_FILE =
  /(^|\/)(\.env[^/]*|[^/]*\.(env|pem|key|p12|pfx|keystore)|id_(rsa|dsa|ecdsa|ed25519)|\.(npmrc|netrc|pypirc|git-credentials)|\.?(secrets?|credentials?|tokens?)(\.(json|ya?ml|toml|txt|ini|sh))?)$/i;
const PERSONAL_FILE = /(^|\/)\.claude\/[^/]*\.local\.\w+$/;
/** What hooks write beside themselves, which may quote whole sessions. */
const RECORD = /\.(log|jsonl|ndjson|db|sqlite3?)$|(^|\/)(logs?|\.?cache|state)\//;
/** Every value below one of these keys is withheld, whatever it is called. */
const SECRET_SECTIONS = ['env', 'headers', 'pluginConfigs'];
const SECTION_IN_YAML = /^\s+(env|headers):/m;
/** A reference such as `Bearer $TOKEN` gives nothing away. */
const HARMLESS_VALUE = /^(((Bearer|Basic|token) )?\$\{?\w+\}?|application\/json)?$/i;
/** A URL's user and password, and its query. */
const SECRET_PARTS_OF_URL = /(?<=^\w+:\/\/)[^/\s]+(?=@)|(?<=\?)[^#]+/g;

export interface Withheld {
  /** What may leave. Every line keeps its number. Undefined where nothing of the file may. */
  text?: string;
  /** A sentence for each thing that stays. */
  notes: string[];
  /** The values that stay, so that they can be kept out of what hooks print too. */
  secrets: string[];
}

export const isSecretFile = (name: string): boolean => SECRET_FILE.test(name);
export const isPersonalFile = (name: string): boolean => PERSONAL_FILE.test(name);
export const isRecord = (name: string): boolean => RECORD.test(name);
export const isHarmless = (value: string): boolean => HARMLESS_VALUE.test(value);
export const secretPartsOf = (url: string): string[] => url.match(SECRET_PARTS_OF_URL) ?? [];

/** What a value becomes, unless it may leave as it is. */
function cover({ path, value }: WrittenValue): { shown: string; secrets: string[]; what: string } | undefined {
  const isInSection = path.slice(0, -1).some((key) => SECRET_SECTIONS.includes(key));
  if (isInSection && !isHarmless(value))
    return { shown: LEFT_OUT, secrets: [value], what: `The value of ${path.at(-1)}` };
  const secrets = path.at(-1) === 'url' ? secretPartsOf(value) : [];
  if (secrets.length === 0) return undefined;
  return { shown: value.replace(SECRET_PARTS_OF_URL, 'left-out'), secrets, what: 'The password or query of a URL' };
}

function withoutValues(name: string, text: string): Withheld {
  const values = writtenValues(name, text);
  const covered = (values ?? []).flatMap((value) => {
    const how = cover(value);
    return how ? { ...value, ...how } : [];
  });
  const secrets = covered.flatMap((value) => value.secrets);
  const mayHideSome = values ? covered.some(({ start }) => start < 0) : SECTION_IN_YAML.test(text);
  if (mayHideSome) return { notes: [`${name} is left out: its secrets cannot be taken out of it.`], secrets };
  let kept = '';
  let done = 0;
  for (const { start, end, shown } of covered.sort((a, b) => a.start - b.start)) {
    kept += text.slice(done, start) + JSON.stringify(shown);
    done = end;
  }
  const notes = covered.map(({ what }) => `${what} in ${name} is left out: it may be a secret.`);
  return { text: kept + text.slice(done), notes: [...new Set(notes)], secrets };
}

/** The whole text, and the value on each line, as in `A=b` or `a: "b",`. */
function allValuesOf(text: string): string[] {
  const lines = text.split(/\r?\n/).filter((line) => !/^\s*#/.test(line));
  const values = lines.map((line) => line.replace(/^\s*(export )?["']?[\w./-]+["']?\s*[=:]\s*(?=[^=\s])/, '').trim());
  return [text, ...values.map((value) => /^(["'])(.*)\1/.exec(value)?.[2] ?? value.replace(/\s+#.*/, ''))];
}

/** `name` is the file's path in its project. `personal` lets the user's own settings by, less their values. */
export function withhold(name: string, text: string, { personal = false } = {}): Withheld {
  if (isSecretFile(name)) return { notes: [`${name} is left out: it may hold secrets.`], secrets: allValuesOf(text) };
  const withheld = withoutValues(name, text);
  if (personal || !isPersonalFile(name)) return withheld;
  return { notes: [`${name} is left out: it is personal.`], secrets: [text, ...withheld.secrets] };
}
