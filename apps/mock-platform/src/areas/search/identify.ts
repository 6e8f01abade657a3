import { indexAddresses, readRange } from '@parapet/platform-server/lookup/ranges';
import { KINDS, type Entry } from '../../data/entries';
import { NETBIOS_DOMAIN } from '../../data/events/record';
import { DIRECTORY, MAIL_DOMAIN } from '../../data/vocabulary/company';
import type { Catalog } from '../../world/catalog/catalog';

const REALMS = [NETBIOS_DOMAIN.toLowerCase(), DIRECTORY.domain, MAIL_DOMAIN];

/** The bare name in `CORP\name`, `name@ad.corp.example`, `name.corp.example`, `\\name` or `name$`. */
function bareName(keyword: string) {
  const [, realm, account = keyword] = /^([^\\]+)\\([^\\]+)$/.exec(keyword) ?? [];
  const name = realm && REALMS.includes(realm) ? account : keyword.replace(/^\\\\/, '');
  const suffix = REALMS.flatMap((each) => [`@${each}`, `.${each}`]).find((each) =>
    name.endsWith(each),
  );
  return suffix ? name.slice(0, -suffix.length) : name.replace(/\$$/, '');
}

/** The objects that a keyword names in a spelling that their text does not hold. */
export function identify(objects: Catalog['objects'], typed: string): Set<Entry> {
  const keyword = typed.toLowerCase();
  const range = readRange(keyword);
  if (range) return new Set(indexAddresses(objects.list('ip'))(range));

  const byId = KINDS.map((kind) => objects.find(kind, typed) ?? objects.find(kind, keyword));
  const name = bareName(keyword);
  const accounts =
    name === keyword
      ? []
      : [
          objects.find('host', name),
          objects.list('user').find((user) => user.name.toLowerCase() === name),
        ];
  return new Set([...byId, ...accounts].filter((entry) => entry !== undefined));
}
