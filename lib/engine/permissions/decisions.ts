import type { PermissionRule } from '../../config/types';
import type { PermissionDecision } from './types';

export function byRule(rule: PermissionRule, extra: Partial<PermissionDecision> = {}): PermissionDecision {
  const reason = `the ${rule.behavior} rule \`${rule.text}\` matches`;
  return { behavior: rule.behavior, by: 'rule', reason, rule, ...extra };
}

export function allowedBy(by: PermissionDecision['by'], reason: string): PermissionDecision {
  return { behavior: 'allow', by, reason };
}

/** The question that comes when nothing has allowed a call. */
export function asks(reason: string): PermissionDecision {
  return { behavior: 'ask', by: 'mode', reason };
}
