import { useAuth } from '#services/account/account';
import { ModuleFrame } from '#services/frames/ModuleFrame';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Unplug } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { ModuleSlot } from '../overlay-state';
import { PanelFrame } from '../PanelFrame';

export function ModulePanel({ slot }: { slot: ModuleSlot }) {
  const { t } = useTranslation('shell');
  const url = useAuth()[slot];
  const title = t(`slot.${slot}`);
  return (
    <PanelFrame title={title}>
      {url ? (
        <ModuleFrame url={url} title={title} />
      ) : (
        <EmptyState icon={Unplug} title={t('notConnected.title')}>
          {t('notConnected.hint')}
        </EmptyState>
      )}
    </PanelFrame>
  );
}
