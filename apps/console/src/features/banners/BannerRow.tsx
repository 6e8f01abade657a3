import type { BannerTone } from '@parapet/domain/live/banners';
import { Notice } from '@parapet/ui/states/Notice';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface BannerRowProps {
  tone: BannerTone;
  title: string;
  onClose?: () => void;
  /** The banner's buttons. */
  children: ReactNode;
}

export function BannerRow({ tone, title, onClose, children }: BannerRowProps) {
  const { t } = useTranslation('banners');
  return (
    <Notice banner tone={tone} actions={children} onDismiss={onClose} dismissLabel={t('close')}>
      {title}
    </Notice>
  );
}
