import { setTimeout as sleep } from 'node:timers/promises';
import { successStatus, type Operation } from '@parapet/api-contract/operations';
import { mergePatch } from '../data/scenarios/merge';
import type { Ruling } from '../world/rules';
import type { WorldExchange } from './exchange';
import { fixedAnswer } from './rule-answer';

/** Answers a call as a rule says. `handle` gives the real answer. */
export async function followRule(
  rule: Ruling,
  operation: Operation,
  exchange: WorldExchange,
  handle: () => unknown,
) {
  const success = successStatus(operation);
  const finish = (status: number, body: unknown) =>
    rule.offContract ? exchange.send(status, body) : exchange.answer(operation, status, body);

  if (rule.delayMs) {
    exchange.hold();
    await sleep(rule.delayMs, undefined, { ref: false });
  }
  exchange.ruleHeaders = rule.headers;
  if (rule.fault === 'malformed') {
    return exchange.sendText(success === 204 ? 502 : success, '{"data": [{"id": ');
  }
  if (rule.fault) return exchange.breakConnection(rule.fault);
  const fixed = fixedAnswer(operation, rule);
  if (fixed) return finish(fixed.status, fixed.body);
  const body = await handle();
  finish(success, rule.patch ? mergePatch(body, rule.patch) : body);
}
