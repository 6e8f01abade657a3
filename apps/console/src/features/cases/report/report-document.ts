import type { Document } from '@parapet/domain/handover/document';
import { alerts, indicators, objectsOf } from './sections/findings';
import { logsSearched, notCovered } from './sections/gaps';
import { summary, work } from './sections/summary';
import { appendix, timeline } from './sections/timeline';
import { muted, paragraph, type Wording } from './sections/wording';

export const titleOf = ({ report }: Wording) => `${report.case.id}: ${report.case.name}`;

/** The report for people to read. What it cannot speak for comes before the evidence. */
export function reportDocument(wording: Wording): Document {
  const { t, report } = wording;
  const title = titleOf(wording);
  const values = [
    ...report.observed.map(({ indicator }) => indicator),
    ...objectsOf(report).flatMap(({ value }) => value ?? []),
  ];
  return {
    title,
    known: new Set(values.map(({ value }) => value.toLowerCase())),
    blocks: [
      { is: 'heading', level: 1, text: title },
      paragraph(muted(t('about'))),
      ...[summary, notCovered, alerts, timeline, indicators, work, logsSearched, appendix].flatMap(
        (part) => part(wording),
      ),
    ],
  };
}
