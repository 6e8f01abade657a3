import { domainToUnicode } from 'node:url';
import {
  alertText,
  carrierOf,
  KINDS,
  severityOf,
  type AlertRecord,
  type AlertStep,
  type Entry,
  type Facts,
  type Kind,
  type Movement,
  type Seeded,
} from './entries';
import { createRandom, type Random } from './random';
import { DAY } from './time';
import { DEPARTMENTS, MAIL_DOMAIN } from './vocabulary/company';
import { SOFTWARE, type Program } from './vocabulary/software';
import type { ThreatFacts } from './vocabulary/threats';

/** How an object was last seen. */
export type Sighting = Pick<Entry, 'verdict' | 'ago'>;
type Row = Omit<Entry, 'kind' | 'related' | 'facts'>;
type AlertDraft = Pick<AlertRecord, 'id' | 'name' | 'score' | 'summary' | 'source' | 'steps'> &
  Partial<Pick<AlertRecord, 'status' | 'owner' | 'notes' | 'verdict'>> & { main: Entry };

export const byKind = <Value>(make: (kind: Kind) => Value) =>
  Object.fromEntries(KINDS.map((kind) => [kind, make(kind)])) as Record<Kind, Value>;

/** Whatever carried a request was seen with it. */
function see(entry: Entry | undefined, ago: number) {
  if (!entry) return;
  entry.ago = Math.min(entry.ago, ago);
  see(carrierOf(entry), ago);
}

/** Adds objects to a company, and links each to those that it names. */
export class Builder {
  readonly objects = byKind((): Entry[] => []) as { [K in Kind]: Seeded<K>[] };
  readonly index = byKind(() => new Map<string, Entry>());
  readonly alerts: AlertRecord[] = [];
  readonly movements = new Map<string, Movement>();
  /** Fixed while the incidents are added, so that their ids are the same for every seed. */
  random: Random = createRandom('incidents');

  find<K extends Kind>(kind: K, key: string) {
    return this.index[kind].get(key) as Seeded<K> | undefined;
  }

  /** How many objects of each kind belong to the incidents. */
  reserved = byKind(() => 0);

  /** Any object that plays no part in an incident, whose trails would otherwise fill with noise. */
  bystander<K extends Kind>(kind: K) {
    const all = this.objects[kind];
    return all[this.random.int(this.reserved[kind], all.length - 1)] as Seeded<K>;
  }

  link(entry: Entry, ...others: (Entry | undefined)[]) {
    for (const other of others) {
      if (!other || other === entry) continue;
      // One side is nearly always short; the other may be a program that every host runs.
      const [few, many] =
        entry.related.length < other.related.length ? [entry, other] : [other, entry];
      if (few.related.includes(many)) continue;
      few.related.push(many);
      many.related.push(few);
    }
  }

  add<K extends Kind>(kind: K, row: Row, facts: Facts[K], ...related: (Entry | undefined)[]) {
    const { id, name, detail, verdict, ago, aliases, keywords } = row;
    // One literal gives every entry the same layout, which keeps scans of 100,000 quick.
    const entry: Seeded<K> = {
      kind,
      id,
      name,
      detail,
      verdict,
      ago,
      aliases,
      keywords,
      related: [],
      alerts: undefined,
      facts,
    };
    this.objects[kind].push(entry);
    for (const key of [id, ...(aliases ?? [])]) this.index[kind].set(key, entry);
    this.link(entry, ...related);
    return entry;
  }

  user(name: string, ago: number, facts: Omit<Facts['user'], 'email'>) {
    const email = `${name}@${MAIL_DOMAIN}`;
    const detail = `${facts.fullName}, ${DEPARTMENTS[facts.department]}`;
    const row = { id: this.random.guid(), name, detail, ago, aliases: [email] };
    return this.add('user', { ...row, verdict: severityOf(facts.score) }, { ...facts, email });
  }

  host(name: string, ago: number, facts: Facts['host']) {
    const row = { id: this.random.guid(), name, ago, aliases: [name], keywords: facts.address };
    const detail = facts.platform.os.name;
    const host = this.add(
      'host',
      { ...row, detail, verdict: severityOf(facts.score) },
      facts,
      facts.user,
    );
    this.ip(facts.address, { verdict: 'unknown', ago }, { category: 'Private network', host });
    return host;
  }

  ip(address: string, seen: Sighting, facts: Facts['ip']) {
    const detail = facts.host?.name ?? facts.country;
    return this.add('ip', { id: address, name: address, detail, ...seen }, facts, facts.host);
  }

