import type { Schemas } from '@parapet/api-contract';
import type { Finding } from './finding';
import type { AnalystNotes } from './note';
import { indicatorObservable, observable, patternFor, type StixObject } from './stix-observables';

interface Report {
  title: string;
  comment: string;
  credits?: readonly [label: string, value: string][];
  notes?: AnalystNotes;
  link: string;
  findings: readonly Finding[];
  createdAt: number;
  /** Gives a random UUID. */
  newId: () => string;
}

type Create = (type: string, properties: object) => StixObject;

const INDICATOR_TYPES: Partial<Record<Schemas['Verdict'], string>> = {
  high: 'malicious-activity',
  medium: 'anomalous-activity',
};

function describeObject({ kind, id, name }: Schemas['ObjectSummary'], create: Create) {
  switch (kind) {
    case 'user':
      return observable('user-account', { user_id: id }, { display_name: name });
    case 'email':
      // STIX requires `is_multipart`, and with no body exported there are no parts.
      return observable(
        'email-message',
        { subject: name },
        { is_multipart: false, message_id: id },
      );
    case 'file':
    case 'process':
      return observable('file', { name });
    case 'host':
    case 'mobile':
    case 'container':
    case 'cloud':
      return create('infrastructure', { name, labels: [kind] });
    default:
      return undefined;
  }
}

/** Only what the platform judges risky becomes an `indicator`, since receivers block those. */
function describeFinding({ object, indicator }: Finding, create: Create): StixObject[] {
  if (!indicator) return [(object && describeObject(object, create)) ?? []].flat();
  const seen = indicatorObservable(indicator, object?.kind === 'file' ? object.name : undefined);
  // The verdict on a user is about their risk: it does not make their address hostile.
  const type = object?.verdict && object.kind !== 'user' && INDICATOR_TYPES[object.verdict];
  if (!type) return [seen];
  const judged = create('indicator', {
    name: indicator.value,
    description: object.detail ?? object.name,
    indicator_types: [type],
    pattern: patternFor(indicator),
    pattern_type: 'stix',
  });
  return [seen, { ...judged, valid_from: judged.created }];
}

/** A STIX 2.1 bundle: one report that refers to every finding. */
export function toStix({
  title,
  comment,
  credits = [],
  notes,
  link,
  findings,
  createdAt,
  newId,
}: Report) {
  const time = new Date(createdAt).toISOString();
  const create: Create = (type, properties) => ({
    type,
    spec_version: '2.1',
    id: `${type}--${newId()}`,
    created: time,
    modified: time,
    ...properties,
  });

  const producer = create('identity', { name: 'Parapet', identity_class: 'system' });
  const described = findings.map((finding) => describeFinding(finding, create));
  const objects = [...new Map(described.flat().map((object) => [object.id, object])).values()];
  // What STIX has no fitting type for, such as a group of files, is named in the description.
  const others = findings.flatMap(({ object }, index) =>
    object && described[index]?.length === 0 ? `${object.kind}: ${object.name}` : [],
  );
  const written = notes?.entries.map(({ byline, text }) => `${byline}: ${text}`) ?? [];
  const report = create('report', {
    created_by_ref: producer.id,
    name: title,
    description:
      [comment.trim(), ...credits.map((credit) => credit.join(': ')), ...written, ...others]
        .filter(Boolean)
        .join('\n') || undefined,
    report_types: ['observed-data'],
    published: time,
    external_references: [{ source_name: 'Parapet', url: link }],
    object_refs: (objects.length > 0 ? objects : [producer]).map(({ id }) => id),
  });
  return { type: 'bundle', id: `bundle--${newId()}`, objects: [producer, report, ...objects] };
}
