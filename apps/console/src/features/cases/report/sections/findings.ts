import { dotted, type Block, type Span } from '@parapet/domain/handover/document';
import { findingOf } from '@parapet/domain/handover/finding';
import { badge, cite, exact, moment, muted, paragraph, section, table } from './wording';
import type { CaseReport, Wording } from './wording';

export const techniquesOf = ({ rules }: CaseReport) => [
  ...new Map(rules.flatMap(({ techniques }) => techniques).map((it) => [it.id, it])).values(),
];

/** The case's objects, each with the indicator that it stands for, if any. */
export const objectsOf = (report: CaseReport) =>
  report.case.objects.map((kept) => ({ ...kept, value: findingOf(kept.object).indicator }));

/** What the records hold that nobody has put into the case. */
export function unjudged(report: CaseReport) {
  const judged = new Set(objectsOf(report).map(({ value }) => value?.value));
  return report.observed.filter(({ indicator }) => !judged.has(indicator.value));
}

export function alerts({ t, report }: Wording): Block[] {
  const authors = new Map(
    report.rules.flatMap(({ rule, alertIds }) => alertIds.map((id) => [id, rule.author])),
  );
  const rows = report.alerts.map((alert) => {
    const { id, name, firstSeen, mainObject, matchCount, status, verdict, verdictReason } = alert;
    const author = authors.get(id);
    const subject = mainObject?.kind === 'host' ? exact(mainObject.name) : mainObject?.name;
    const count = matchCount !== undefined && muted(t('matches', { count: matchCount }));
    return [
      [[exact(moment(firstSeen))]],
      [[badge(t, alert)]],
      [[name], dotted(exact(id), count, author && muted(t('ruleBy', { author })))],
      [dotted(subject)],
      [
        [t(verdict ? `verdict.${verdict}` : `status.${status}`)],
        ...(verdictReason ? [[muted(verdictReason)]] : []),
      ],
    ];
  });
  const techniques = techniquesOf(report).map(({ id, name }) => [
    [exact(id), ...(name === id ? [] : [` ${name}`])],
  ]);
  const columns: [string, number][] = [
    [t('column.firstMatch'), 12],
    [t('fact.level'), 10],
    [t('column.alert'), 44],
    [t('column.on'), 21],
    [t('column.verdict'), 13],
  ];
  return [
    ...section(t('heading.alerts'), table(columns, rows)),
    ...section(
      t('common:techniques.title'),
      techniques.length > 0 ? [{ is: 'list', items: techniques }] : [],
      3,
    ),
  ];
}

export function indicators({ t, report, records }: Wording): Block[] {
  const valueOf = (text: string): Span => ({ as: 'indicator', text });
  function objectTable(areIndicators: boolean) {
    const rows = objectsOf(report)
      .filter(({ indicator }) => indicator === areIndicators)
      .map(({ object, value, comment, author }) => {
        const name: Span = { as: object.kind === 'host' ? 'exact' : 'code', text: object.name };
        const names = value ? [[valueOf(value.value)]] : [];
        if (value?.value !== object.name) names.push([name]);
        return [[[t(`common:kind.${object.kind}`)]], names, [dotted(comment, muted(author))]];
      });
    return table([...columns, [t('column.comment'), 24]], rows);
  }
  const columns: [string, number][] = [
    [t('column.kind'), 13],
    [t('column.value'), 63],
  ];
  const observed = unjudged(report).map(({ indicator, fileName, lineId, firstSeen }) => {
    const record = records.get(lineId);
    return [
      [[t(`common:indicator.${indicator.type}`)]],
      [[valueOf(indicator.value)], ...(fileName ? [[muted(fileName)]] : [])],
      [dotted(exact(moment(firstSeen)), record && cite(record))],
    ];
  });
  const seen = table([...columns, [t('column.firstRecord'), 24]], observed);
  return section(t('heading.objects'), [
    ...section(t('heading.marked'), objectTable(true), 3),
    ...section(t('heading.involved'), objectTable(false), 3),
    ...section(
      t('heading.observed'),
      seen.length ? [paragraph(muted(t('unjudged'))), ...seen] : [],
      3,
    ),
  ]);
}
