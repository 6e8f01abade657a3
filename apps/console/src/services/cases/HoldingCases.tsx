import type { Schemas } from '@parapet/api-contract';
import { useHasExtension } from '#services/account/account';
import { Boundary } from '#services/errors/Boundary';
import { lazyPart } from '#services/loading/on-demand';

const OfAlert = lazyPart(async () => (await import('./CasesOfAlert')).CasesOfAlert, 'toCase');
const OfEvent = lazyPart(async () => (await import('./CasesOfEvent')).CasesOfEvent, 'toCase');

/** A card of the cases that hold an alert, with the way to add it to one. */
export const AlertCases = ({ alert }: { alert: Schemas['AlertSummary'] }) =>
  useHasExtension('cases') && (
    <Boundary>
      <OfAlert alert={alert} />
    </Boundary>
  );

/** Names the cases in which an event is pinned. */
export const EventCases = ({ eventId }: { eventId: string }) =>
  useHasExtension('cases') && (
    <Boundary>
      <OfEvent eventId={eventId} />
    </Boundary>
  );
