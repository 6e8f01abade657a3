import { queryOptions } from '@tanstack/react-query';
import type { JournalEntry, JournalReport } from '../../../src/control/types';
import { LIMITS } from '../../../src/data/limits';
import { control } from '../control';

const isSame = (a?: JournalEntry, b?: JournalEntry) => JSON.stringify(a) === JSON.stringify(b);

/** Asks only for what is new. The last known call comes again, unless the world was reset. */
async function readJournal(worldId: string, known: JournalEntry[] = []): Promise<JournalReport> {
  const last = known.at(-1);
  const after = last ? last.seq - 1 : 0;
  const report = await control<JournalReport>('GET', `worlds/${worldId}/journal?after=${after}`);
  if (last && !isSame(last, report.items[0])) return readJournal(worldId);
  const items = [...known.slice(0, -1), ...report.items].slice(-LIMITS.journalEntries);
  return { ...report, items };
}

export const journalQuery = (worldId: string) =>
  queryOptions({
    queryKey: ['journal', worldId],
    queryFn: ({ client, queryKey }): Promise<JournalReport> =>
      readJournal(worldId, client.getQueryData<JournalReport>(queryKey)?.items),
  });
