import { domainToASCII } from 'node:url';
import type { Schemas } from '@parapet/api-contract';
import ipaddr from 'ipaddr.js';
import type { View } from '../../data/details/view';
import { KINDS, type AlertRecord, type Entry, type Kind } from '../../data/entries';
import { ID_FIELDS, identify, minimalObject, type OwnObject } from '../../data/own-objects';
import type { Seed } from '../../data/seed';

/** The one spelling under which an object is indexed. */
function canonicalId(kind: Kind, id: string) {
  if (kind === 'file') return id.toLowerCase();
  if (kind === 'domain') return domainToASCII(id.replace(/\.$/, '')) || id;
  if (kind === 'url') return URL.parse(id)?.href ?? id;
  if (kind === 'ip') return ipaddr.IPv6.isValid(id) ? ipaddr.IPv6.parse(id).toRFC5952String() : id;
  // No pid is used twice here. Leaving out the start time keeps links good across worlds.
  return kind === 'process' ? id.replace(/(:\d+):\d+$/, '$1') : id;
}

/** The seed's objects, under those that this tenant added or changed. */
export class CatalogObjects {
  /** By kind and id or alias. */
  readonly #own = new Map<string, Entry>();
  /** The tenant's copy of each seed entry that it changed. */
  readonly #copies = new Map<Entry, Entry>();
  readonly #added: Entry[] = [];

  constructor(
    private readonly seed: Seed,
    private readonly view: View,
  ) {}

  readonly current = (entry: Entry) => this.#copies.get(entry) ?? entry;

  find<K extends Kind>(kind: K, id: string) {
    const key = canonicalId(kind, id);
    const entry = this.#own.get(`${kind}:${key}`) ?? this.seed.index[kind].get(key);
    return (entry && this.current(entry)) as Entry<K> | undefined;
  }

  /** The tenant's own objects first, then those of the incidents. */
  list<K extends Kind>(kind: K | undefined, limit = Infinity) {
    return (kind ? [kind] : KINDS)
      .flatMap((each) => [
        ...this.#added.filter((entry) => entry.kind === each),
        ...this.seed.objects[each].slice(0, limit).map(this.current),
      ])
      .slice(0, limit) as Entry<K>[];
  }

  /** What this tenant added or changed. */
  own() {
    return [...this.#added, ...this.#copies.values()];
  }

  summarise(original: Entry): Schemas['ObjectSummary'] {
    const entry = this.current(original);
    const { detail, verdict, ago, alerts } = entry;
    return {
      ...this.view.ref(entry),
      detail,
      verdict,
      lastSeen: this.view.millis(ago),
      alertCount: alerts?.length ?? 0,
    };
  }

  /** Adds an object, or lays the given fields over the one that has its id. */
  add(object: OwnObject) {
    const { kind, verdict, related, ...given } = object;
    const { id, name, detail, aliases = [], seenAt } = identify(object);
    const entry = this.#writable(this.find(kind, id) ?? this.#create(kind, id));
    entry.name = name ?? entry.name;
    entry.detail = detail ?? entry.detail;
    entry.verdict = verdict ?? entry.verdict;
    // The object may have been named by an alias or in another spelling.
    const idField = ID_FIELDS[kind];
    entry.given = { ...entry.given, ...given, ...(idField && { [idField]: entry.id }) };
    if (seenAt != null) entry.ago = this.view.epochMs - seenAt;
    if (kind === 'process' && !entry.facts) {
      entry.given = { ...entry.given, eventTime: seenAt ?? this.view.epochMs };
    }
    const names = aliases.flatMap((alias) => alias?.toLowerCase() ?? []);
    entry.aliases = [...new Set([...(entry.aliases ?? []), ...names])];
    for (const alias of names) this.#own.set(`${kind}:${alias}`, entry);
    this.linkRelated(entry, related);
    return entry;
  }

  /** The object that a reference names. One that is not known yet is added. */
  resolve(ref: Schemas['ObjectRef']) {
    return this.find(ref.kind, ref.id) ?? this.add(minimalObject(ref));
  }

  linkRelated(entry: Entry, related: OwnObject['related'] = []) {
    for (const { kind, id } of related) this.#link(entry, this.find(kind, id));
  }

  /** Records that an alert saw its objects, and that the main one touched the others. */
  witness(alert: AlertRecord) {
    for (const entry of alert.objects.map((object) => this.#writable(object))) {
      entry.alerts = [...(entry.alerts ?? []), alert];
      entry.ago = Math.min(entry.ago, alert.ago);
      this.#link(entry, alert.objects[0]);
    }
  }

  forget(alert: AlertRecord) {
    for (const entry of alert.objects.map((object) => this.#writable(object))) {
      entry.alerts = entry.alerts?.filter(({ id }) => id !== alert.id);
    }
  }

  #link(one: Entry, other: Entry | undefined) {
    if (!other) return;
    const [a, b] = [this.#writable(one), this.#writable(other)];
    if (a === b || a.related.some((entry) => this.current(entry) === b)) return;
    a.related = [...a.related, b];
    b.related = [...b.related, a];
  }

  #create(kind: Kind, id: string) {
    const key = canonicalId(kind, id);
    const entry: Entry = { kind, id: key, name: key, verdict: 'unknown', ago: 0, related: [] };
    this.#added.push(entry);
    this.#own.set(`${kind}:${key}`, entry);
    return entry;
  }

  #writable(entry: Entry) {
    const isShared = this.seed.index[entry.kind].get(entry.id) === entry;
    if (isShared && !this.#copies.has(entry)) this.#copies.set(entry, { ...entry });
    return this.current(entry);
  }
}
