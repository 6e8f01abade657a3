import { hostSubject } from '../hosts/host';
import { allOf, anyOf, column, q, rowsOf, unionOf, type Query } from '../query';
import { has } from '../reach';
import { remembered } from '../remembered';
import { tallied } from '../scans';
import { isAmong } from '../sql-parts';
import { distinct, type Logs, type Subject } from '../subject';
import {
  identifyAccounts,
  personalSid,
  readAccountName,
  type Account,
  type Spelling,
} from './accounts';

const ROLES = ['user', 'user.target'] as const;
type Role = (typeof ROLES)[number];

const columnsOf = (role: Role) => ({
  name: column(`${role}.name`),
  domain: column(`${role}.domain`),
  sid: column(`${role}.id`),
});

type Written = Spelling & { lastInPeriod?: number };
export type User = Account<Written>;

export const spelt = ({ name, domain }: Spelling) =>
  domain && !/[\\@]/.test(name) ? `${domain}\\${name}` : name;

const keyOf = ({ name, domain = '', sid = '', host = '' }: Spelling) =>
  [name, domain, sid, host].join('|');

/** True of the events that have one of these spellings in this role. */
export function writtenAs(role: Role, spellings: Spelling[]) {
  const { name, domain, sid } = columnsOf(role);
  return allOf(
    isAmong(`${role}.name`, distinct(spellings.map((each) => each.name))),
    q`concat(${name}, '|', ${domain}, '|', ${sid}, '|', "host.name") IN ${spellings.map(keyOf)}`,
  );
}

export function userSubject({ id, host, spellings }: User): Subject {
  const name = spelt(spellings.find(({ domain }) => domain) ?? spellings[0]);
  return {
    ref: { kind: 'user', id, name },
    detail: host,
    get named() {
      const sids = distinct(spellings.map(personalSid));
      return anyOf(
        ROLES.flatMap((role) => [
          allOf(q`${columnsOf(role).name} IS NULL`, isAmong(`${role}.id`, sids)),
          writtenAs(role, spellings),
        ]),
      );
    },
  };
}

/** Every account that the events name, with when each was last seen in a period. */
export async function readUsersIn(logs: Logs, inPeriod: Query) {
  const written = ROLES.map((role) => {
    const { name, domain, sid } = columnsOf(role);
    return tallied(
      has(`${role}.name`),
      q`SELECT ts, weight, ${name} AS name, ${domain} AS domain, ${sid} AS sid, "host.name" AS host
        FROM events WHERE ${name} IS NOT NULL`,
    );
  });
  const spellings = await rowsOf<Written>(
    logs.db,
    q`SELECT name, domain, sid, host, max(ts) FILTER (${inPeriod}) AS lastInPeriod
      FROM ${unionOf(written)}
      GROUP BY name, domain, sid, host ORDER BY sum(weight) DESC, name, domain, sid, host`,
  );

  /** The host whose computer account this is. */
  function computerOf({ name, host = '' }: Spelling) {
    const { login } = readAccountName(name);
    if (!login.endsWith('$')) return undefined;
    const own = logs.hosts.idOf(host);
    return `${own?.split('.')[0]}$` === login ? own : logs.hosts.idOf(login);
  }

  const all = identifyAccounts(
    spellings.filter((spelling) => !computerOf(spelling)),
    logs.hosts,
  );
  const bySpelling = new Map(all.flatMap((user) => user.spellings.map((s) => [keyOf(s), user])));
  const bySid = new Map(all.flatMap((user) => user.spellings.map((s) => [personalSid(s), user])));
  bySid.delete(undefined);

  return {
    all,

    /** The user that an event means, or the host for a computer account. */
    meantBy({ name = '', ...rest }: Partial<Spelling>): Subject | undefined {
      const spelling = { name, ...rest };
      const computer = computerOf(spelling);
      if (computer) return hostSubject(logs, computer);
      const user = name ? bySpelling.get(keyOf(spelling)) : bySid.get(personalSid(spelling));
      return user && userSubject(user);
    },

    /** By its id, a SID or any spelling, so that a link outlives an import that joins two. */
    find(text: string): User | undefined {
      const { login, realm } = readAccountName(text);
      const host = logs.hosts.idOf(realm ?? '');
      const namesakes = all.filter(({ id }) => id === login || id.endsWith(`\\${login}`));
      const realmOf = ({ name, domain }: Spelling) => readAccountName(name, domain).realm;
      const isMeant = (each: Spelling) =>
        realmOf(each) ? realmOf(each) === realm : host && logs.hosts.idOf(each.host ?? '') === host;
      const possible = realm ? namesakes.filter((user) => user.spellings.some(isMeant)) : namesakes;
      return (
        namesakes.find(({ id }) => id === (realm ? `${host ?? realm}\\${login}` : login)) ??
        (possible.length === 1 ? possible[0] : bySid.get(text.toUpperCase()))
      );
    },
  };
}

export const readUsers = remembered((logs: Logs) => readUsersIn(logs, q`true`));
