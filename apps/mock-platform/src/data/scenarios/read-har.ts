import { hash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { readRequest } from '@parapet/api-contract/read-request';
import type { Entry } from 'har-format';
import { hasRoom, MORE_HEAP } from '../heap';
import { LIMITS } from '../limits';
import { splitHar } from './har-entries';
import { isCut, outcomeOf, parseJson, TooLargeError, type Outcome } from './recorded-answer';
import { Replay, type RecordedAnswer, type RecordedCall } from './replay';

/** As text and then parsed, at two bytes a character. */
const HEAP_BYTES_PER_BYTE = 4;
/** It wrote status 0 only for a call that a rule had broken, and at first gave no reason. */
const MOCK_JOURNAL = 'Parapet mock platform';
const NAMED = 3;

const LEFT_OUT = {
  cut: 'their bodies are cut short. Firefox keeps only 1 MiB: set devtools.netmonitor.responseBodyLimit and requestBodyLimit to 0 in about:config, and record again',
  large: `they are too large for the memory that is free: ${MORE_HEAP}`,
};

interface Found {
  name: string;
  outcome: Outcome | 'large';
  call?: RecordedCall;
  bytes: Buffer;
  status?: number;
}

function readEntry(bytes: Buffer, number: number, replay: Replay): Found | undefined {
  const large: Found = { name: `entry ${number}`, outcome: 'large', bytes };
  if (!hasRoom('work', bytes.length * HEAP_BYTES_PER_BYTE)) {
    if (!hasRoom('work')) throw new Error(`Its calls do not fit in memory: ${MORE_HEAP}.`);
    return large;
  }
  try {
    const entry = JSON.parse(bytes.toString()) as Entry;
    const { method, url, headers, postData } = entry.request;
    const call = readRequest(method, new URL(url), {
      headers: Object.fromEntries(headers.map(({ name, value }) => [name.toLowerCase(), value])),
      body: parseJson(postData?.text)?.value,
    });
    if (!call) return undefined;
    const { operation, parts } = call;
    const outcome = !operation.upload && isCut(postData?.text) ? 'cut' : outcomeOf(entry);
    const { status } = entry.response;
    return { name: operation.id, outcome, call: replay.callOf(operation, parts), bytes, status };
  } catch (error) {
    if (error instanceof TooLargeError) return large;
    throw new Error(`Entry ${number} is broken: ${(error as Error).message}`, { cause: error });
  }
}

function answerIn({ outcome, bytes }: Found, creator?: string): RecordedAnswer | undefined {
  if (outcome === 'answered') return bytes;
  if (outcome === 'unexplained' && creator === MOCK_JOURNAL) return 'drop';
  return outcome === 'drop' || outcome === 'hang' ? outcome : undefined;
}

function warningsOn(all: Found[]) {
  return Object.entries(LEFT_OUT).flatMap(([outcome, reason]) => {
    const found = all.filter((each) => each.outcome === outcome);
    if (found.length === 0) return [];
    const names = [...new Set(found.map(({ name }) => name))];
    const named = names.slice(0, NAMED).join(', ') + (names.length > NAMED ? ', …' : '');
    return `Calls are not replayed (${found.length}: ${named}) because ${reason}.`;
  });
}

/** The calls of the contract in a HAR file, from sign-in on, and what of it cannot be replayed. */
export function readHar(file: string) {
  if (statSync(file).size > LIMITS.recordingBytes) throw new Error('The file is over 200 MB.');
  const bytes = readFileSync(file);
  const replay = new Replay(basename(file), hash('sha256', bytes));
  const found: Found[] = [];
  let entries = 0;
  const { creator, isCut: stopsShort } = splitHar(bytes, (entry) => {
    const call = readEntry(entry, ++entries, replay);
    if (call) found.push(call);
  });

  const usable = found.flatMap((each) => {
    const answer = answerIn(each, creator);
    return each.call && answer ? { call: each.call, answer, status: each.status } : [];
  });
  // A visit starts with 401s. Replayed, they would send someone who has signed in back to sign in.
  const signedIn = usable.findIndex(({ status }) => status !== 401);
  for (const { call, answer } of usable.slice(Math.max(signedIn, 0))) replay.add(call, answer);

  const warnings = warningsOn(found);
  if (stopsShort) warnings.push(`The file breaks off after entry ${entries}.`);
  if (usable.length === 0) {
    const problem = 'It holds no answer to a call of the contract.';
    if (found.every(({ outcome }) => outcome === 'absent')) throw new Error(problem);
    warnings.push(problem);
  }
  return { replay, warnings };
}
