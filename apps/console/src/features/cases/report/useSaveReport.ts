import { api } from '#services/api/client';
import { currentLanguage } from '#services/i18n/i18n';
import { download } from '#services/sharing/download';
import { documentAsMarkdown } from '@parapet/domain/handover/document-text';
import { toStix } from '@parapet/domain/handover/stix';
import { toTimesketch } from '@parapet/domain/handover/timesketch';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { v4 as newId } from 'uuid';
import { asHandover, sketchEvents } from './report-data';
import { reportDocument } from './report-document';
import { documentAsHtml } from './report-html';
import { wordingOf, type Wording } from './sections/wording';

/** Enough to show how a long alert began and when it ended. */
export const EVENTS_PER_ALERT = 4;

const WRITERS = {
  html: (wording: Wording) =>
    documentAsHtml(reportDocument(wording), { language: currentLanguage() }),
  md: (wording: Wording) => documentAsMarkdown(reportDocument(wording)),
  csv: (wording: Wording) => toTimesketch(sketchEvents(wording)),
  json(wording: Wording) {
    const handover = asHandover(wording, location.origin + location.pathname);
    return JSON.stringify(toStix(handover, { createdAt: wording.report.madeAt, newId }), null, 2);
  },
};

export type Format = keyof typeof WRITERS;

export const reportQuery = (id: string, query: { eventsPerAlert?: number; raw?: boolean }) =>
  api.queryOptions('get', '/ui/ext/v1/cases/{id}/report', { params: { path: { id }, query } });

/** Reads the case again for each file, so that none is older than the click. */
export function useSaveReport(caseId: string, isWhole: boolean) {
  const { t } = useTranslation(['caseReport', 'common']);
  const queries = useQueryClient();
  return useMutation({
    meta: { onlyReads: true },
    async mutationFn(format: Format) {
      const query = reportQuery(caseId, {
        eventsPerAlert: isWhole || format === 'csv' ? undefined : EVENTS_PER_ALERT,
        raw: format === 'html' || format === 'md',
      });
      const report = await queries.fetchQuery({ ...query, staleTime: 0, gcTime: 0 });
      download(`${report.case.id}-report`, format, WRITERS[format](wordingOf(report, t)));
      return { lines: report.lines.length, omitted: report.omittedEvents };
    },
  });
}
