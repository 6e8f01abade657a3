import { links } from '#routes/links';
import { useHasExtension } from '#services/account/account';
import { NeedsExtension } from '#services/account/NeedsExtension';
import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { ImportState } from '#services/coverage/ImportState';
import { readDraft, useDraftKey } from '#services/forms/drafts';
import { BackToList } from '#services/lists/BackToList';
import { useCrumb } from '#services/navigation/page-detail';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Notice } from '@parapet/ui/states/Notice';
import { SearchX } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { RuleSwitch } from '../RuleSwitch';
import { useFollowRuns } from '../useFollowRuns';
import { NewRule } from './NewRule';
import { SavedRule } from './SavedRule';

const POLL_MS = 2000;

/** What was being typed outlasts the rule, when a colleague removes that. */
function Missing({ draft }: { draft: string }) {
  const { t } = useTranslation('rules', { keyPrefix: 'missing' });
  const key = useDraftKey(draft);
  const [hasDraft] = useState(() => readDraft(key) !== undefined);
  return hasDraft ? (
    <>
      <Notice tone="warning">{t('draft')}</Notice>
      <NewRule text="" draft={draft} />
    </>
  ) : (
    <EmptyState icon={SearchX} title={t('title')}>
      {t('hint')}
    </EmptyState>
  );
}

export function RulePage() {
  const { t } = useTranslation('rules');
  const { id = '' } = useParams();
  const query = api.useQuery(
    'get',
    '/ui/ext/v1/rules/{id}',
    { params: { path: { id } } },
    {
      enabled: useHasExtension('rules'),
      staleTime: 0,
      refetchInterval: ({ state }) => state.data?.summary.state === 'pending' && POLL_MS,
    },
  );
  const summary = query.data?.summary;
  const title = summary && revealControls(summary.title);
  const draft = `rule ${id}`;
  useCrumb(title);
  useFollowRuns();
  return (
    <Page>
      <PageHeader
        title={title ?? t('column.title')}
        subtitle={summary?.author && t('by', { author: revealControls(summary.author) })}
        actions={
          <>
            {summary && <RuleSwitch rule={summary} />}
            <BackToList path={links.rules()}>{t('tab.rules')}</BackToList>
          </>
        }
      />
      <NeedsExtension name="rules">
        <ImportState />
        <Loaded query={query} empty={<Missing key={id} draft={draft} />}>
          {(details) => <SavedRule key={id} details={details} draft={draft} />}
        </Loaded>
      </NeedsExtension>
    </Page>
  );
}
