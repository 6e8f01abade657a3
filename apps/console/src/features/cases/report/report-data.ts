// The formats that other tools read. Their indicators stay plain, so that those can search for them.

import { spanText } from '@parapet/domain/handover/document';
import type { FindingLine, Report } from '@parapet/domain/handover/report';
import type { SketchEvent } from '@parapet/domain/handover/timesketch';
import { titleOf } from './report-document';
import { objectsOf, techniquesOf, unjudged } from './sections/findings';
import { gapsOf } from './sections/gaps';
import { bylineOf, factsOf } from './sections/summary';
import { omissionsOf, uncited } from './sections/timeline';
import type { CaseReport, Wording } from './sections/wording';

const isoTime = (millis: number) => new Date(millis).toISOString();
const gapTexts = (wording: Wording) => gapsOf(wording).map((line) => line.map(spanText).join(''));

function authorsOf({ rules }: CaseReport) {
  const authors = new Map(
    rules.flatMap(({ rule, alertIds }) => alertIds.map((id) => [id, rule.author])),
  );
  return (alertId: string) => authors.get(alertId) ?? [];
}

export function sketchEvents(wording: Wording): SketchEvent[] {
  const { t, report, records, period } = wording;
  const authorOf = authorsOf(report);
  const lines = report.lines.map((line): SketchEvent => {
    const { description, alerts, pins, entry } = line;
    const record = records.get(line.id);
    const [origin] = record?.origins ?? [];
    const comments = [
      ...pins.flatMap(({ author, comment }) => (comment ? `${author}: ${comment}` : [])),
      ...(record ? [] : [uncited(wording, line)]),
      ...omissionsOf(wording, line),
    ];
    return {
      timestamp: record?.timestamp ?? isoTime(line.time),
      meaning: t(entry ? 'sketch.entry' : 'sketch.event'),
      message: description,
      tags: [
        report.case.id,
        ...(alerts.length ? ['alert'] : []),
        ...(pins.length ? ['pinned'] : []),
      ],
      data_type: entry ? 'parapet:entry' : 'parapet:event',
      ...{ host: record?.host, user: record?.user, log: record?.log, event_id: record?.id },
      command_line: record?.commandLine,
      alerts: alerts.map(({ id, name }) => `${id} ${name}`).join('; '),
      level: alerts[0]?.level ?? alerts[0]?.severity,
      rule_authors: [...new Set(alerts.flatMap(({ id }) => authorOf(id)))].join('; '),
      comments: comments.join('\n'),
      ...{
        source_file: origin?.path,
        source_sha256: origin?.sha256,
        source_record: origin?.record,
      },
    };
  });
  const gaps = gapTexts(wording).map((message) => ({
    timestamp: isoTime(period?.from ?? report.madeAt),
    meaning: t('heading.gaps'),
    message,
    tags: [report.case.id, 'not-covered'],
    data_type: 'parapet:gap',
  }));
  return [...gaps, ...lines];
}

function findingLines({ t, report }: Wording): FindingLine[] {
  const seenAt = new Map(report.observed.map((each) => [each.indicator.value, each.lastSeen]));
  const kept = objectsOf(report).map(({ object, value, indicator, comment, author }) => {
    // Only what an analyst has marked becomes something that a receiver blocks.
    const verdict = indicator ? ('high' as const) : undefined;
    return {
      finding: {
        object: { ...object, verdict, lastSeen: seenAt.get(value?.value ?? '') },
        indicator: value,
      },
      label: t(`common:kind.${object.kind}`),
      ...{ indicator: value?.value, name: object.name },
      remarks: [t(indicator ? 'heading.marked' : 'heading.involved'), comment, author].filter(
        Boolean,
      ),
    };
  });
  const observed = unjudged(report).map(({ indicator, fileName, lastSeen }): FindingLine => {
    const { type, value } = indicator;
    const kind = type === 'ip' || type === 'domain' || type === 'url' ? type : 'file';
    return {
      finding: { indicator, object: { kind, id: value, name: fileName ?? value, lastSeen } },
      label: t(`common:indicator.${type}`),
      ...{ indicator: value, name: fileName, remarks: [t('heading.observed')] },
    };
  });
  return [...kept, ...observed];
}

/** The case as a handover, which is what the STIX writer takes. */
export function asHandover(wording: Wording, link: string): Report {
  const { t, report, records } = wording;
  const { description, conclusions, notes, tasks } = report.case;
  const authorOf = authorsOf(report);
  const events = report.lines.map((line) => {
    const record = records.get(line.id);
    const said = [
      ...(record?.commandLine ? [{ name: 'CommandLine', value: record.commandLine }] : []),
      ...line.alerts.map(({ id, name }) => ({
        name: id,
        value: [name, authorOf(id)].flat().join(' · '),
      })),
      ...line.pins.map(({ author, comment }) => ({ name: author, value: comment })),
    ];
    const places = record?.origins.map(({ path, record: number, sha256 }) => ({
      path,
      remarks: [t('recordNumber', { record: number }), sha256 ? `SHA-256 ${sha256}` : t('noHash')],
    })) ?? [{ remarks: [uncited(wording, line)] }];
    return {
      time: record?.timestamp ?? isoTime(line.time),
      log: [record?.host, record?.log].filter(Boolean).join(' · '),
      ...{ description: line.description, matched: said },
      places: [...places, ...omissionsOf(wording, line).map((text) => ({ remarks: [text] }))],
    };
  });
  const entries = [
    ...notes.map((note) => ({ byline: bylineOf(note), text: note.text })),
    ...tasks.map(({ title, done }) => ({
      byline: `${t('column.task')}: ${t(done ? 'task.done' : 'task.open')}`,
      text: title,
    })),
  ];
  return {
    title: titleOf(wording),
    comment: [...conclusions.map(({ text }) => text), description].join('\n\n'),
    facts: factsOf(wording).map(([label, line]) => [label, line.map(spanText).join('')]),
    link: { label: report.case.id, url: link },
    heading: t('heading.objects'),
    lines: findingLines(wording),
    techniques: techniquesOf(report),
    notes: { heading: t('heading.notes'), entries },
    evidence: {
      heading: t('heading.timeline'),
      remarks: gapTexts(wording).map((text) => `${t('heading.gaps')}: ${text}`),
      events,
    },
  };
}
