import { useFormat } from '#services/time/useFormat';
import { Badge } from '@parapet/ui/content/Badge';
import { CopyButton } from '@parapet/ui/controls/CopyButton';
import { DescriptionList } from '@parapet/ui/content/DescriptionList';
import { Inline } from '@parapet/ui/layout/Inline';
import { Modal } from '@parapet/ui/layers/Modal';
import { Mono } from '@parapet/ui/content/Mono';
import { useTranslation } from 'react-i18next';
import { splitPath, STATUS_TONES, type Source } from './source';

const lines = (texts: string[] = []) =>
  texts.length > 0 && texts.map((text, index) => <div key={index}>{text}</div>);

export function SourceDetails({ source, onClose }: { source: Source; onClose: () => void }) {
  const { t } = useTranslation(['sources', 'common']);
  const format = useFormat();
  const { path, status, sha256, firstEvent, lastEvent } = source;
  const values = [
    ['path', <Mono key="path">{path}</Mono>],
    [
      'status',
      <>
        <Badge tone={STATUS_TONES[status]}>{t(`status.${status}`)}</Badge> {t(`meaning.${status}`)}
      </>,
    ],
    ['problems', lines(source.problems)],
    ['notes', lines(source.notes)],
    ['format', source.format],
    [
      'sha256',
      sha256 && (
        <Inline gap={4} wrap={false}>
          <Mono>{sha256}</Mono>
          <CopyButton text={sha256} label={t('copyHash')} copiedLabel={t('common:copied')} />
        </Inline>
      ),
    ],
    ['records', format.number(source.records)],
    ['events', format.number(source.events)],
    ['duplicates', format.number(source.duplicates)],
    ['rejected', format.number(source.rejected)],
    ['firstEvent', firstEvent !== undefined && format.dateTime(firstEvent)],
    ['lastEvent', lastEvent !== undefined && format.dateTime(lastEvent)],
    ['hosts', lines(source.hosts)],
    ['channels', lines(source.channels)],
    ['importedAt', format.dateTime(source.importedAt)],
  ] as const;

  return (
    <Modal
      title={splitPath(path).name}
      width={760}
      onClose={onClose}
      closeLabel={t('common:close')}
    >
      <DescriptionList
        items={values.flatMap(([id, value]) => (value ? { label: t(`column.${id}`), value } : []))}
      />
    </Modal>
  );
}
