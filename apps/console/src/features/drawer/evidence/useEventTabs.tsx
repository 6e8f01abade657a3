import { Boundary } from '#services/errors/Boundary';
import { lazyPart } from '#services/loading/on-demand';
import { useReadsEvents } from '#services/events/useReadsEvents';
import type { Step } from '@parapet/domain/objects/trail';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Evidence } from './Evidence';
import { useHasEvidence } from './useEvidence';

export interface Tab {
  id: string;
  label: string;
  content: ReactNode;
  when?: boolean;
}

const ObjectEvents = lazyPart(async () => (await import('./ObjectEvents')).ObjectEvents, 'events');

const followedBy = (tab: Tab, more: ReactNode): Tab => ({
  ...tab,
  content: (
    <>
      {tab.content}
      <Boundary>{more}</Boundary>
    </>
  ),
});

/** A view's tabs with what events show. A new tab comes last, since links may count tabs. */
export function useEventTabs(step: Step, tabs: Tab[]): Tab[] {
  const { t } = useTranslation('drawer');
  const readsEvents = useReadsEvents();
  if (!useHasEvidence(step)) return tabs;
  const needsTab = readsEvents && !tabs.some(({ id }) => id === 'activity');
  const added = needsTab ? [{ id: 'activity', label: t('tab.activity'), content: null }] : [];
  return [...tabs, ...added].map((tab) => {
    if (tab.id === 'basic') return followedBy(tab, <Evidence step={step} />);
    return tab.id === 'activity' && readsEvents
      ? followedBy(tab, <ObjectEvents step={step} />)
      : tab;
  });
}
