import type { Rule } from '@parapet/detection/rule';
import { parseRules } from '@parapet/detection/sigma/parse';

/** A rule that someone wrote or changed in the console, as a platform keeps it. */
export interface OwnText {
  id: string;
  /** One YAML document, as it was typed. */
  text: string;
  editedBy: string;
  editedAt: number;
  /** The version of the file's text that it stood in for when it was last saved. */
  basis?: string;
}

/** A later release may refuse what an earlier one saved, so it has one or the other. */
export type OwnRule = OwnText & { rule?: Rule; refusal?: string };

/** It keeps its id whatever becomes of its text, since alerts and exceptions name it by that. */
export function readOwn(own: OwnText): OwnRule {
  const { rules, refused } = parseRules(own.text, '');
  const [rule] = rules;
  return rule ? { ...own, rule: { ...rule, id: own.id } } : { ...own, refusal: refused[0]?.reason };
}
