import { REQUEST_TIMEOUT_MS, type Schemas } from '@parapet/api-contract';
import type { Operation } from '@parapet/api-contract/operations';
import { schemaCheck } from '@parapet/api-contract/validators';
import { randomUUID } from 'node:crypto';
import { ask } from '../ask';
import { parse, quote } from '../judge';
import type { Target } from '../platform';
import { talk, type Talk } from './live-socket';
import { timesIn, wrongUnit } from './time-units';
import { broken, HELD, unanswered, unjudged, type Judgement, type Verdict } from './verdict';

const MESSAGE = { $ref: '#/components/schemas/LiveMessage' };
const checkMessage = schemaCheck(MESSAGE, 'open');
const CLOSE = { badMessage: 4400, unauthorized: 4401, tryLater: 1013 };

const typeOf = (text: string): unknown => Object(parse(text)).type;
const auth = (token: string) => JSON.stringify({ type: 'auth', token });

function messageFault(text: string) {
  const message = parse(text);
  if (checkMessage(message, 'message').length > 0) {
    return `sent ${quote(message ?? text)}, which is no message of the contract.`;
  }
  const time = timesIn(MESSAGE, message, 'message').find(({ looksLike }) => looksLike);
  return time && `sent a time in the wrong unit: ${wrongUnit(time)}`;
}

const ending = ({ lost, closedWith }: Talk) => lost ?? `it closed with ${closedWith}`;

interface Step {
  check: string;
  opening: (token: string) => string;
  reply: (message: string) => string | false | undefined;
  fault: (talked: Talk) => string | undefined;
}

const refusal = (what: string, code: number): Pick<Step, 'reply' | 'fault'> => ({
  reply: (text) => (typeOf(text) === 'ready' ? false : undefined),
  fault(talked) {
    if (talked.heard.map(typeOf).includes('ready')) return `accepts ${what}.`;
    if (talked.closedWith !== code)
      return `must close with ${code} after ${what}, but ${ending(talked)}.`;
  },
});

const STEPS: Step[] = [
  {
    check: 'live channel',
    opening: auth,
    reply(text) {
      if (messageFault(text) || typeOf(text) === 'pong') return false;
      return typeOf(text) === 'ready' ? JSON.stringify({ type: 'ping' }) : undefined;
    },
    fault(talked) {
      const types = talked.heard.map(typeOf);
      const fault = talked.heard.map(messageFault).find(Boolean);
      if (fault) return fault;
      if (!types.includes('ready'))
        return `did not answer its token with "ready": ${ending(talked)}.`;
      if (!types.includes('pong')) return `did not answer a ping with "pong": ${ending(talked)}.`;
    },
  },
  {
    check: 'live token',
    opening: () => auth(randomUUID()),
    ...refusal('a made-up token', CLOSE.unauthorized),
  },
  {
    check: 'live bad message',
    opening: () => JSON.stringify({ type: 'no-such-type' }),
    ...refusal('a message that breaks the contract', CLOSE.badMessage),
  },
];

/** A path lies below the address that was given, with any prefix of a gateway. */
function socketUrl({ url }: Target, address: string) {
  const root = new URL(url);
  const isBare = /^\/(?!\/)/.test(address) && !address.startsWith(`${root.pathname}/`);
  const full = URL.parse(isBare ? url + address : address, root.href);
  return full && URL.parse(full.href.replace(/^http/, 'ws').replace(/#.*/, ''));
}

async function tryStep(target: Target, counts: Operation, step: Step): Promise<Verdict> {
  // Each connection takes a new token.
  const asked = await ask(target, counts, {});
  if (asked.found.outcome !== 'passed') return unanswered(asked, 'Read again');
  const { token, webSocketUrl } = asked.body as Schemas['NotificationStatus'];
  const [url, root] = [socketUrl(target, webSocketUrl), new URL(target.url)];
  if (!url || !/^wss?:$/.test(url.protocol)) {
    return broken(
      `body.webSocketUrl is no ws(s) URL or path. Found ${quote(webSocketUrl)}.`,
      asked,
    );
  }
  if (url.hostname !== root.hostname) return unjudged(`it is on another host, ${url.hostname}`);
  const isSameOrigin = url.origin === root.origin.replace(/^http/, 'ws');
  const talked = await talk(url, {
    headers: Object.fromEntries(new Headers(isSameOrigin ? target.headers : [])),
    timeoutMs: target.timeoutMs ?? REQUEST_TIMEOUT_MS,
    opening: step.opening(token),
    reply: step.reply,
  });
  if (talked.closedWith === CLOSE.tryLater) return unjudged('it is not taking connections (1013)');
  const fault = step.fault(talked);
  return fault ? broken(`The live channel at ${url.pathname} ${fault}`, asked) : HELD;
}

/** Connects as a console does, then with a wrong token, then with a wrong message. */
export async function checkLiveChannel(target: Target, counts: Operation) {
  const judgements: Judgement[] = [];
  for (const step of STEPS) {
    let verdict = await tryStep(target, counts, step);
    // The session may have ended, or the socket been cut, at that very moment.
    if (verdict.is === 'broken' && verdict.proof !== 'none')
      verdict = await tryStep(target, counts, step);
    judgements.push({ check: step.check, ...verdict });
    if (step === STEPS[0] && verdict.is !== 'held') break;
  }
  return judgements;
}
