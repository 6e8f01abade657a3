import type { Schemas } from '@parapet/api-contract';
import { cellOf, csvLines, eventCsv } from '@parapet/platform-server/hunt/export';
import type { FoundEvent } from '@parapet/platform-server/hunt/found-event';
import { printable, printableJson } from '../terminal/printable';
import { tableRow } from '../terminal/table';

/** Each is the fields that one name means. */
type Columns = string[][];
type Group = Schemas['EventGroup'];

export interface Format {
  eventHeading: string;
  events(events: FoundEvent[]): string;
  groups(groups: Group[]): string;
}

const iso = (time: number) => new Date(time).toISOString();
const toSecond = (time: string) => time.slice(0, 19).replace('T', ' ');
const namesOf = (columns: Columns) => columns.map(([name = '']) => name);
const jsonLine = (value: object) => `${printableJson(value)}\n`;

const jsonl = (columns: Columns): Format => ({
  eventHeading: '',
  events: (events) => events.map(jsonLine).join(''),
  groups: (groups) =>
    groups
      .map(({ values, count, firstSeen, lastSeen }) => ({
        values: Object.fromEntries(namesOf(columns).map((name, at) => [name, values[at]])),
        ...{ count, firstSeen: iso(firstSeen), lastSeen: iso(lastSeen) },
      }))
      .map(jsonLine)
      .join(''),
});

function csv(columns: Columns): Format {
  const { heading, row } = eventCsv(columns.length > 0 ? columns : undefined);
  const lines = (rows: string[][]) => csvLines(rows.map((cells) => cells.map(printable)));
  return {
    eventHeading: lines([heading]),
    events: (events) => lines(events.map(row)),
    groups: (groups) =>
      lines([
        [...namesOf(columns), 'count', 'firstSeen', 'lastSeen'],
        ...groups.map(({ values, count, firstSeen, lastSeen }) => [
          ...values.map((value) => value ?? ''),
          ...[String(count), iso(firstSeen), iso(lastSeen)],
        ]),
      ]),
  };
}

function table(columns: Columns): Format {
  const names = namesOf(columns);
  const eventRow = tableRow([19, 24, 16, ...names.slice(1).map(() => 32)]);
  const groupRow = tableRow([10, 19, 19, ...names.slice(1).map(() => 32)]);
  const eventCells = (event: FoundEvent) => [
    ...[toSecond(event.time), cellOf(event, ['host.name']), event.log],
    ...(names.length > 0 ? columns.map((column) => cellOf(event, column)) : [event.description]),
  ];
  const groupCells = ({ values, count, firstSeen, lastSeen }: Group) => [
    ...[String(count), toSecond(iso(firstSeen)), toSecond(iso(lastSeen))],
    ...values.map((value) => value ?? '(none)'),
  ];
  return {
    eventHeading: eventRow([
      'TIME (UTC)',
      'HOST',
      'LOG',
      ...(names.length > 0 ? names : ['EVENT']),
    ]),
    events: (events) => events.map(eventCells).map(eventRow).join(''),
    groups: (groups) =>
      [['COUNT', 'FIRST (UTC)', 'LAST (UTC)', ...names], ...groups.map(groupCells)]
        .map(groupRow)
        .join(''),
  };
}

export const FORMATS = { table, jsonl, csv };
