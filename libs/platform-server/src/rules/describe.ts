import type { Schemas } from '@parapet/api-contract';
import type { Rule } from '@parapet/detection/rule';

export function describeRule(rule: Rule): Schemas['DetectionRule'] {
  const { id, title, level, author, description, status, falsePositives, references, path } = rule;
  return { id, title, level, author, description, status, falsePositives, references, path };
}

export const refOf = ({ id, title }: Rule): Schemas['RuleRef'] => ({ id, title });
