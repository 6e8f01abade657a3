import { schemaCheck } from '@parapet/api-contract/validators';
import { randomUUID } from 'node:crypto';
import { parse, quote } from '../judge';
import type { Talk } from './live-socket';
import { timesIn, wrongUnit } from './time-units';

const MESSAGE = { $ref: '#/components/schemas/LiveMessage' };
const checkMessage = schemaCheck(MESSAGE, 'open');
export const CLOSE = { badMessage: 4400, unauthorized: 4401, tryLater: 1013 };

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

export interface Step {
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

export const STEPS: Step[] = [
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
