import type { Schemas } from '@parapet/api-contract';
import { judge } from '@parapet/detection/conditions/judge';
import type { Correlation, Operator } from '@parapet/detection/correlation/correlation';
import { logSourceName } from '@parapet/detection/coverage';
import type { DetectionEvent } from '@parapet/detection/event';
import type { Rule } from '@parapet/detection/rule';
import { parseRules } from '@parapet/detection/sigma/parse';
import { refuse } from '../causes';
import { describeRule } from './describe';
import { requireDraft } from './draft';
import type { Entry, RuleBook } from './rule-book';

const SIGNS: Record<Operator, string> = { gt: '>', gte: '≥', lt: '<', lte: '≤', eq: '=', neq: '≠' };

export interface Asking {
  book: RuleBook;
  /** The event as this rule reads it. */
  eventFor(rule: Rule): DetectionEvent;
  fileText(entry: Entry): Promise<string | undefined> | string | undefined;
  /** The rule behind the question's alert, or one that the book does not hold, such as a sensor's. */
  other?: Rule;
}

function describeCorrelation({ type, groupBy, timespanMs, condition, fields }: Correlation) {
  const bounds = Object.entries(condition).map(
    ([name, bound]) => `${SIGNS[name as Operator]} ${bound}`,
  );
  return {
    type,
    groupBy,
    timespanMs,
    condition: `${fields.join(', ')} ${bounds.join(', ')}`.trim(),
  };
}

function asked({ book, other }: Asking, { text, ruleId }: Schemas['RuleQuestion']) {
  if (text !== undefined) return requireDraft(book, text, ruleId);
  if (other) return { book, rule: other };
  if (ruleId === undefined) {
    throw refuse('Give a ruleId, an alertId or a text.', { reason: 'required', field: 'ruleId' });
  }
  const { rule, refusal } = book.get(ruleId);
  if (!rule || refusal) throw refuse(`It was refused. ${refusal}`, { reason: 'badRule' });
  return { book, rule };
}

export async function explainRule(asking: Asking, question: Schemas['RuleQuestion']) {
  const { book, rule } = asked(asking, question);

  /** The text names the selections, but only while it still says what the rule does. */
  async function textOf({ id, filter }: Rule) {
    const entry = book.entries.get(id);
    const text = entry && (entry.own?.text ?? (await asking.fileText(entry)));
    const [written] = text ? parseRules(text, '').rules : [];
    return JSON.stringify(written?.filter) === JSON.stringify(filter) ? text : undefined;
  }

  const judgements = book
    .withParts(rule)
    .filter(({ correlation }) => !correlation)
    .map(async (part) => ({
      rule: describeRule(part),
      isListed: asking.book.entries.has(part.id),
      logSource: logSourceName(part.logSource),
      ...judge(part, await textOf(part), asking.eventFor(part)),
    }));
  return {
    rule: describeRule(rule),
    correlation: rule.correlation && describeCorrelation(rule.correlation),
    judgements: await Promise.all(judgements),
  } satisfies Schemas['RuleExplanation'];
}
