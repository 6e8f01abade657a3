import { Button } from '@parapet/ui/controls/Button';
import { CodeBlock } from '@parapet/ui/content/CodeBlock';
import { Field } from '@parapet/ui/controls/Field';
import { Inline } from '@parapet/ui/layout/Inline';
import { Modal } from '@parapet/ui/layers/Modal';
import { Muted } from '@parapet/ui/content/Muted';
import { Stack } from '@parapet/ui/layout/Stack';
import { TextArea } from '@parapet/ui/controls/TextArea';
import { Copy, Download, Link } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { copyText } from '#services/sharing/clipboard';
import { download } from '#services/sharing/download';
import type { Handover } from './handover';
import { useComment } from './useComment';
import { useDocuments } from './useDocuments';

const PREVIEWED = 50;

export function HandoverDialog({ handover, onClose }: { handover: Handover; onClose: () => void }) {
  const { t } = useTranslation(['handover', 'common']);
  const { name, findings } = handover;
  const [comment, setComment] = useComment(handover);
  const { link, note, csv, stix } = useDocuments(handover, comment);

  const footer = (
    <Inline justify="between" wrap style={{ flex: 1 }}>
      <Inline wrap>
        <Button
          icon={Download}
          aria-label={t('save.note')}
          onClick={() => download(name, 'md', note())}
        >
          {t('format.note')}
        </Button>
        <Button
          icon={Download}
          aria-label={t('save.csv')}
          onClick={() => download(name, 'csv', csv())}
        >
          {t('format.csv')}
        </Button>
        <Button
          icon={Download}
          aria-label={t('save.stix')}
          onClick={() => download(name, 'json', stix())}
        >
          {t('format.stix')}
        </Button>
      </Inline>
      <Inline wrap>
        <Button icon={Link} onClick={() => void copyText(link())}>
          {t('copyLink')}
        </Button>
        <Button variant="primary" icon={Copy} onClick={() => void copyText(note())}>
          {t('copyNote')}
        </Button>
      </Inline>
    </Inline>
  );

  return (
    <Modal
      title={t('common:handover')}
      closeLabel={t('common:close')}
      onClose={onClose}
      footer={footer}
    >
      <Stack gap={12}>
        <Field label={t('comment')} hint={t('commentHint')}>
          <TextArea
            data-autofocus
            rows={3}
            value={comment}
            onChange={({ target }) => setComment(target.value)}
          />
        </Field>
        <CodeBlock label={t('preview')} maxHeight={320}>
          {note(PREVIEWED)}
        </CodeBlock>
        <Muted small>
          {findings.length > PREVIEWED &&
            `${t('cut', { shown: PREVIEWED, total: findings.length })} `}
          {t('defanged')}
        </Muted>
      </Stack>
    </Modal>
  );
}
