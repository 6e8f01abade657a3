import { techniqueLink } from '../objects/techniques';
import { eventDetails, lineText, type Report } from './report';
import { describeLine, type Maker } from './stix-findings';
import { toUri, type StixObject } from './stix-observables';

interface Occasion {
  createdAt: number;
  /** Gives a random UUID. */
  newId: () => string;
}

function createMaker({ createdAt, newId }: Occasion) {
  const time = new Date(createdAt).toISOString();
  const unique: Maker['unique'] = (type, properties) => ({
    type,
    spec_version: '2.1',
    id: `${type}--${newId()}`,
    ...properties,
  });
  const times = { created: time, modified: time };
  const producer = unique('identity', { ...times, name: 'Parapet', identity_class: 'system' });
  const create: Maker['create'] = (type, properties) =>
    unique(type, { created_by_ref: producer.id, ...times, ...properties });
  const places = new Map<string, StixObject>();
  const place: Maker['place'] = ({ id, name }) => {
    const identity = places.get(id) ?? create('identity', { name, identity_class: 'system' });
    places.set(id, identity);
    return identity;
  };
  return { create, unique, place, producer, time };
}

function describeLines({ lines }: Report, maker: Maker) {
  const objects = new Map<string, StixObject>();
  // Thousands of indicators may share the remark "not seen".
  const remarked = new Map<string, Set<string>>();
  const untyped: string[] = [];
  for (const line of lines) {
    const described = describeLine(line, maker);
    for (const object of described.objects) objects.set(object.id, object);
    const remark = line.remarks.join(' · ');
    if (described.subjects.length === 0) untyped.push(lineText(line));
    else if (remark && !described.isTold) {
      const ids = remarked.get(remark) ?? new Set();
      for (const { id } of described.subjects) ids.add(id);
      remarked.set(remark, ids);
    }
  }
  const notes = [...remarked].map(([content, ids]) =>
    maker.create('note', { content, object_refs: [...ids] }),
  );
  return { objects: [...objects.values(), ...notes], untyped };
}

/** A STIX 2.1 bundle: one report that refers to everything else. */
export function toStix(report: Report, occasion: Occasion) {
  const { title, comment, facts, period, link, evidence, notes, techniques = [] } = report;
  const maker = createMaker(occasion);
  const { objects, untyped } = describeLines(report, maker);
  // What STIX has no fitting type for, such as a group of files, is named in the description.
  const description = [
    comment.trim(),
    ...facts.map((fact) => fact.join(': ')),
    period?.join(': '),
    ...(evidence?.remarks ?? []),
    ...untyped,
  ];
  const head = maker.create('report', {
    name: title,
    description: description.filter(Boolean).join('\n') || undefined,
    report_types: ['observed-data'],
    published: maker.time,
    external_references: [{ source_name: 'Parapet', url: toUri(link.url) }],
  });
  const note = (abstract: string, content: string) =>
    maker.create('note', { abstract, content, object_refs: [head.id] });
  const all = [
    ...objects,
    ...techniques.map((technique) =>
      maker.create('attack-pattern', {
        name: technique.name,
        external_references: [
          { source_name: 'mitre-attack', external_id: technique.id, url: techniqueLink(technique) },
        ],
      }),
    ),
    ...(notes?.entries ?? []).map(({ byline, text }) => note(byline, text)),
    ...(evidence?.events ?? []).map((event) =>
      note(
        [event.time, event.log].filter(Boolean).join(' · '),
        [event.description, ...eventDetails(event)].join('\n'),
      ),
    ),
  ];
  const refs = (all.length > 0 ? all : [maker.producer]).map(({ id }) => id);
  return {
    type: 'bundle',
    id: `bundle--${occasion.newId()}`,
    objects: [maker.producer, { ...head, object_refs: refs }, ...all],
  };
}
