import { useTrail } from '#services/drawer/useTrail';
import { useFormat } from '#services/time/useFormat';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import type { Step } from '@parapet/domain/objects/trail';
import { Button } from '@parapet/ui/controls/Button';
import { Inline } from '@parapet/ui/layout/Inline';
import { useTranslation } from 'react-i18next';
import styles from '../parts/parts.module.css';
import { useEvidence } from './useEvidence';

/** Narrows an object's events to one kind, and names the count that was opened. */
export function PartChoice({ step }: { step: Step }) {
  const { t } = useTranslation('drawer', { keyPrefix: 'evidence' });
  const format = useFormat();
  const { setContext } = useTrail();
  const { part: named, activity = [], ties = [], activityTies = [] } = useEvidence(step).data ?? {};
  const chosen = step.context?.part;

  const choices: { part?: string; label: string }[] = [
    { label: t('part.all') },
    ...activity.map(({ kind, part, eventCount }) => ({
      part,
      label: `${t(`activity.${kind}`)} ${format.number(eventCount)}`,
    })),
  ];
  if (!choices.some(({ part }) => part === chosen)) {
    const [label = t(chosen === named ? 'part.named' : 'part.other')] = [
      ...activityTies,
      ...ties,
    ].flatMap(({ relation, items }) =>
      items
        .filter(({ part }) => part === chosen)
        .map(({ object }) => `${t(`tie.${relation}`)}: ${revealControls(object.name)}`),
    );
    choices.push({ part: chosen, label });
  }
  if (choices.length === 1) return null;

  return (
    <Inline role="group" aria-label={t('part.label')} gap={6} className={styles.choices}>
      {choices.map(({ part, label }) => (
        <Button
          key={part ?? ''}
          size="small"
          variant={part === chosen ? 'primary' : 'secondary'}
          aria-pressed={part === chosen}
          onClick={() => setContext({ part })}
        >
          <span>{label}</span>
        </Button>
      ))}
    </Inline>
  );
}
