import type { ExtensionName } from '@parapet/api-contract';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useHasExtension } from './account';

/** Shows its content only on a platform that offers the extension, and otherwise says so. */
export function NeedsExtension({ name, children }: { name: ExtensionName; children: ReactNode }) {
  const { t } = useTranslation();
  if (useHasExtension(name)) return children;
  return (
    <EmptyState icon={Unplug} title={t('noExtension.title')}>
      {t('noExtension.hint', { name })}
    </EmptyState>
  );
}
