import type { Schemas } from '@parapet/api-contract';
import type { Rule } from '@parapet/detection/rule';
import { emptyTally } from '@parapet/detection/trial/tally';
import { addPart, type TrialPart } from '@parapet/detection/trial/trial';
import { refuse } from '@parapet/platform-server/causes';
import { describeTrial } from '@parapet/platform-server/rules/answers';
import type { Draft } from '@parapet/platform-server/rules/draft';
import { eventLines } from '../events/event-lines';
import { countStored, storedBatches } from '../events/stored-batches';
import { readEvents, type EventKey } from '../events/stored-event';
import { whileHunting } from '../hunt/scope';
import type { Platform } from '../platform';
import { packRules } from '../scan/packed-rules';
import { defaultWorkers, startWorkers } from '../scan/pool';
import type { Sql } from '../workspace/sql';
import { seenKinds } from './rule-coverage';

/** A correlation is judged in memory, once all of its rules' matches are there. */
const MOST_FED = 250_000;
/** Starting a worker takes about as long as trying this many events. */
const EVENTS_A_WORKER = 20_000;

async function tryOnStored(sql: Sql, rules: Rule[], signal: AbortSignal) {
  const size = Math.min(
    defaultWorkers(),
    1 + Math.floor((await countStored(sql)) / EVENTS_A_WORKER),
  );
  const workers = startWorkers('trial', packRules(rules), size);
  // Ending the threads also stops a batch that is under way.
  const stop = () => void workers.destroy();
  signal.addEventListener('abort', stop);
  const whole: TrialPart<EventKey> = { tally: emptyTally(), fed: [] };
  const running: Promise<TrialPart<EventKey>>[] = [];
  async function addDownTo(length: number) {
    for (const part of running.splice(0, Math.max(0, running.length - length)))
      addPart(whole, await part);
    if (whole.fed.length <= MOST_FED) return;
    const message = `The correlation's rules match more than ${MOST_FED.toLocaleString('en')} events, which is too many for a trial. Narrow them, or save it.`;
    throw refuse(message, { reason: 'trialTooLarge' });
  }
  try {
    for await (const rows of storedBatches(sql)) {
      signal.throwIfAborted();
      const part = workers.run(rows) as Promise<TrialPart<EventKey>>;
      part.catch(() => undefined);
      running.push(part);
      await addDownTo(size);
    }
    await addDownTo(0);
    return whole;
  } catch (error) {
    signal.throwIfAborted();
    throw error;
  } finally {
    signal.removeEventListener('abort', stop);
    await workers.destroy();
  }
}

export async function tryRule(
  { workspace, imports }: Platform,
  draft: Draft,
  signal: AbortSignal,
): Promise<Schemas['RuleTrial']> {
  // Asked before: an import that ends during the trial has added events that it did not see.
  const importing = imports.progress?.stage === 'reading' || undefined;
  const { answer, newest, nearest } = await whileHunting(workspace, signal, async (sql) => {
    const whole = await tryOnStored(sql, draft.book.withParts(draft.rule), signal);
    return describeTrial(draft, await seenKinds(sql), whole);
  });
  const linesOf = async (keys: EventKey[], rule?: Rule) =>
    eventLines(workspace, await readEvents(workspace.db, keys), rule);
  return {
    ...answer,
    searched: { ...answer.searched, importing },
    items: await linesOf(newest, draft.rule),
    nearest: await linesOf(nearest),
  };
}
