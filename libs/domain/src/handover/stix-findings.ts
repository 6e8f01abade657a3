import type { Schemas } from '@parapet/api-contract';
import type { Indicator } from '../indicators/indicator';
import { unpackProcessId } from '../objects/object-ids';
import { findingOf, stateOf, type Finding } from './finding';
import { lineText, type FindingLine } from './report';
import { indicatorObservables, observable, patternFor, type StixObject } from './stix-observables';

type Summary = Schemas['ObjectSummary'];

export interface Maker {
  /** An object with its times and its producer. */
  create: (type: string, properties: object) => StixObject;
  /** An observable with a random id, for what an id from its properties would merge with another. */
  unique: (type: string, properties: object) => StixObject;
  /** The one identity of a host, as the place of sightings. */
  place: (host: Schemas['ObjectRef']) => StixObject;
}

const INDICATOR_TYPES: Partial<Record<Schemas['Verdict'], string>> = {
  high: 'malicious-activity',
  medium: 'anomalous-activity',
};

/** The object first, then what it refers to. */
function describeObject({ kind, id, name }: Summary, { create, unique }: Maker): StixObject[] {
  switch (kind) {
    case 'user':
      return [observable('user-account', { user_id: id }, { display_name: name })];
    case 'email':
      // STIX requires `is_multipart`, and with no body exported there are no parts.
      return [unique('email-message', { is_multipart: false, subject: name, message_id: id })];
    case 'file':
      return [unique('file', { name })];
    case 'process': {
      const image = unique('file', { name });
      return [unique('process', { pid: unpackProcessId(id)?.pid, image_ref: image.id }), image];
    }
    case 'host':
    case 'mobile':
    case 'container':
    case 'cloud':
      return [create('infrastructure', { name, labels: [kind] })];
    default:
      return [];
  }
}

/** Only what the platform judges risky becomes an `indicator`, since receivers block those. */
function judge(indicator: Indicator | undefined, { kind, verdict }: Summary, { create }: Maker) {
  // The verdict on a user, or on one message from a domain, does not make the name hostile.
  const isOwn = kind !== 'user' && (kind !== 'email' || indicator?.type === 'email');
  const type = isOwn && verdict && INDICATOR_TYPES[verdict];
  if (!indicator || !type) return undefined;
  const judged = create('indicator', {
    name: indicator.value,
    indicator_types: [type],
    pattern: patternFor(indicator),
    pattern_type: 'stix',
  });
  return { ...judged, valid_from: judged.created };
}

function subjectsOf({ indicator, object }: Finding, maker: Maker) {
  if (!indicator) return object ? describeObject(object, maker) : [];
  return indicatorObservables(indicator, object?.kind === 'file' ? object.name : undefined);
}

/** Of a range, a parent domain or an unseen URL, it is something else that was seen. */
function standIns({ object, addresses, seenAs, site }: Finding) {
  const others = addresses?.items ?? (seenAs ? [object] : [site]);
  return others.flatMap((other) => (other ? findingOf(other) : []));
}

function sight(seen: Finding, [subject]: StixObject[], said: object, maker: Maker): StixObject[] {
  if (!seen.object || stateOf(seen) !== 'seen') return [];
  const { lastSeen } = seen.object;
  const time = lastSeen === undefined ? undefined : new Date(lastSeen).toISOString();
  const isAsset = subject?.type === 'infrastructure';
  // Only the latest observation is known.
  const data =
    subject && time && !isAsset
      ? maker.create('observed-data', {
          first_observed: time,
          last_observed: time,
          number_observed: 1,
          object_refs: [subject.id],
        })
      : undefined;
  const judged = judge(seen.indicator, seen.object, maker);
  // A sighting cannot be of an observable itself.
  const target = judged ?? (isAsset ? subject : data);
  if (!target) return [];
  const sighting = maker.create('sighting', {
    sighting_of_ref: target.id,
    last_seen: time,
    observed_data_refs: data && [data.id],
    ...said,
  });
  return [judged, data, sighting].filter((object) => object !== undefined);
}

/** A line's objects. `isTold`: a sighting among them says all that the line does. */
export function describeLine(line: FindingLine, maker: Maker) {
  const { finding } = line;
  const subjects = subjectsOf(finding, maker);
  const others = standIns(finding);
  const places = finding.hosts?.items.map(maker.place) ?? [];
  const said = {
    description: lineText(line),
    // The hosts of a range are not those of each address in it.
    where_sighted_refs:
      places.length > 0 && others.length <= 1 ? places.map(({ id }) => id) : undefined,
  };
  const own = others.length === 0 ? sight(finding, subjects, said, maker) : [];
  const near = others.flatMap((other) => {
    const observables = subjectsOf(other, maker);
    return [...observables, ...sight(other, observables, said, maker)];
  });
  return { subjects, objects: [...subjects, ...own, ...near, ...places], isTold: own.length > 0 };
}
