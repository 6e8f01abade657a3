import type { HostNames } from '../../hosts/host-names';
import { distinct, grouped } from '../subject';

/** An account as the events of one host write it. */
export interface Spelling {
  name: string;
  domain?: string;
  sid?: string;
  host?: string;
}

export interface Account<Written> {
  /** `<domain>\<name>`, or for a local account `<host id>\<name>`, in lower case. */
  id: string;
  /** The host of a local account. */
  host?: string;
  spellings: [Written, ...Written[]];
}

/** Every host has accounts of its own under these names, the first of which Windows translates. */
const BUILT_IN_REALM =
  /^(?:\.|nt[ -].*|.* nt|builtin|workgroup|window manager|font driver host|iis apppool)$/;
const BUILT_IN_SID = /^S-1-5-(?:18|19|20|7|(?:80|82|83|90|96)-.*)$/i;
const PERSONAL_SID = /^S-1-(?:5-21|12-1)-/i;

/** Splits `CORP\ana` and `ana@corp.example`. */
export function readAccountName(text: string, domain?: string) {
  const written = text.trim().toLowerCase();
  const [, before, after = written] = /^(.*)\\(.+)$/.exec(written) ?? [];
  const [, login = after, suffix] = /^(.+)@([^@]+)$/.exec(after) ?? [];
  return { login, realm: suffix ?? (before || domain?.toLowerCase()) };
}

export const personalSid = ({ sid }: Spelling) =>
  sid && PERSONAL_SID.test(sid) ? sid.toUpperCase() : undefined;

function read<Written extends Spelling>(spelling: Written, hosts: HostNames) {
  const { login, realm } = readAccountName(spelling.name, spelling.domain);
  const own = hosts.idOf(spelling.host ?? '');
  const isLocal =
    BUILT_IN_SID.test(spelling.sid ?? '') ||
    (realm !== undefined && (BUILT_IN_REALM.test(realm) || realm === own?.split('.')[0]));
  const host = isLocal ? own : hosts.idOf(realm ?? '');
  return { spelling, login, own, host, realm: host ?? realm, sid: personalSid(spelling) };
}

type Reading = ReturnType<typeof read>;

/** For one login: the realm that each of its domains is another name for. */
function sameRealms(readings: Reading[]) {
  const inDomains = readings.filter(({ host }) => !host);
  const realms = distinct(inDomains.map(({ realm }) => realm));
  const sids = new Map(
    [...grouped(inDomains, ({ realm }) => realm)].map(([realm, all]) => [
      realm,
      distinct(all.map(({ sid }) => sid)),
    ]),
  );
  const startingWith = grouped(
    realms.filter((realm) => realm.includes('.')),
    (realm) => realm.split('.')[0],
  );
  function isSame(short: string, long: string) {
    const [ofShort = [], ofLong = []] = [sids.get(short), sids.get(long)];
    if (ofShort.length > 0 && ofLong.length > 0) return ofShort.some((sid) => ofLong.includes(sid));
    const namesakes = startingWith.get(short);
    return namesakes?.length === 1 && namesakes[0] === long;
  }
  const byLength = realms.toSorted((a, b) => a.length - b.length || a.localeCompare(b));
  const chosen = new Map<string | undefined, string>();
  for (const realm of byLength) {
    const same = byLength.find((other) => chosen.has(other) && isSame(other, realm));
    chosen.set(realm, chosen.get(same) ?? realm);
  }
  return chosen;
}

/** A name with no domain is the one account that it can mean, or else stays with its host. */
function placeOf(reading: Reading, placed: Reading[]) {
  const bySid = reading.sid && placed.find(({ sid }) => sid === reading.sid);
  if (bySid) return bySid;
  const possible = placed.filter(
    ({ host, sid }) => (!host || host === reading.own) && !(sid && reading.sid),
  );
  const [only] = possible;
  return only && possible.every(({ realm }) => realm === only.realm)
    ? only
    : { host: reading.own, realm: reading.own };
}

/** Which spellings are one account. */
export function identifyAccounts<Written extends Spelling>(
  spellings: readonly Written[],
  hosts: HostNames,
): Account<Written>[] {
  const readings = spellings.map((spelling) => read(spelling, hosts));
  return [...grouped(readings, ({ login }) => login)].flatMap(([login, namesakes]) => {
    const realms = sameRealms(namesakes);
    const settled = namesakes.map((each) => ({
      ...each,
      realm: each.host ?? realms.get(each.realm),
    }));
    const placed = settled.filter(({ realm }) => realm);
    const all = settled.map((each) => {
      const { host, realm } = each.realm ? each : placeOf(each, placed);
      return { spelling: each.spelling, host, id: realm ? `${realm}\\${login}` : login };
    });
    return [...grouped(all, ({ id }) => id)].map(([id, [first, ...others]]) => ({
      id,
      host: first.host,
      spellings: [first.spelling, ...others.map(({ spelling }) => spelling)],
    }));
  });
}
