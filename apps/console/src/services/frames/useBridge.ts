import { useEffect, useEffectEvent, useState, type RefObject } from 'react';
import { useOpeners } from '#services/drawer/useTrail';
import { matches, useLiveMessage } from '#services/live/messages';
import { onOptInResult, requestOptIn } from '#services/overlays/pre-release';
import { onSignOut } from '#services/session/sign-out';
import { noteActivity } from '#services/session/timers';
import { useNavigate } from '#services/navigation/navigate';
import { readModuleMessage, type ConsoleMessage, type ModuleMessage } from './bridge';
import { useModuleContext } from './useModuleContext';

type Filters = Extract<ModuleMessage, { type: 'subscribe' }>['filters'];

/** Carries messages between the console and one frame, whose origin is "null" if it has none. */
export function useBridge(frame: RefObject<HTMLIFrameElement | null>, origin: string) {
  const context = useModuleContext();
  const navigate = useNavigate();
  const { open } = useOpeners();
  // A count, since a module that reloads itself needs the context again.
  const [greetings, setGreetings] = useState(0);
  const [filters, setFilters] = useState<Filters>([]);

  function send(message: ConsoleMessage) {
    frame.current?.contentWindow?.postMessage(message, origin === 'null' ? '*' : origin);
  }
  const sendLater = useEffectEvent(send);

  const receive = useEffectEvent((event: MessageEvent) => {
    if (event.source !== frame.current?.contentWindow || event.origin !== origin) return;
    const message = readModuleMessage(event.data);
    if (typeof message === 'string') return send({ type: 'error', message });
    switch (message.type) {
      case 'ready':
        return setGreetings((count) => count + 1);
      case 'activity':
        return noteActivity();
      case 'opt-in':
        return requestOptIn(message.key);
      case 'open':
        return open(message);
      case 'navigate':
        return void navigate(message.to, { replace: message.replace });
      case 'subscribe':
        return setFilters(message.filters);
    }
  });

  useEffect(() => {
    const listener = (event: MessageEvent) => receive(event);
    window.addEventListener('message', listener);
    return () => window.removeEventListener('message', listener);
  }, []);

  useEffect(() => {
    if (greetings > 0) sendLater({ type: 'context', ...context });
  }, [greetings, context]);

  useEffect(() => onOptInResult((result) => sendLater({ type: 'pre-release', ...result })), []);
  useEffect(() => onSignOut(() => sendLater({ type: 'logout' })), []);

  useLiveMessage({}, (event) => {
    const isWanted = filters.some((filter) => matches(filter, event));
    if (isWanted && event.customer === context.customer) send({ type: 'live', event });
  });

  return { isConnected: greetings > 0 };
}
