import { copyText } from '#services/sharing/clipboard';
import { useTrail } from '#services/drawer/useTrail';
import { TrailHandoverButton } from '#services/handover/HandoverButton';
import { useShareLink } from '#services/sharing/useShareLink';
import { useNavigate } from '#services/navigation/navigate';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { ArrowLeft, Braces, Link, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useIsRaw } from '../parts/useIsRaw';
import styles from './Drawer.module.css';

export function Toolbar() {
  const { t } = useTranslation(['drawer', 'common']);
  const { steps, current, linkToTrail, setContext, close } = useTrail();
  const navigate = useNavigate();
  const shareLink = useShareLink();
  const showsRaw = useIsRaw();

  return (
    <div className={styles.toolbar}>
      {steps.length > 1 && (
        <IconButton
          icon={ArrowLeft}
          label={t('back')}
          onClick={() => void navigate(linkToTrail(steps.slice(0, -1)))}
        />
      )}
      <span className={styles.title}>{t(current?.kind === 'group' ? 'groupTitle' : 'title')}</span>
      {current && (
        <>
          <IconButton
            icon={Link}
            label={t('copyLink')}
            onClick={() => void copyText(shareLink())}
          />
          <TrailHandoverButton />
          <IconButton
            icon={Braces}
            label={t('rawJson')}
            aria-pressed={showsRaw}
            onClick={() => setContext({ raw: showsRaw ? '0' : '1' })}
          />
        </>
      )}
      <IconButton icon={X} label={t('common:close')} onClick={close} />
    </div>
  );
}
