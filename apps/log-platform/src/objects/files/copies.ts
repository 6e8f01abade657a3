import { and, or } from '@parapet/detection/filter/filter';
import { aliasesOf } from '../hosts/host';
import { anyOf, column, q, unionOf, within, type Query } from '../query';
import { has, is, lowered } from '../reach';
import { tallied } from '../scans';
import { TALLY } from '../sql-parts';
import type { Logs, Seen } from '../subject';

/** How one event names a file. */
export interface FileNaming {
  host?: string;
  path?: string;
  md5?: string;
  sha1?: string;
  sha256?: string;
}

/** The events of one host that name a file in the same way. */
export interface Copy extends FileNaming, Seen {
  id: string;
}

const PATH_FIELDS = ['process.executable', 'file.path'] as const;
const HASH_FIELDS = (['process', 'file'] as const).flatMap(
  (owner) => [`${owner}.hash.md5`, `${owner}.hash.sha1`, `${owner}.hash.sha256`] as const,
);

export const FILE_ROLES = (
  [
    ['process.executable', 'process'],
    ['file.path', 'file'],
  ] as const
).map(([path, owner]) => ({
  path: column(path),
  md5: column(`${owner}.hash.md5`),
  sha1: column(`${owner}.hash.sha1`),
  sha256: column(`${owner}.hash.sha256`),
}));

export const nearFiles = (paths: string[], hashes: string[]) =>
  or([
    ...PATH_FIELDS.map((field) => lowered(field, paths, 'whole')),
    ...HASH_FIELDS.map((field) => is(field, hashes)),
  ]);

/** Of the copies that have one of these paths or hashes. */
export const atPathsOrHashes = (paths: string[], hashes: string[]) =>
  within(
    nearFiles(paths, hashes),
    anyOf([
      ...(paths.length > 0 ? [q`lower(path) IN (SELECT lower(unnest(${paths})))`] : []),
      ...(hashes.length > 0 ? [q`md5`, q`sha1`, q`sha256`] : []).map(
        (hash) => q`${hash} IN (SELECT unnest(${hashes}))`,
      ),
    ]),
  );

/**
 * The copies in the events that `wanted` lets through, each with its file's id. A hash stands for
 * a better one that some event gives beside it. A path with no hash is the one file that the logs
 * ever hashed at that path of that host, or else a file of its own. Of the other
 * events, only those that `linking` lets through are consulted.
 */
export function copiesQuery(logs: Logs, wanted: Query, linking = q`true`) {
  const reach = or([wanted.reach, and([or(HASH_FIELDS.map(has)), linking.reach])]);
  const namings = FILE_ROLES.map(({ path, md5, sha1, sha256 }) =>
    tallied(
      reach,
      q`SELECT ts, weight, "host.name" AS host, ${path} AS path, ${md5} AS md5, ${sha1} AS sha1,
          ${sha256} AS sha256
        FROM events WHERE coalesce(${path}, ${sha1}, ${sha256}, ${md5}) IS NOT NULL`,
    ),
  );
  return q`WITH
    written AS (
      SELECT host, path, md5, sha1, sha256, (${wanted}) IS TRUE AS isWanted, ${TALLY}
      FROM ${unionOf(namings)} WHERE (${wanted}) OR coalesce(sha1, sha256, md5) NOT NULL AND ${linking}
      GROUP BY host, path, md5, sha1, sha256, isWanted
    ),
    by_sha256 AS (SELECT sha256, min(sha1) AS sha1 FROM written WHERE sha256 NOT NULL GROUP BY 1),
    by_md5 AS (
      SELECT md5, min(b.sha1) AS linked, min(w.sha1) AS sha1, min(sha256) AS sha256
      FROM written w LEFT JOIN by_sha256 b USING (sha256) WHERE md5 NOT NULL GROUP BY 1
    ),
    hashed AS (
      SELECT w.*, concat(coalesce(alias.id, w.host), '|', lower(w.path)) AS place,
        coalesce(w.sha1, b.sha1, 'sha256:' || w.sha256, m.sha1, m.linked, 'sha256:' || m.sha256,
          'md5:' || w.md5) AS hashId
      FROM written w
      LEFT JOIN by_sha256 b ON b.sha256 = w.sha256
      LEFT JOIN by_md5 m ON m.md5 = w.md5
      LEFT JOIN ${aliasesOf(logs)} alias ON alias.name = w.host
    ),
    places AS (
      SELECT place, min(hashId) AS onlyId FROM hashed WHERE hashId NOT NULL
      GROUP BY place HAVING min(hashId) = max(hashId)
    )
    SELECT coalesce(hashId, onlyId, 'path:' || place) AS id, host, path, md5, sha1, sha256,
      firstSeen, lastSeen, eventCount
    FROM hashed LEFT JOIN places USING (place) WHERE isWanted`;
}
