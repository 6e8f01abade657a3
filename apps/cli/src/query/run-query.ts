import type { QuerySummary } from '@parapet/log-platform/hunt/answer-query';
import { isWorkspace } from '@parapet/log-platform/workspace/folder';
import { counted } from '../logs/report';
import { storeProblem } from '../logs/run-store';
import { withCommands } from '../logs/with-commands';
import { endWhenOutputFails, print } from '../terminal/output';
import { printable } from '../terminal/printable';
import { FORMATS } from './formats';

export interface QueryFlags {
  workspace: string;
  format: keyof typeof FORMATS;
  count?: boolean;
  countBy?: string[];
  rarest?: boolean;
  columns?: string[];
  from?: number;
  to?: number;
}

/** What was searched, so that no result reads as more than it is. */
function summaryLines({ total, searched, failure, store }: QuerySummary, isGrouped: boolean) {
  const {
    events,
    firstEvent = 0,
    lastEvent = 0,
    otherTimes,
    absentFields = [],
    importing,
    removedBefore,
  } = searched;
  const found = isGrouped ? counted(total, 'group') : counted(total, 'match', 'matches');
  const [first, last] = [firstEvent, lastEvent].map((time) => new Date(time).toISOString());
  return [
    `${found} among ${counted(events, 'event')}${events > 0 ? `, from ${first} to ${last}` : ''}.`,
    otherTimes && `Outside this period: ${counted(otherTimes.matches, 'match', 'matches')}.`,
    absentFields.length > 0 && `None of these logs supplies ${absentFields.join(' or ')}.`,
    removedBefore && `Retention has removed events before ${new Date(removedBefore).toJSON()}.`,
    importing && 'Logs are still being read, so more may match.',
    failure,
    storeProblem(store),
  ].flatMap((line) => (line ? printable(line) : []));
}

export async function runQuery(q: string, flags: QueryFlags) {
  const { workspace, count, countBy: by, columns, from, to } = flags;
  if (!isWorkspace(workspace)) {
    throw new Error(`There is no workspace at ${workspace}. Make one with "parapet import".`);
  }
  endWhenOutputFails();
  const order = by && !flags.rarest ? 'desc' : 'asc';
  await withCommands(workspace, async (commands) => {
    let format = FORMATS[flags.format]([]);
    for await (const part of commands.query({ q, from, to, order, count, by, columns })) {
      if ('columns' in part) {
        format = FORMATS[flags.format](part.columns);
        if (!count && !by) await print(format.eventHeading);
      } else if ('events' in part) await print(format.events(part.events));
      else if ('groups' in part) await print(format.groups(part.groups));
      else {
        if (count) await print(`${part.summary.total}\n`);
        console.error(summaryLines(part.summary, by !== undefined).join('\n'));
      }
    }
  });
}
