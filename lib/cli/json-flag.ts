import { isObject, type JsonObject } from '../protocol/json';
import { pastLimit } from '../scenario/limits';
import { UsageError } from './errors';

export function parseObject(text: string, name: string): JsonObject {
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new UsageError(`${name} is not valid JSON: ${(error as Error).message}.`);
  }
  const limit = pastLimit(value);
  if (limit) throw new UsageError(`${name} ${limit}.`);
  if (!isObject(value)) throw new UsageError(`${name} must be a JSON object, such as {"key": "value"}.`);
  return value;
}
