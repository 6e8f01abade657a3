import { and } from '@parapet/detection/filter/filter';
import { indexAddresses, readRange, type Range } from '@parapet/platform-server/lookup/ranges';
import { domainSpellings, plainAddress, urlSpellings } from '../indicators/spellings';
import {
  ADDRESS_COLUMNS,
  NAME_COLUMNS,
  nameIn,
  networkSubject,
  URL_IN_COMMAND,
} from '../network/network';
import { anyOf, q, rowsOf, unionOf, type Query } from '../query';
import { EVERY_EVENT } from '../reach';
import { tallied } from '../scans';
import { distinct, type Logs } from '../subject';
import { bestOf, holds, type Hit, type Hits, type Search } from './hits';
import { nearPhrases } from './phrase';

type NetworkHit = Hit & { id: string };

const IS_ADDRESS = q`regexp_matches(id, '^\d+(?:\.\d+){3}$|:')`;

function candidates({ inPeriod }: Search, reach = EVERY_EVENT) {
  const values = (value: Query, among = q`true`) =>
    tallied(
      and([inPeriod.reach, reach]),
      q`SELECT ${value} AS id, ts FROM events WHERE ${inPeriod} AND ${among}`,
    );
  const inCommands = values(
    q`unnest(regexp_extract_all("process.command_line", ${URL_IN_COMMAND}, 0, 'i'))`,
    q`contains("process.command_line", '://')`,
  );
  const names = unionOf([
    ...NAME_COLUMNS.map((each) => values(nameIn(each), q`${each} IS NOT NULL`)),
    q`SELECT lower(regexp_extract(id, '://(?:[^/]*@)?([\w.-]*\w)', 1)) AS id, ts FROM (${inCommands})`,
  ]);
  return {
    url: unionOf([values(q`"url.full"`), inCommands]),
    domain: q`(FROM ${names} WHERE NOT ${IS_ADDRESS})`,
    ip: unionOf([
      ...ADDRESS_COLUMNS.map((each) => values(each)),
      values(q`unnest("dns.resolved_ip")`),
      q`FROM ${names} WHERE ${IS_ADDRESS}`,
    ]),
  };
}

const SPELLINGS = {
  url: urlSpellings,
  domain: domainSpellings,
  ip: (keyword: string) => [plainAddress(keyword) ?? keyword],
};

async function inRange({ db }: Logs, search: Search, range: Range) {
  const addresses = await rowsOf<NetworkHit>(
    db,
    q`SELECT id, greatest(max(ts), 0) AS lastSeen, true AS isExact
      FROM ${candidates(search).ip} WHERE id <> '' GROUP BY id ORDER BY lastSeen DESC, id`,
  );
  const rows = indexAddresses(addresses)(range);
  return { rows: rows.slice(0, search.wanted), total: rows.length };
}

export async function searchNetwork(logs: Logs, search: Search, kind: keyof typeof SPELLINGS) {
  const range = kind === 'ip' ? readRange(search.keyword) : undefined;
  const spellings = distinct([search.keyword, ...SPELLINGS[kind](search.keyword)]);
  const hits = q`SELECT id, greatest(max(ts), 0) AS lastSeen,
      rtrim(lower(id), '/') IN ${spellings} AS isExact
    FROM ${candidates(search, nearPhrases(...spellings))[kind]} WHERE id <> ''
    GROUP BY id HAVING ${anyOf(spellings.map((each) => holds(q`id`, each)))}`;
  return {
    kind,
    ...(await (range ? inRange(logs, search, range) : bestOf<NetworkHit>(logs, hits, search))),
    describe: (page) => page.map(({ id }) => networkSubject({ kind, id })),
  } satisfies Hits<NetworkHit>;
}
