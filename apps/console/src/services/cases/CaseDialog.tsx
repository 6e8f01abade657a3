import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Checkbox } from '@parapet/ui/controls/Checkbox';
import { Notice } from '@parapet/ui/states/Notice';
import { useEffect, useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { FormDialog } from '#services/forms/FormDialog';
import { TextField } from '#services/forms/TextField';
import { useCustomerId } from '#services/navigation/keep-customer';
import { askForCase, type CaseRequest } from './ask-for-case';
import { CaseChoice } from './CaseChoice';
import styles from './cases.module.css';
import { LongTextField } from './LongTextField';
import { ALERTS_A_CASE, mightPartlyFit } from './put-in-case';
import { useCaseChoices } from './useCaseChoices';
import { usePutInCase } from './usePutInCase';

const NAME_LIMIT = 200;

const close = () => askForCase(undefined);

/** It was asked for on one page and for one customer, and must not follow to another. */
function useCloseOnLeaving() {
  const place = `${useLocation().pathname} ${useCustomerId()}`;
  const [openedAt] = useState(place);
  useEffect(() => (place === openedAt ? undefined : close()), [place, openedAt]);
}

function subjectOf(request: CaseRequest) {
  if (request.kind === 'alerts') return { name: request.name?.slice(0, NAME_LIMIT) };
  if (request.kind === 'event')
    return { draft: `pin ${request.eventId}`, text: request.description };
  const { kind, id, name } = request.object;
  return { draft: `case object ${kind}:${id}`, text: name };
}

export function CaseDialog({ request }: { request: CaseRequest }) {
  const { t } = useTranslation('toCase');
  const { draft, text, name = '' } = subjectOf(request);
  const form = useForm({ defaultValues: { caseId: '', name, comment: '', indicator: false } });
  const { control } = form;
  const mark = form.register('indicator');
  const [keyword, setKeyword] = useState('');
  const choices = useCaseChoices(request, keyword.trim(), useWatch({ control, name: 'caseId' }));
  const { query, chosen } = choices;
  const put = usePutInCase(request);
  const count = request.kind === 'alerts' ? request.count : 1;
  const areTooMany = mightPartlyFit(count, chosen?.alertCount);
  useCloseOnLeaving();

  return (
    <FormDialog
      title={t(`title.${request.kind}`, { count })}
      width={520}
      form={form}
      draft={draft}
      saveLabel={t(request.kind === 'event' ? 'pin' : 'add')}
      canSave={query.data !== undefined && !query.isPlaceholderData && !areTooMany}
      savedMessage={null}
      onClose={close}
      onSave={(values, { headers }) =>
        put.mutateAsync({
          into: chosen ? { id: chosen.id, name: chosen.name } : values.name.trim(),
          comment: values.comment.trim(),
          indicator: values.indicator,
          key: headers['idempotency-key'],
        })
      }
    >
      {text && <p className={styles.subject}>{revealControls(text)}</p>}
      <CaseChoice
        {...choices}
        keyword={keyword}
        onSearch={setKeyword}
        onPick={(id) => form.setValue('caseId', id)}
      />
      {areTooMany && <Notice tone="warning">{t('tooMany', { limit: ALERTS_A_CASE })}</Notice>}
      {query.data && !chosen && (
        <TextField control={control} name="name" label={t('name')} maxLength={NAME_LIMIT} />
      )}
      {request.kind !== 'alerts' && (
        <LongTextField
          data-autofocus
          control={control}
          name="comment"
          label={t('comment')}
          limit={2000}
          optional
        />
      )}
      {request.kind === 'object' && <Checkbox label={t('indicator')} {...mark} />}
    </FormDialog>
  );
}
