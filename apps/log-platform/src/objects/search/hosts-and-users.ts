import { byHost } from '../hosts/at-address';
import { hostSubject } from '../hosts/host';
import { q, rowsOf } from '../query';
import { TALLY } from '../sql-parts';
import { grouped, together, type Logs, type Seen } from '../subject';
import { readUsersIn, spelt, userSubject, type User } from '../users/users';
import type { Hit, Hits, Search } from './hits';

export async function searchHosts(logs: Logs, { keyword, inPeriod }: Search) {
  const written = await rowsOf<Seen & { name: string }>(
    logs.db,
    q`SELECT host AS name, ${TALLY} FROM ${byHost(logs, inPeriod)} GROUP BY name ORDER BY name`,
  );
  const exact = logs.hosts.idOf(keyword);
  const rows = [...grouped(written, ({ name }) => logs.hosts.idOf(name) ?? name)]
    .filter(([id]) => id === exact || id.includes(keyword))
    .map(([id, parts]) => ({ id, isExact: id === exact, lastSeen: together(parts).lastSeen }));
  return {
    kind: 'host',
    rows,
    total: rows.length,
    describe: (page) => page.map(({ id }) => hostSubject(logs, id)),
  } satisfies Hits<Hit & { id: string }>;
}

export async function searchUsers(logs: Logs, { keyword, inPeriod }: Search) {
  const users = await readUsersIn(logs, inPeriod);
  const exact = keyword ? users.find(keyword) : undefined;
  const rows = users.all.flatMap((user) => {
    const active = user.spellings.flatMap(({ lastInPeriod }) => lastInPeriod ?? []);
    const names = user.spellings.flatMap((each) => [spelt(each), each.name, each.sid ?? '']);
    const texts = names.map((name) => name.toLowerCase());
    const isExact = user === exact || (keyword !== '' && texts.includes(keyword));
    const matches = isExact || texts.some((text) => text.includes(keyword));
    const lastSeen = active.reduce((last, ts) => Math.max(last, ts), 0);
    return matches && active.length > 0 ? [{ user, isExact, lastSeen }] : [];
  });
  return {
    kind: 'user',
    rows,
    total: rows.length,
    describe: (page) => page.map(({ user }) => userSubject(user)),
  } satisfies Hits<Hit & { user: User }>;
}
