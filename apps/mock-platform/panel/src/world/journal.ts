import { queryOptions } from '@tanstack/react-query';
import type { JournalEntry, JournalReport } from '../../../src/control/types';
import { LIMITS } from '../../../src/data/limits';
import { control } from '../control';

const identityOf = (call?: JournalEntry) =>
  call && `${call.seq} ${call.time} ${call.traceId} ${call.url}`;

/**
 * Asks only for what is new, or was still in flight. The first of those that is known comes again,
 * unless the world was reset.
 */
async function readJournal(worldId: string, known: JournalEntry[] = []): Promise<JournalReport> {
  const from = known.find(({ pending }) => pending) ?? known.at(-1);
  const after = from ? from.seq - 1 : 0;
  const report = await control<JournalReport>('GET', `worlds/${worldId}/journal?after=${after}`);
  if (from && identityOf(from) !== identityOf(report.items[0])) return readJournal(worldId);
  const settled = known.filter(({ seq }) => seq <= after);
  return { ...report, items: [...settled, ...report.items].slice(-LIMITS.journalEntries) };
}

export const journalQuery = (worldId: string) =>
  queryOptions({
    queryKey: ['journal', worldId],
    queryFn: ({ client, queryKey }): Promise<JournalReport> =>
      readJournal(worldId, client.getQueryData<JournalReport>(queryKey)?.items),
  });
