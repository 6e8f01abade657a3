import { useHasExtension } from '#services/account/account';
import { Boundary } from '#services/errors/Boundary';
import { lazyPart } from '#services/loading/on-demand';
import { useOpenRecord } from './record-address';

const RecordDialog = lazyPart(
  async () => (await import('./record/RecordDialog')).RecordDialog,
  'events',
  'codes',
);

/** Shows an event's record over any page whose URL has `?event=<id>`. */
export function RecordHost() {
  const eventId = useOpenRecord();
  const hasRecords = useHasExtension('events');
  if (!eventId || !hasRecords) return null;
  return (
    <Boundary>
      <RecordDialog eventId={eventId} />
    </Boundary>
  );
}
