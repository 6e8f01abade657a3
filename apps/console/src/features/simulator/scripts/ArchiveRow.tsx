import type { Schemas } from '@parapet/api-contract';
import { shortHash } from '@parapet/domain/simulations/archives';
import { Button, buttonClass } from '@parapet/ui/controls/Button';
import { CopyButton } from '@parapet/ui/controls/CopyButton';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { Inline } from '@parapet/ui/layout/Inline';
import { Mono } from '@parapet/ui/content/Mono';
import { Muted } from '@parapet/ui/content/Muted';
import { Download, Link } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { copyText } from '#services/sharing/clipboard';
import { DASH } from '#services/time/formats';
import { webUrl } from '#services/links/web-url';
import styles from '../Guide.module.css';

interface ArchiveRowProps {
  name: string;
  item?: Schemas['DownloadItem'];
  loading: boolean;
}

export function ArchiveRow({ name, item, loading }: ArchiveRowProps) {
  const { t } = useTranslation(['simulator', 'common']);
  const hash = item?.userMetadata.sha256;
  const url = loading ? undefined : webUrl(item?.url);
  return (
    <li aria-label={name}>
      <div className={styles.grow}>
        {name}
        <Inline gap={6} className={styles.hash}>
          <Muted small>
            {t('script.hash')} <Mono>{hash ? shortHash(hash) : DASH}</Mono>
          </Muted>
          {hash && (
            <CopyButton text={hash} label={t('script.copyHash')} copiedLabel={t('common:copied')} />
          )}
        </Inline>
        {item && !loading && !url && <Muted small>{t('script.noLink')}</Muted>}
      </div>
      <IconButton
        icon={Link}
        size="small"
        label={t('script.copyLink')}
        disabled={!url}
        onClick={() => void copyText(url ?? '')}
      />
      {url ? (
        <a
          className={buttonClass('secondary', 'small')}
          href={url}
          download
          target="_blank"
          rel="noreferrer"
        >
          <Download size={14} aria-hidden />
          {t('script.download')}
        </a>
      ) : (
        <Button size="small" icon={Download} busy={loading} disabled>
          {t('script.download')}
        </Button>
      )}
    </li>
  );
}
