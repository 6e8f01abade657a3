import type { Schemas } from '@parapet/api-contract';
import { dotted, type Block, type Line } from '@parapet/domain/handover/document';
import { badge, exact, moment, muted, paragraph, section, table, type Wording } from './wording';

export const bylineOf = ({ author, createdAt }: Schemas['CaseNote']) =>
  `${author}, ${moment(createdAt)} UTC`;

const quote = (note: Schemas['CaseNote']): Block => ({
  is: 'quote',
  text: note.text,
  byline: bylineOf(note),
});

export function factsOf({ t, report, period }: Wording): [string, Line][] {
  const { status, owner, author, createdAt, closedAt, closedBy, severity } = report.case;
  const by = (name: string, time: number) => [t('fact.by', { name, time: moment(time) })];
  const facts: [string, Line | false | undefined][] = [
    [t('fact.status'), [t(`status.${status}`)]],
    [t('fact.level'), severity && [badge(t, report.case)]],
    [t('fact.owner'), [owner?.name ?? t('nobody')]],
    [t('column.firstEvent'), period && [`${moment(period.from)} UTC`]],
    [t('column.lastEvent'), period && [`${moment(period.to)} UTC`]],
    [t('fact.opened'), by(author, createdAt)],
    [t('fact.closed'), closedAt !== undefined && by(closedBy ?? t('nobody'), closedAt)],
    [t('fact.made'), by(report.madeBy, report.madeAt)],
  ];
  return facts.flatMap(([label, value]) => (value ? [[label, value]] : []));
}

export function summary(wording: Wording): Block[] {
  const { t, report } = wording;
  const { description, conclusions } = report.case;
  return [
    { is: 'facts', facts: factsOf(wording) },
    ...section(t('heading.conclusion'), [
      ...(conclusions.length === 1
        ? []
        : [paragraph(muted(t(conclusions.length > 1 ? 'severalConclusions' : 'noConclusion')))]),
      ...conclusions.map(quote),
    ]),
    ...section(t('heading.description'), description ? [{ is: 'quote', text: description }] : []),
  ];
}

export function work({ t, report }: Wording): Block[] {
  const { tasks, notes } = report.case;
  const rows = tasks.map(({ title, done, owner, dueAt, doneAt, doneBy }) => [
    [[title]],
    [[owner?.name ?? t('nobody')]],
    [
      [t(done ? 'task.done' : 'task.open')],
      doneAt === undefined
        ? dotted(dueAt !== undefined && muted(t('task.due', { time: moment(dueAt) })))
        : dotted(doneBy, exact(moment(doneAt))),
    ].filter((line) => line.length > 0),
  ]);
  const columns: [string, number][] = [
    [t('column.task'), 52],
    [t('fact.owner'), 20],
    [t('fact.status'), 28],
  ];
  return [
    ...section(t('heading.tasks'), table(columns, rows)),
    ...section(t('heading.notes'), notes.map(quote)),
  ];
}
