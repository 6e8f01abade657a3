import { copiesQuery, type Copy } from '../files/copies';
import { filesMeantBy } from '../files/files';
import { allOf, anyOf, q, within } from '../query';
import type { Logs } from '../subject';
import { bestOf, holds, type Hit, type Hits, type Search } from './hits';
import { nearPhrases } from './phrase';

type FileHit = Hit & Pick<Copy, 'id' | 'host' | 'path' | 'md5' | 'sha1' | 'sha256'>;

export async function searchFiles(logs: Logs, search: Search) {
  const { keyword, inPeriod } = search;
  const inHashes = [q`md5`, q`sha1`, q`sha256`].map((hash) => q`contains(${hash}, ${keyword})`);
  // Any short word of hexadecimal letters, such as `add`, is in some hash.
  const mayBeHash = /^[\da-f]{8,}$/.test(keyword);
  const matches = keyword
    ? anyOf([holds(q`path`, keyword), ...(mayBeHash ? inHashes : [])])
    : q`true`;
  const candidates = q`SELECT id, max(lastSeen) AS lastSeen,
      bool_or(${keyword} IN (lower(path), lower(parse_filename(path)), md5, sha1, sha256)) IS TRUE
        AS isExact,
      unnest(arg_max({host: host, path: path, md5: md5, sha1: sha1, sha256: sha256}, lastSeen))
    FROM (${copiesQuery(logs, allOf(inPeriod, within(nearPhrases(keyword), matches)))}) GROUP BY id`;

  return {
    kind: 'file',
    ...(await bestOf<FileHit>(logs, candidates, search)),
    describe: async (page) => page.map(await filesMeantBy(logs, page)),
  } satisfies Hits<FileHit>;
}
