import { DASH } from '#services/time/formats';
import type { Schemas } from '@parapet/api-contract';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { Inline } from '@parapet/ui/layout/Inline';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useCells } from '../parts/useCells';
import { TagEditor, useMayEditTags } from './TagEditor';

const SHOWN_GROUP = 'DS';

export function PredefinedTags({ host }: { host: Schemas['Host'] }) {
  const { t } = useTranslation('host');
  const cell = useCells();
  const mayEdit = useMayEditTags();
  const [isEditing, setEditing] = useState(false);
  const group = host.predefined_tags?.find(({ id }) => id === SHOWN_GROUP);
  const names = group?.tags.map(({ name }) => name) ?? [];

  return (
    <Inline gap={4} align="start">
      {cell.chips(names) ?? DASH}
      {mayEdit && (
        <IconButton
          size="small"
          icon={Pencil}
          label={t('tags.editPredefined')}
          onClick={() => setEditing(true)}
        />
      )}
      {isEditing && (
        <TagEditor
          hostId={host.id}
          version={host.predefined_tags_version}
          saved={names.map((value) => ({ label: SHOWN_GROUP, value }))}
          onClose={() => setEditing(false)}
        />
      )}
    </Inline>
  );
}
