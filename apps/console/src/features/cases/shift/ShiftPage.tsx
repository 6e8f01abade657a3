import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { copyText } from '#services/sharing/clipboard';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { documentAsMarkdown, outlineAsText } from '@parapet/domain/handover/document-text';
import { Muted } from '@parapet/ui/content/Muted';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Grid } from '@parapet/ui/layout/Grid';
import { Inline } from '@parapet/ui/layout/Inline';
import { Stack } from '@parapet/ui/layout/Stack';
import { keepPreviousData } from '@tanstack/react-query';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BesideCases } from '../parts/BesideCases';
import { shiftOutline, totalOf } from './shift-outline';
import { ClosedCases, OpenCases, Piles } from './ShiftLists';
import { ShiftPeriod, useShiftPeriod } from './ShiftPeriod';

function Columns({ summary }: { summary: Schemas['ShiftSummary'] }) {
  const { t } = useTranslation('shift');
  const { open, closed, openCases, closedCases } = summary;
  const card = (title: string, count: number, none: string, content: ReactNode) => (
    <Card title={t('counted', { title, count })}>
      {count > 0 ? <Stack gap={16}>{content}</Stack> : <Muted>{none}</Muted>}
    </Card>
  );
  const owners = open.map((group) => (
    <Piles key={group.owner?.id ?? ''} title={group.owner?.name ?? t('unassigned')} group={group} />
  ));
  const verdicts = closed.map(({ verdict = 'none' as const, ...group }) => (
    <Piles key={verdict} title={t(`verdict.${verdict}`)} group={group} />
  ));
  return (
    <Grid min={420}>
      <Stack gap={14}>
        {card(t('openCases'), openCases.length, t('noOpenCases'), <OpenCases cases={openCases} />)}
        {card(t('open'), totalOf(open), t('noneOpen'), owners)}
      </Stack>
      <Stack gap={14}>
        {card(
          t('closedCases'),
          closedCases.length,
          t('noClosedCases'),
          <ClosedCases cases={closedCases} />,
        )}
        {card(t('closed'), totalOf(closed), t('noneClosed'), verdicts)}
      </Stack>
    </Grid>
  );
}

/** What the next shift needs to know. */
function ShiftSummary() {
  const { t } = useTranslation(['shift', 'common']);
  const format = useFormat();
  const { from, to } = useShiftPeriod();
  const query = api.useQuery(
    'get',
    '/ui/ext/v1/shift',
    { params: { query: { from, to } } },
    { placeholderData: keepPreviousData },
  );
  // What is copied names its period, so it must be that period's answer.
  const summary = query.isPlaceholderData ? undefined : query.data;
  const period =
    summary &&
    t('scope', {
      from: format.dateTime(from * 1000),
      to: format.dateTime(to === undefined ? summary.madeAt : to * 1000),
      now: format.dateTime(summary.madeAt),
      zone: format.timeZone,
    });
  const copy = (write: typeof outlineAsText) => () =>
    summary && period && void copyText(write(shiftOutline(summary, period, t, format)));

  return (
    <Stack>
      <Inline justify="between" align="end">
        <ShiftPeriod />
        <Inline>
          <Button icon={Copy} disabled={!summary} onClick={copy(documentAsMarkdown)}>
            {t('copyMarkdown')}
          </Button>
          <Button variant="primary" icon={Copy} disabled={!summary} onClick={copy(outlineAsText)}>
            {t('copyText')}
          </Button>
        </Inline>
      </Inline>
      {period && <Muted>{period}</Muted>}
      <Loaded query={query}>{(data) => <Columns summary={data} />}</Loaded>
    </Stack>
  );
}

export function ShiftPage() {
  const { t } = useTranslation('shift');
  return (
    <BesideCases title={t('title')} subtitle={t('subtitle')}>
      <ShiftSummary />
    </BesideCases>
  );
}
