import { exportedTime } from '#services/sharing/download';
import type { Schemas } from '@parapet/api-contract';
import type { Block, Span } from '@parapet/domain/handover/document';
import type { TFunction } from 'i18next';

export type CaseReport = Schemas['CaseReport'];
export type Translate = TFunction<['caseReport', 'common']>;

/** A report's content, with what its sections share. */
export function wordingOf(report: CaseReport, t: Translate) {
  const { lines, records } = report;
  const numbered = records.map((record, index) => ({ ...record, label: `R${index + 1}` }));
  const byId = new Map(numbered.map((record) => [record.id, record]));
  const paths = new Map<string, Schemas['EventOrigin']>();
  for (const origin of records.flatMap(({ origins }) => origins))
    paths.set(origin.sourceId, origin);
  const files = new Map(
    [...paths].map(([id, origin], index) => [id, { ...origin, label: `S${index + 1}` }]),
  );
  const [first, last] = [lines[0], lines.at(-1)];
  const period = first && last && { from: first.time, to: last.time };
  return { t, report, records: byId, files, period };
}

export type Wording = ReturnType<typeof wordingOf>;

/** In UTC, as the report says once. */
export const moment = (millis: number) =>
  exportedTime(millis)?.slice(0, 19).replace('T', ' ') ?? '';

export const exact = (text: string): Span => ({ as: 'exact', text });
export const muted = (text: string): Span => ({ as: 'muted', text });
export const strong = (text: string): Span => ({ as: 'strong', text });
export const cite = ({ label }: { label: string }): Span => ({
  as: 'citation',
  text: label,
  anchor: label,
});

export function badge(
  t: Translate,
  { level, severity }: Partial<Pick<Schemas['AlertSummary'], 'level' | 'severity'>>,
): Span {
  const word = level ?? severity ?? 'informational';
  const tone = word === 'informational' ? 'neutral' : word;
  return { as: 'badge', text: t(`common:level.${word}`), tone };
}

export const paragraph = (...line: Span[]): Block => ({ is: 'paragraph', line });

/** Nothing at all if there is no content. */
export const section = (text: string, content: Block[], level: 2 | 3 = 2): Block[] =>
  content.length > 0 ? [{ is: 'heading', level, text }, ...content] : [];

export function table(
  columns: Extract<Block, { is: 'table' }>['columns'],
  rows: Extract<Block, { is: 'table' }>['rows'],
  asList = false,
): Block[] {
  return rows.length > 0 ? [{ is: 'table', columns, rows, asList }] : [];
}
