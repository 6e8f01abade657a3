import { REQUEST_TIMEOUT_MS, type Schemas } from '@parapet/api-contract';
import type { Operation } from '@parapet/api-contract/operations';
import { ask } from '../ask';
import { quote } from '../judge';
import type { Target } from '../platform';
import type { Judgement, Verdict } from '../result';
import { talk } from './live-socket';
import { CLOSE, STEPS, type Step } from './live-steps';
import { broken, HELD, unanswered, unjudged } from './verdict';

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
