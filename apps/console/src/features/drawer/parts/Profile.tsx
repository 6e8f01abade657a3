import { askForCase, useMayEditCases } from '#services/cases/ask-for-case';
import { KIND_ICONS } from '#services/drawer/kind-icons';
import { useSummary } from '#services/drawer/useSummary';
import { useTrail } from '#services/drawer/useTrail';
import { Boundary } from '#services/errors/Boundary';
import type { Step } from '@parapet/domain/objects/trail';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { Tabs } from '@parapet/ui/layout/Tabs';
import { FolderPlus } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useEventTabs, type Tab } from '../evidence/useEventTabs';
import type { Panel } from './Panel';
import styles from './Profile.module.css';
import { Related } from './Related';
import { useIsRaw } from './useIsRaw';

interface ProfileProps {
  step: Step;
  /** The query that names the object. */
  query: ComponentProps<typeof Panel<unknown>>['query'];
  name: string | null | undefined;
  detail?: string | null;
  badge?: ReactNode;
  /** With a single tab, no tab bar shows. */
  tabs: Tab[];
  /** Counted from 1, as in a link's `tab`, which may also be a tab's id. */
  defaultTab?: number;
}

/** A pivot removes the link that had the focus, which would leave the keyboard nowhere. */
function catchLostFocus(profile: HTMLElement | null) {
  if (document.activeElement === document.body) profile?.focus({ preventScroll: true });
}

/** What every kind's view shares: heading, tabs and related objects. */
export function Profile(props: ProfileProps) {
  const { step, query, name, detail, badge, defaultTab = 1 } = props;
  const tabs = useEventTabs(step, props.tabs);
  const { t } = useTranslation(['drawer', 'common']);
  const { setContext } = useTrail();
  const summary = useSummary(step);
  const mayAdd = useMayEditCases();
  const Icon = KIND_ICONS[step.kind];
  const heading = name || summary.data?.object.name || (query.isFetching ? undefined : step.id);

  const offered = tabs.filter(({ when = true }) => when);
  const isRaw = useIsRaw();
  const wanted = step.context?.tab;
  const candidates = [
    tabs.find(({ id }) => id === wanted),
    tabs[Number(wanted) - 1],
    tabs[defaultTab - 1],
  ];
  const tab =
    candidates.find((candidate) => candidate && offered.includes(candidate)) ?? offered[0];
  const content = (
    <>
      <Boundary key={tab?.id}>{tab?.content}</Boundary>
      {!isRaw && <Related step={step} />}
    </>
  );

  return (
    // The key starts the raw JSON, and the profile after it, at the top.
    <div key={String(isRaw)} ref={catchLostFocus} tabIndex={-1} className={styles.profile}>
      <div className={styles.heading}>
        <span className={styles.icon}>
          <Icon size={18} aria-hidden />
        </span>
        <div className={styles.names}>
          {heading === undefined ? (
            <div className={styles.pending} />
          ) : (
            <h2 title={heading}>
              <bdi>{heading}</bdi>
            </h2>
          )}
          <p>{[t(`common:kind.${step.kind}`), detail].filter(Boolean).join(' · ')}</p>
        </div>
        {/* "Connected" is a claim about now. */}
        {!query.error && badge}
        {mayAdd && heading && (
          <IconButton
            icon={FolderPlus}
            label={t('addToCase')}
            onClick={() =>
              askForCase({
                kind: 'object',
                object: { kind: step.kind, id: step.id, name: heading },
              })
            }
          />
        )}
      </div>
      {tab && offered.length > 1 ? (
        <Tabs
          label={t('tabs')}
          tabs={offered}
          value={tab.id}
          onChange={(id) => setContext({ tab: id })}
        >
          {content}
        </Tabs>
      ) : (
        content
      )}
    </div>
  );
}
