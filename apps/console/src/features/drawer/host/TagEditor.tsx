import { useAuth, useHasExtension } from '#services/account/account';
import { api } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { FormDialog } from '#services/forms/FormDialog';
import { Revealed } from '#services/forms/Revealed';
import { Button } from '@parapet/ui/controls/Button';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { Inline } from '@parapet/ui/layout/Inline';
import { Notice } from '@parapet/ui/states/Notice';
import { Stack } from '@parapet/ui/layout/Stack';
import { Plus, Trash2 } from 'lucide-react';
import { useController, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { TagInput } from './TagInput';

const MOST_TAGS = 50;
const MOST_VALUES = 100;

interface Pair {
  label: string;
  value: string;
}

interface TagEditorProps {
  hostId: string;
  saved: Pair[];
  version: string | undefined;
  /** Custom tags have labels of their own; predefined ones are names in one group. */
  labelled?: boolean;
  onClose: () => void;
}

const refresh = () =>
  invalidate(
    '/ui/ext/v1/tags',
    '/public/ves/v1/bigtable-endpoints/{id}',
    '/public/ass/api/v1/trilogy/tag/query-custom-tags-by-assetIDs',
  );

/** The platform counts labels, so the values of one label are sent together. */
const byLabel = (pairs: Pair[]) =>
  [...new Set(pairs.map(({ label }) => label))].map((labelName) => ({
    labelName,
    tagValues: pairs.filter(({ label }) => label === labelName).map(({ value }) => ({ value })),
  }));

export function useMayEditTags(): boolean {
  const { rights } = useAuth();
  return useHasExtension('tags') && rights.asd?.assets === 1;
}

export function TagEditor({ hostId, saved, version, labelled = false, onClose }: TagEditorProps) {
  const { t } = useTranslation('host');
  const { rights } = useAuth();
  const blank = { label: '', value: '' };
  const filled = (typed: Pair[]) =>
    typed
      .map(({ label, value }) => ({ label: labelled ? label.trim() : '', value: value.trim() }))
      .filter(({ label, value }) => label || value);
  const values = { pairs: saved.length > 0 ? saved : [blank] };
  const form = useForm({ defaultValues: values, reValidateMode: 'onSubmit' });
  const isWhole = ({ label, value }: Pair) => !labelled || Boolean(label && value);
  function problemOf(tags: Pair[]) {
    if (!tags.every(isWhole)) return t('tags.incomplete');
    const labels = labelled ? byLabel(tags) : [];
    if ((labelled ? labels : tags).length > MOST_TAGS)
      return t('tags.tooMany', { limit: MOST_TAGS });
    const full = labels.find(({ tagValues }) => tagValues.length > MOST_VALUES);
    return full && t('tags.tooManyValues', { label: full.labelName, limit: MOST_VALUES });
  }
  const {
    field: { value: pairs, onChange: setPairs },
    fieldState,
  } = useController({
    control: form.control,
    name: 'pairs',
    rules: { validate: (typed) => problemOf(filled(typed)) },
  });
  const known = api.useQuery('get', '/ui/ext/v1/tags', undefined, {
    enabled: labelled && rights.asd?.view === 1,
  });
  const save = api.useMutation('put', '/ui/ext/v1/assets/{id}/tags', {
    onSuccess: () => void refresh(),
  });

  function bodyOf(tags: Pair[], seen: string | undefined) {
    return labelled
      ? {
          tags: byLabel(tags),
          version: seen,
        }
      : { predefinedTags: tags.map(({ value }) => value), predefinedVersion: seen };
  }

  const labels = known.data?.items ?? [];
  const labelNames = labels.map((tag) => tag.labelName);
  const valuesOf = ({ label }: Pair) =>
    labels
      .find((tag) => tag.labelName.toLowerCase() === label.trim().toLowerCase())
      ?.tagValues.map(({ value }) => value);
  const change = (index: number, pair: Pair) => setPairs(pairs.with(index, pair));

  return (
    <FormDialog
      title={t(labelled ? 'tags.editCustom' : 'tags.editPredefined')}
      width={560}
      onClose={onClose}
      form={form}
      savedMessage={null}
      draft={`${labelled ? 'custom' : 'predefined'} tags ${hostId}`}
      saved={{ values, version, refresh }}
      onSave={(typed, { version, headers }) =>
        save.mutateAsync({
          params: { path: { id: hostId } },
          body: bodyOf(filled(typed.pairs), version),
          headers,
        })
      }
    >
      <Stack gap={8}>
        {pairs.map((pair, index) => (
          <Inline key={index} gap={8} wrap={false}>
            {labelled && (
              <TagInput
                part="label"
                number={index + 1}
                value={pair.label}
                suggestions={labelNames}
                onChange={(label) => change(index, { ...pair, label })}
              />
            )}
            <TagInput
              part="value"
              number={index + 1}
              value={pair.value}
              suggestions={valuesOf(pair)}
              onChange={(value) => change(index, { ...pair, value })}
            />
            <IconButton
              icon={Trash2}
              label={t('tags.remove', { number: index + 1 })}
              onClick={() => setPairs(pairs.toSpliced(index, 1))}
            />
          </Inline>
        ))}
        <div>
          <Button variant="ghost" icon={Plus} onClick={() => setPairs([...pairs, blank])}>
            {t('tags.add')}
          </Button>
        </div>
        {fieldState.error && (
          <Revealed>
            <Notice tone="error">{fieldState.error.message}</Notice>
          </Revealed>
        )}
      </Stack>
    </FormDialog>
  );
}
