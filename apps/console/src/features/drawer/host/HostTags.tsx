import { api } from '#services/api/client';
import type { Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { InfoTip } from '@parapet/ui/layers/InfoTip';
import { Muted } from '@parapet/ui/content/Muted';
import { Section } from '@parapet/ui/layout/Section';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '../parts/Panel';
import { useCells } from '../parts/useCells';
import { TagEditor, useMayEditTags } from './TagEditor';

function TagList({ id, tags = [], version }: { id: string } & Partial<Schemas['AssetTags']>) {
  const { t } = useTranslation(['host', 'common']);
  const cell = useCells();
  const mayEdit = useMayEditTags();
  const [isEditing, setEditing] = useState(false);
  const names = tags.map(
    (tag) => `${tag.labelName}: ${tag.tagValues.map(({ value }) => value).join(', ')}`,
  );

  return (
    <Section
      title={t('tags.custom')}
      actions={
        <>
          <InfoTip label={t('tags.about')}>{t('tags.explanation')}</InfoTip>
          {mayEdit && (
            <Button variant="secondary" size="small" icon={Pencil} onClick={() => setEditing(true)}>
              {t('common:edit')}
            </Button>
          )}
        </>
      }
    >
      {cell.chips(names) ?? <Muted>{t('tags.none')}</Muted>}
      {isEditing && (
        <TagEditor
          hostId={id}
          labelled
          version={version}
          saved={tags.flatMap(({ labelName, tagValues }) =>
            tagValues.map(({ value }) => ({ label: labelName, value })),
          )}
          onClose={() => setEditing(false)}
        />
      )}
    </Section>
  );
}

export function HostTags({ id }: { id: string }) {
  const tags = api.useQuery(
    'post',
    '/public/ass/api/v1/trilogy/tag/query-custom-tags-by-assetIDs',
    {
      params: { query: { assetType: 1 } },
      body: { assetIDs: [id] },
    },
  );
  return <Panel query={tags}>{({ items }) => <TagList id={id} {...items[0]} />}</Panel>;
}
