import { successStatus, type Operation } from '@parapet/api-contract/operations';
import { noteFreed } from '../data/heap';
import { mergePatch } from '../data/scenarios/merge';
import type { Ruling } from '../world/rules';
import type { WorldExchange } from './exchange';
import { fixedAnswer } from './rule-answer';

/** Longer bodies would soon fill the memory, if they waited for callers that have left. */
const SMALL_BODY_CHARS = 64_000;

/** A small write outlives its caller, and lands late as on a slow platform. Others stop waiting. */
function delay(ms: number, { safe }: Operation, exchange: WorldExchange) {
  const { body } = exchange.request;
  const isLarge = typeof body === 'string' && body.length > SMALL_BODY_CHARS;
  exchange.hold();
  return new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, ms).unref();
    if (!safe && !isLarge) return;
    exchange.onEnd(() => {
      clearTimeout(timer);
      if (isLarge) noteFreed();
      resolve();
    });
  });
}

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

  if (rule.delayMs) await delay(rule.delayMs, operation, exchange);
  exchange.ruleHeaders = rule.headers;
  if (rule.fault === 'malformed') {
    return exchange.sendText(success === 204 ? 502 : success, '{"data": [{"id": ');
  }
  if (rule.fault === 'lost') {
    await handle();
    return exchange.breakConnection('drop');
  }
  if (rule.fault) return exchange.breakConnection(rule.fault);
  const fixed = fixedAnswer(operation, rule);
  if (fixed) return finish(fixed.status, fixed.body);
  const body = await handle();
  finish(success, rule.patch ? mergePatch(body, rule.patch) : body);
}
