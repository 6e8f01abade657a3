import { api } from '#services/api/client';
import { Searched } from '#services/coverage/Searched';
import { useCoverage } from '#services/coverage/useCoverage';
import { EventPages, EVENTS_A_PAGE } from '#services/events/EventPages';
import type { Step } from '@parapet/domain/objects/trail';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Muted } from '@parapet/ui/content/Muted';
import { Section } from '@parapet/ui/layout/Section';
import { keepPreviousData } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '../parts/Panel';
import { PartChoice } from './PartChoice';
import { MENTIONED } from './useEvidence';

function Events({ step: { kind, id, context } }: { step: Step }) {
  const part = context?.part || undefined;
  const { t } = useTranslation('drawer', { keyPrefix: 'evidence' });
  const [offset, setOffset] = useState(0);
  const isImporting = useCoverage().data?.importing !== undefined;
  const events = api.useQuery(
    'post',
    '/ui/ext/v1/objects/events',
    { body: { kind, id, part }, params: { query: { offset, limit: EVENTS_A_PAGE } } },
    { placeholderData: keepPreviousData },
  );
  const none = (
    <EmptyState icon={Inbox} title={t(part ? 'part.gone' : 'none')}>
      <Searched />
    </EmptyState>
  );

  return (
    <Panel query={events} isEmpty={({ total }) => total === 0} empty={none}>
      {(page) => (
        <Section title={t('events', { count: page.total })}>
          <Muted small>
            {t(MENTIONED.includes(kind) && !part ? 'orderWithMentions' : 'order')}{' '}
            {isImporting && t('importing')}
          </Muted>
          <EventPages
            page={page}
            offset={offset}
            onTurn={setOffset}
            isTurning={events.isPlaceholderData}
          />
        </Section>
      )}
    </Panel>
  );
}

export function ObjectEvents({ step }: { step: Step }) {
  return (
    <>
      <PartChoice step={step} />
      <Events key={step.context?.part} step={step} />
    </>
  );
}
