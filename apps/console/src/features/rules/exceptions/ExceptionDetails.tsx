import type { Schemas } from '@parapet/api-contract';
import { isSignature } from '@parapet/detection/signature-id';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Badge } from '@parapet/ui/content/Badge';
import { CodeBlock } from '@parapet/ui/content/CodeBlock';
import { DescriptionList } from '@parapet/ui/content/DescriptionList';
import { Mono } from '@parapet/ui/content/Mono';
import { Muted } from '@parapet/ui/content/Muted';
import { CopyButton } from '@parapet/ui/controls/CopyButton';
import { Disclosure } from '@parapet/ui/layout/Disclosure';
import { Section } from '@parapet/ui/layout/Section';
import { Stack } from '@parapet/ui/layout/Stack';
import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { links } from '#routes/links';
import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { EventPages, EVENTS_A_PAGE } from '#services/events/EventPages';
import { logSourceName } from '#services/exceptions/form-values';
import { Link } from '#services/navigation/navigate';
import { useFormat } from '#services/time/useFormat';
import { STATE_TONES } from './state-tones';

function HiddenMatches({ id }: { id: string }) {
  const { t } = useTranslation('exceptions');
  const [offset, setOffset] = useState(0);
  const query = api.useQuery(
    'get',
    '/ui/ext/v1/exceptions/{id}/matches',
    { params: { path: { id }, query: { offset, limit: EVENTS_A_PAGE } } },
    { placeholderData: keepPreviousData, staleTime: 0 },
  );
  return (
    <Loaded
      query={query}
      isEmpty={({ total }) => total === 0}
      empty={<Muted>{t('details.nothingHidden')}</Muted>}
    >
      {(page) => (
        <EventPages
          page={page}
          offset={offset}
          onTurn={setOffset}
          isTurning={query.isPlaceholderData}
        />
      )}
    </Loaded>
  );
}

export function ExceptionDetails({ exception }: { exception: Schemas['Exception'] }) {
  const { t } = useTranslation(['exceptions', 'common']);
  const format = useFormat();
  const { id, reason, state, rules, logSource, author, savedAt, expiresAt, path, sigma } =
    exception;
  const named = rules.map((rule) => (
    <div key={rule.id}>
      {rule.title && !isSignature(rule.id) ? (
        <Link to={links.rule(rule.id)}>{revealControls(rule.title)}</Link>
      ) : (
        revealControls(rule.title ?? rule.id)
      )}
    </div>
  ));
  const status = (
    <>
      <Badge tone={STATE_TONES[state]}>{t(`state.${state}`)}</Badge> {t(`stateHint.${state}`)}
    </>
  );
  const conditions = exception.conditions?.map(({ field, operator, negated, values }, index) => (
    <div key={index}>
      <Mono>{revealControls(field)}</Mono>{' '}
      <Muted>{t(`${negated ? 'negated' : 'operator'}.${operator}`)}</Muted>{' '}
      <Mono>{revealControls(values.join(' | '))}</Mono>
    </div>
  ));
  const rows = [
    { label: t('list.state'), value: status },
    { label: t('reason'), value: reason && revealControls(reason) },
    {
      label: t('appliesTo'),
      value: rules.length > 0 ? named : t('anyRule', { source: logSourceName(logSource) }),
    },
    { label: t('conditions.title'), value: conditions },
    { label: t('expiry.title'), value: expiresAt ? format.dateTime(expiresAt) : t('expiry.never') },
    { label: t('details.author'), value: author && revealControls(author) },
    { label: t('details.savedAt'), value: savedAt && format.dateTime(savedAt) },
    { label: t('details.path'), value: path && <Mono>{revealControls(path)}</Mono> },
  ];
  const copy = (
    <CopyButton text={sigma} label={t('common:copy')} copiedLabel={t('common:copied')} />
  );

  return (
    <Stack gap={16}>
      <DescriptionList items={rows.filter(({ value }) => value)} />
      <Disclosure title={t('sigma')} defaultOpen={!conditions}>
        <CodeBlock label={t('sigma')} maxHeight={240} actions={copy}>
          {sigma}
        </CodeBlock>
      </Disclosure>
      <Section title={t('details.hidden', { count: exception.hidden })} titleAs="h3">
        <HiddenMatches id={id} />
      </Section>
    </Stack>
  );
}
