import { Badge } from '@parapet/ui/content/Badge';
import { Popover } from '@parapet/ui/layers/Popover';
import { Stack } from '@parapet/ui/layout/Stack';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './AttackPath.module.css';
import type { PathStep } from './layouts';

export function StepMarker({ step, number }: { step: PathStep; number: number }) {
  const { t } = useTranslation('simulator');
  const [anchor, setAnchor] = useState<HTMLElement>();
  const title = t(`path.steps.${step.id}.title`);
  const label = t('path.step', { number, title });
  return (
    <>
      <button
        type="button"
        className={styles.marker}
        aria-label={label}
        aria-expanded={anchor !== undefined}
        onClick={(event) => setAnchor(anchor ? undefined : event.currentTarget)}
      >
        {number}
      </button>
      {anchor && (
        <Popover
          anchor={anchor}
          label={label}
          width={304}
          gap={12}
          onClose={() => setAnchor(undefined)}
        >
          <Stack gap={6} align="start">
            <strong>{title}</strong>
            {t(`path.steps.${step.id}.body`)}
            <Badge>{step.technique}</Badge>
          </Stack>
        </Popover>
      )}
    </>
  );
}
