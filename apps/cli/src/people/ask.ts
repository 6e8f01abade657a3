import type { AskPeople } from '@parapet/log-platform/control/people-commands';
import { isWorkspace } from '@parapet/log-platform/workspace/folder';
import { InvalidArgumentError } from 'commander';
import { printable, printableJson } from '../terminal/printable';
import { tableRow } from '../terminal/table';

export interface Flags {
  workspace: string;
  json?: boolean;
}

/** Works whether or not the workspace is open. Only adding makes one, so a typing slip makes none. */
export const peopleOf = ({ workspace }: Flags) =>
  (async (name, ...details) => {
    if (!name.startsWith('add') && !isWorkspace(workspace)) {
      throw new Error(`${workspace} is not a workspace. Name one with --workspace.`);
    }
    const { withCommands } = await import('../logs/with-commands');
    return withCommands<unknown>(workspace, (commands) => commands.people(name, ...details));
  }) as AskPeople;

/** Takes a role as people write it: `Read only`, `readonly`, `admin`. */
export const roleAmong =
  <Role extends string>(roles: readonly Role[]) =>
  (text: string) => {
    const bare = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');
    const wanted = bare(text) === 'admin' ? 'administrator' : bare(text);
    const role = roles.find((each) => bare(each) === wanted);
    if (!role) throw new InvalidArgumentError(`Give one of: ${roles.join(', ')}.`);
    return role;
  };

export const say = (line: string) => console.log(printable(line));

export const timeCell = (time?: number) =>
  time === undefined ? 'never' : `${new Date(time).toISOString().slice(0, 16)}Z`;

export function printList<Row>(
  rows: Row[],
  { json }: Flags,
  columns: Record<string, (row: Row) => string>,
  whenEmpty: string,
) {
  if (json) return console.log(printableJson(rows));
  if (rows.length === 0) return console.error(whenEmpty);
  const headers = Object.keys(columns);
  const cells = rows.map((row) => Object.values(columns).map((cell) => cell(row)));
  const lines = [headers, ...cells];
  const widths = headers.map((_, at) => Math.max(...lines.map((line) => line[at]?.length ?? 0)));
  process.stdout.write(lines.map(tableRow(widths.slice(0, -1))).join(''));
}
