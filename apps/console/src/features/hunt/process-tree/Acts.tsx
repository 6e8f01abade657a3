import { PinButton } from '#services/cases/PinButton';
import { RecordLink } from '#services/events/RecordLink';
import { Pager } from '#services/lists/Pager';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Muted } from '@parapet/ui/content/Muted';
import { Section } from '@parapet/ui/layout/Section';
import { Tabs } from '@parapet/ui/layout/Tabs';
import { Activity, Database, File, Globe } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import styles from './tree.module.css';
import { ACTS_A_PAGE, KINDS, useTreeAddress } from './useTreeAddress';

const ICONS = { file: File, registry: Database, network: Globe, other: Activity };

function Act({ act }: { act: Schemas['ProcessAct'] }) {
  const format = useFormat();
  const { eventId, time, kind, description, log, value } = act;
  const Icon = ICONS[kind];
  return (
    <RecordLink eventId={eventId} className={styles.act}>
      <Icon size={14} aria-hidden />
      <span>
        <span>{revealControls(description)}</span> {value && <code>{revealControls(value)}</code>}{' '}
        <Muted small>{[format.dateTime(time), log].filter(Boolean).join(' · ')}</Muted>
      </span>
    </RecordLink>
  );
}

interface ActsProps {
  activity: Schemas['ProcessActivity'];
  isTurning: boolean;
}

export function Acts({ activity: { counts, items, total }, isTurning }: ActsProps) {
  const { t } = useTranslation('processTree');
  const { kind = 'all', offset, turnTo, update } = useTreeAddress();
  const all = Object.values(counts).reduce((sum, count) => sum + count, 0);
  return (
    <Tabs
      label={t('acts.label')}
      tabs={[
        { id: 'all' as const, label: t('acts.all'), count: all },
        ...KINDS.map((id) => ({ id, label: t(`acts.${id}`), count: counts[id] })),
      ]}
      value={kind}
      onChange={(id) => update({ kind: id === 'all' ? undefined : id }, { replace: true })}
    >
      <Section>
        {total === 0 && !isTurning && <Muted>{t('acts.none')}</Muted>}
        {items.length > 0 && (
          <ol aria-label={t(`acts.${kind}`)} aria-busy={isTurning} className={styles.acts}>
            {items.map((act) => (
              <li key={act.eventId}>
                <Act act={act} />
                <PinButton eventId={act.eventId} description={act.description} />
              </li>
            ))}
          </ol>
        )}
        {(total > ACTS_A_PAGE || offset > 0) && (
          <Pager {...{ offset, total, isTurning }} limit={ACTS_A_PAGE} onChange={turnTo} />
        )}
      </Section>
    </Tabs>
  );
}
