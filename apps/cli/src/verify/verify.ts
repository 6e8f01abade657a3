import { operations, type Operation } from '@parapet/api-contract/operations';
import type { Asked } from './ask';
import { checkBehaviour } from './behaviour/behaviour';
import { candidatesFor } from './candidates';
import { exercise } from './exercise';
import type { Target } from './platform';
import { finding, withJudgements, type Finding, type Result } from './result';
import { Samples } from './samples';
import { operationNamed, type GivenSamples } from './samples-file';
import { AUTH, readAuth, ruledOut } from './sign-in';

interface Options {
  given?: GivenSamples;
  /** The operations to report. Other safe ones are still called while a sample is missing. */
  only?: string[];
  unsafe?: boolean;
  /** How many rows of each list to read, and to open the ids of. */
  rows?: number;
}

/** Calls each operation, and judges the shape of its answers. */
export async function checkShapes(target: Target, { given, only, unsafe }: Options) {
  const wanted = only ? [...new Set(only.map(operationNamed))] : operations;
  const samples = new Samples(given);
  const results = new Map<Operation, Result>();
  const record = (operation: Operation, found: Finding, startedAt = performance.now()) =>
    results.set(operation, {
      ...found,
      operation,
      durationMs: performance.now() - startedAt,
      judgements: [],
    });

  const authStartedAt = performance.now();
  const { auth, found, passed } = await readAuth(target);
  const answers: Asked[] = passed;
  record(AUTH, found, authStartedAt);
  samples.learn(AUTH.path, auth);

  for (const operation of operations) {
    const allowed = operation.safe || (unsafe && wanted.includes(operation));
    const excuse = allowed ? ruledOut(operation, auth) : finding('skipped', 'not marked x-safe');
    if (excuse) record(operation, excuse);
  }

  const candidatesOf = (operation: Operation) =>
    candidatesFor(operation, samples, given?.operations?.[operation.id]);
  // Wanted operations first, reads before writes, and search, which finds the most ids, in front.
  const rank = (operation: Operation) =>
    (wanted.includes(operation) ? 0 : 4) +
    (operation.safe ? 0 : 2) -
    Number(operation.id === 'search');
  const queue = operations.toSorted((a, b) => rank(a) - rank(b));

  // An answer can supply the sample that an earlier operation lacked, so each turn starts anew.
  while (wanted.some((operation) => !results.has(operation))) {
    const next = queue.find((one) => !results.has(one) && Array.isArray(candidatesOf(one)));
    const candidates = next && candidatesOf(next);
    if (!next || !Array.isArray(candidates)) break;
    const startedAt = performance.now();
    const exercised = await exercise(target, next, candidates, samples);
    record(next, exercised.found, startedAt);
    answers.push(...exercised.passed);
  }

  const reported = wanted.map((operation): Result => {
    const result = results.get(operation);
    if (result) return result;
    const { needs } = candidatesOf(operation) as { needs: string };
    const reason = `Needs ${needs}; give one with --samples.`;
    return { ...finding('unexercised', reason), operation, durationMs: 0, judgements: [] };
  });
  return { auth, answers, results: reported };
}

/** Checks a platform against the contract. Throws when the check cannot start. */
export async function verify(target: Target, options: Options = {}) {
  const { given, rows = 100 } = options;
  const { auth, answers, results } = await checkShapes(target, options);
  const judgements = await checkBehaviour({ target, results, answers, auth, rows, given });
  return results.map((result) => withJudgements(result, judgements.get(result.operation) ?? []));
}
