import { visit } from 'jsonc-parser';

export const LEFT_OUT = '(left out)';

const SECRET_FILE =
  /(^|\/)(\.env[^/]*|[^/]*\.(env|pem|key|p12|pfx|keystore)|id_(rsa|dsa|ecdsa|ed25519)|\.(npmrc|netrc|pypirc)|\.?(secrets?|credentials?|tokens?)(\.(json|ya?ml|toml|txt|ini|sh))?)$/i;
const SECRET_NAME = /key|token|secret|passw|credential|auth|cookie|webhook|dsn/i;
const PASSWORD_IN_URL = /:\/\/[^/\s:]*:[^/\s@]+@/;

export function isSecretFile(path: string): boolean {
  return SECRET_FILE.test(path);
}

/** A reference such as `Bearer $TOKEN` gives nothing away. */
export function isSecretValue(name: string, value: string): boolean {
  return PASSWORD_IN_URL.test(value) || (SECRET_NAME.test(name) && value !== '' && !/^(\w+ )?\$\{?\w+\}?$/.test(value));
}

/** Blanks what looks like a secret under `env` and `headers` in JSON settings. Every line keeps its number. */
export function withoutSecrets(text: string): { text: string; names: string[] } {
  const names: string[] = [];
  let kept = '';
  let done = 0;
  visit(text, {
    onLiteralValue(value, offset, length, _line, _column, pathOf) {
      const [section, name] = pathOf().slice(-2).map(String);
      if ((section !== 'env' && section !== 'headers') || !name || !isSecretValue(name, String(value))) return;
      names.push(name);
      kept += text.slice(done, offset) + JSON.stringify(LEFT_OUT);
      done = offset + length;
    },
  });
  return { text: kept + text.slice(done), names };
}
