import { links } from '#routes/links';
import { api } from '#services/api/client';
import { isNotFound } from '#services/api/Freshness';
import { invalidate } from '#services/api/query-client';
import type { Begun, Saved } from '#services/forms/edit';
import { useNavigate } from '#services/navigation/navigate';
import type { Schemas } from '@parapet/api-contract';
import { mergeLines } from '@parapet/domain/edits/merge-lines';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Notice } from '@parapet/ui/states/Notice';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { NewRule } from './NewRule';
import { RuleEditor } from './RuleEditor';
import { RuleFacts } from './RuleFacts';

const RULE = '/ui/ext/v1/rules/{id}';

export function SavedRule({ details, draft }: { details: Schemas['RuleDetails']; draft: string }) {
  const { t } = useTranslation('rules');
  const navigate = useNavigate();
  const { summary, rule, text = '', version, fileChanged } = details;
  const { id, source, refusal, path } = summary;
  const refresh = () => invalidate(RULE);
  const save = api.useMutation('put', RULE, { onSuccess: refresh });
  const add = api.useMutation('post', '/ui/ext/v1/rules', { onSuccess: refresh });
  const savedAs = useRef(id);

  async function onSave(values: { text: string }, { version, headers }: Begun) {
    try {
      await save.mutateAsync({ params: { path: { id } }, body: { ...values, version }, headers });
    } catch (error) {
      if (!isNotFound(error)) throw error;
      // A colleague has removed the rule meanwhile.
      savedAs.current = (await add.mutateAsync({ body: values })).id;
    }
  }

  const saved: Saved<{ text: string }> = {
    values: { text },
    version,
    refresh,
    merge(begun, mine, theirs) {
      const label = { a: t('editor.yours'), b: details.editedBy ?? t('source.file') };
      return {
        merged: { text: mergeLines(begun.text, mine.text, theirs.text, label) },
        overruled: [],
      };
    },
  };
  const isOwn = source === 'own' || source === 'edited';

  return (
    <>
      {refusal && (
        <Notice tone="error" title={t('refused')}>
          {revealControls([!isOwn && path, refusal].filter(Boolean).join(' · '))}
        </Notice>
      )}
      {fileChanged && <Notice tone="warning">{t('fileChanged')}</Notice>}
      {rule && details.text === undefined && <Notice tone="warning">{t('noText')}</Notice>}
      {rule || isOwn ? (
        <RuleEditor
          {...{ text, draft, saved, onSave }}
          ruleId={id}
          hint={t(isOwn ? 'editor.hint.own' : 'editor.hint.file')}
          onSaved={() => savedAs.current !== id && void navigate(links.rule(savedAs.current))}
        >
          <RuleFacts details={details} />
        </RuleEditor>
      ) : (
        <NewRule text={text} draft={draft} hint={t('editor.hint.refused')} />
      )}
    </>
  );
}
