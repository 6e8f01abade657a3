import { hash } from 'node:crypto';
import type { Operation } from '@parapet/api-contract/operations';
import type { RequestParts } from '@parapet/api-contract/validators';
import { HttpError } from '@parapet/platform-server/errors';
import type { Entry } from 'har-format';
import { MORE_HEAP } from '../heap';
import { fits } from './condition';
import { isRecord } from './merge';
import { answerOf, TooLargeError, without, type Answer } from './recorded-answer';
import type { Rule } from './rule';

/** An entry stays as its bytes, off the heap, until its turn comes. */
export type RecordedAnswer = Buffer | 'drop' | 'hang';

export interface RecordedCall {
  operation: Operation;
  when: Rule['when'];
  /** Of the condition, as text. */
  length: number;
  answers: RecordedAnswer[];
}

/** How many answers one world has had to each call. */
export type Progress = Map<RecordedCall, number>;

// A period such as "last 24 hours" never asks for the same instants twice.
const PERIOD_FIELDS = ['from', 'to'];

function identify({ path, query, headers, body }: RequestParts) {
  const customer = headers['x-target-customer'];
  const when = {
    path,
    query: without(PERIOD_FIELDS, query),
    ...(Boolean(customer) && { headers: { 'x-target-customer': customer } }),
    ...(isRecord(body) && { body: without(PERIOD_FIELDS, body) }),
  };
  const text = JSON.stringify(when);
  return { when, length: text.length, key: hash('sha256', text, 'base64') };
}

/** A condition also matches any call that says more, so the longest wins. */
function longestMatch(calls: Iterable<RecordedCall>, request: RequestParts) {
  let best: RecordedCall | undefined;
  for (const call of calls) {
    const isLonger = call.answers.length > 0 && call.length > (best?.length ?? 0);
    if (isLonger && fits(call.when, request)) best = call;
  }
  return best;
}

export function readAnswer(operation: Operation, answer: RecordedAnswer): Answer {
  if (typeof answer === 'string') return { fault: answer };
  try {
    return answerOf(operation, (JSON.parse(answer.toString()) as Entry).response);
  } catch (error) {
    if (!(error instanceof TooLargeError)) throw error;
    throw new HttpError(503, 503, `The recorded answer is too large to replay: ${MORE_HEAP}.`);
  }
}

/** Gives each recorded call its recorded answers in order, and then the last for good. */
export class Replay {
  readonly #calls = new Map<Operation, Map<string, RecordedCall>>();
  answers = 0;

  constructor(
    readonly file: string,
    /** Tells one version of the file from the next. */
    readonly sha256: string,
  ) {}

  /** The same object for calls that are the same. */
  callOf(operation: Operation, request: RequestParts) {
    const { key, ...condition } = identify(request);
    const calls = this.#calls.get(operation) ?? new Map<string, RecordedCall>();
    const call = calls.get(key) ?? { operation, ...condition, answers: [] };
    this.#calls.set(operation, calls.set(key, call));
    return call;
  }

  add(call: RecordedCall, answer: RecordedAnswer) {
    call.answers.push(answer);
    this.answers++;
  }

  calls() {
    return [...this.#calls.values()].flatMap((calls) => [...calls.values()]);
  }

  /** The next answer, if the recording has one for this call. */
  next(operation: Operation, request: RequestParts, progress: Progress) {
    const calls = this.#calls.get(operation);
    if (!calls) return undefined;
    const same = calls.get(identify(request).key);
    const call = same?.answers.length ? same : longestMatch(calls.values(), request);
    if (!call) return undefined;
    const given = progress.get(call) ?? 0;
    progress.set(call, given + 1);
    const answer = call.answers[given] ?? call.answers.at(-1);
    return answer && readAnswer(operation, answer);
  }
}

/** A rule that can stand for a whole recording. */
export interface ReplayRule extends Rule {
  replay?: Replay;
}
