import { useFormat } from '#services/time/useFormat';
import { Badge, type Tone } from '@parapet/ui/content/Badge';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Muted } from '@parapet/ui/content/Muted';
import { Table } from '@parapet/ui/table/Table';
import prettyBytes from 'pretty-bytes';
import { useTranslation } from 'react-i18next';
import { reasonFor } from '../reason';
import styles from '../sources.module.css';
import { cancelUploads, dismissUploads, retryUploads } from './upload-queue';
import type { Upload } from './upload-store';
import { useUploadSummary } from './useUploadSummary';

const MOST_SHOWN = 100;

/** In the order of the list. */
const TONES: Record<Upload['state'], Tone> = {
  sending: 'info',
  failed: 'high',
  waiting: 'neutral',
  cancelled: 'medium',
  sent: 'low',
};

export function UploadList() {
  const { t } = useTranslation(['sources', 'common']);
  const { locale } = useFormat();
  const { uploads, pending, unsent, text } = useUploadSummary();
  if (uploads.length === 0) return null;
  const rows = Object.keys(TONES)
    .flatMap((state) => uploads.filter((upload) => upload.state === state))
    .slice(0, MOST_SHOWN);

  const actions = (
    <>
      <span role="status">
        <Muted>{text}</Muted>
      </span>
      {unsent > 0 && (
        <Button size="small" onClick={retryUploads}>
          {t('upload.retry')}
        </Button>
      )}
      <Button size="small" onClick={pending > 0 ? cancelUploads : dismissUploads}>
        {t(pending > 0 ? 'common:cancel' : 'common:dismiss')}
      </Button>
    </>
  );

  return (
    <Card flush title={t('upload.title')} actions={actions} className={styles.uploads}>
      <Table
        label={t('upload.files')}
        rows={rows}
        rowKey={({ id }) => id}
        columns={[
          {
            id: 'name',
            header: t('column.file'),
            wrap: true,
            cell: ({ name, state, error }) => (
              <>
                <bdi>{name}</bdi>
                {state === 'failed' && <div className={styles.problem}>{reasonFor(error)}</div>}
              </>
            ),
          },
          {
            id: 'size',
            header: t('column.size'),
            width: 100,
            align: 'right',
            cell: ({ file }) => prettyBytes(file.size, { locale }),
          },
          {
            id: 'state',
            header: t('column.status'),
            width: 150,
            cell: ({ state }) => <Badge tone={TONES[state]}>{t(`upload.state.${state}`)}</Badge>,
          },
        ]}
      />
      {uploads.length > rows.length && (
        <p className={styles.footnote}>{t('more', { number: uploads.length - rows.length })}</p>
      )}
    </Card>
  );
}