  domain(name: string, seen: Sighting, facts: Facts['domain']) {
    const keywords = name.includes('xn--') ? domainToUnicode(name) : undefined;
    const row = { id: name, name, detail: keywords ?? facts.category, keywords, ...seen };
    see(facts.addresses[0], seen.ago);
    return this.add('domain', row, facts, ...facts.addresses);
  }

  url(domain: Seeded<'domain'>, path: string, seen: Sighting) {
    const id = `https://${domain.id}${path}`;
    see(domain, seen.ago);
    return this.add(
      'url',
      { id, name: id, detail: domain.facts.category, ...seen },
      { domain },
      domain,
    );
  }

  file(name: string, folder: string, seen: Sighting, facts: Omit<Facts['file'], 'md5' | 'sha256'>) {
    const [id, md5, sha256] = [this.random.hex(40), this.random.hex(32), this.random.hex(64)];
    const row = { id, name, detail: folder, aliases: [md5, sha256], ...seen };
    return this.add('file', row, { md5, sha256, ...facts }, facts.family);
  }

  readonly #programs = new Map<Program, Seeded<'file'>>();

  program(name: Program) {
    const [folder, signer] = SOFTWARE[name];
    const size = 40_000 + name.length * 31_744;
    const file =
      this.#programs.get(name) ??
      this.file(name, folder, { verdict: 'safe', ago: DAY }, { size, signer });
    this.#programs.set(name, file);
    return file;
  }

  threat(facts: ThreatFacts) {
    const { name, objectType, category } = facts;
    const verdict = objectType === 'malware' ? 'high' : 'medium';
    return this.add(
      'threat',
      { id: `${objectType}:${name}`, name, detail: category, verdict, ago: 6 * DAY },
      facts,
    );
  }

  email(subject: string, seen: Sighting, facts: Facts['email']) {
    const { from, to, attachments, links, relay } = facts;
    const id = `<${this.random.hex(20)}@${from.split('@')[1]}>`;
    for (const part of [...attachments, ...links, relay]) see(part, seen.ago);
    return this.add(
      'email',
      { id, name: subject, detail: from, ...seen },
      facts,
      ...to,
      ...attachments,
      ...links,
      relay,
    );
  }

  /** The id lacks the start time, which each world appends from its own clock. */
  process(
    host: Seeded<'host'>,
    file: Seeded<'file'>,
    args: string,
    seen: Sighting,
    more?: Partial<Facts['process']>,
  ) {
    let pid = more?.pid ?? this.random.int(200, 4000) * 4;
    while (this.find('process', `${host.id}:${pid}`)) pid += 4;
    const commandLine = `${file.name} ${args}`.trim();
    const facts = {
      host,
      file,
      pid,
      commandLine,
      startedAgo: seen.ago,
      user: host.facts.user,
      ...more,
    };
    const row = {
      id: `${host.id}:${pid}`,
      name: file.name,
      detail: host.name,
      keywords: commandLine,
    };
    for (const part of [file, host]) see(part, seen.ago);
    return this.add('process', { ...row, ...seen }, facts, host, file, facts.parent, facts.user);
  }

  movement(movement: Omit<Movement, 'edgeId'>) {
    const edge = { edgeId: `edge-${this.random.hex(12)}`, ...movement };
    const { file, host, source } = edge;
    this.movements.set(edge.edgeId, edge);
    (file.facts.movements ??= []).unshift(edge);
    this.link(file, host, host.facts.user, source?.file);
    return edge;
  }

  group(name: string, seen: Sighting, files: Seeded<'file'>[]) {
    const row = {
      id: `grp-${this.random.hex(12)}`,
      name,
      detail: `${files.length} files`,
      ...seen,
    };
    return this.add('group', row, { files }, ...files);
  }

  alert({
    id,
    name,
    score,
    summary,
    source,
    main,
    steps,
    status = 'new',
    owner = null,
    verdict,
    notes = [],
  }: AlertDraft) {
    const objects = [...new Set([main, ...steps.flatMap((step) => step.objects)])];
    const ago = Math.min(...steps.map((step) => step.ago));
    const text = alertText(id, name, main);
    const alert = {
      id,
      name,
      score,
      summary,
      source,
      status,
      owner,
      verdict,
      version: 1,
      ago,
      objects,
      steps,
      notes,
      text,
    };
    this.alerts.push(alert);
    for (const entry of objects) (entry.alerts ??= []).push(alert);
    for (const step of steps) this.#witness(step);
  }

  #witness({ objects, ago }: AlertStep) {
    objects.forEach((entry, index) => {
      see(entry, ago);
      this.link(entry, objects[index + 1]);
    });
  }
}
