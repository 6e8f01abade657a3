import { IconButton } from '@parapet/ui/controls/IconButton';
import { SidePanel } from '@parapet/ui/layers/SidePanel';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { closePanel } from './overlay-state';
import styles from './Shell.module.css';

export function PanelFrame({ title, children }: { title: string; children: ReactNode }) {
  const { t } = useTranslation();
  return (
    <SidePanel label={title} width={400} onClose={closePanel}>
      <div className={styles.panelTitle}>
        <h2>{title}</h2>
        <IconButton icon={X} label={t('close')} onClick={closePanel} />
      </div>
      {children}
    </SidePanel>
  );
}
