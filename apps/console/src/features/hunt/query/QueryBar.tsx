import { faultIn } from '#services/query/fault';
import { isRefusal } from '#services/query/refusal';
import { QueryFault } from '#services/query/QueryFault';
import { useCompletions, valueBeingTyped, VALUES_OFFERED } from '#services/query/useCompletions';
import { useDraft } from '#services/query/useDraft';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { FieldNames } from '@parapet/detection/query/field-names';
import { Button } from '@parapet/ui/controls/Button';
import { Completer } from '@parapet/ui/controls/Completer';
import { Notice } from '@parapet/ui/states/Notice';
import { Play, TextSearch, X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTopValues } from '../fields/useTopValues';
import styles from '../hunt.module.css';
import type { Scope } from '../useMatches';
import { SyntaxHelp } from './SyntaxHelp';

interface QueryBarProps {
  scope: Scope;
  fields?: Schemas['EventFieldList']['fields'];
  /** How the search for `scope` failed, if it did. */
  refusal: unknown;
  isRunning: boolean;
  onRun: (query: string) => void;
  onCancel: () => void;
  /** Further buttons. */
  children: ReactNode;
}

export function QueryBar(props: QueryBarProps) {
  const { scope, fields, refusal, isRunning, onRun, onCancel, children } = props;
  const { t } = useTranslation(['hunt', 'common', 'query']);
  const input = useRef<HTMLInputElement>(null);
  const { number } = useFormat();
  const draft = useDraft(scope.q, input);
  const typed = valueBeingTyped(draft, fields ?? []);
  const { data } = useTopValues({ ...scope, q: typed?.q ?? '' }, typed?.field, VALUES_OFFERED);
  const completions = useCompletions(
    draft,
    fields ?? [],
    data?.items.map(({ values: [value], count }) => ({ value, aside: number(count) })) ?? [],
  );
  const { isTooLong } = draft;
  const judged = isTooLong ? draft.text : isRefusal(refusal) && fields && scope.q;
  const fault = judged && faultIn(judged, new FieldNames(fields?.map(({ name }) => name) ?? []));

  useEffect(() => {
    if (!new URLSearchParams(location.search).has('q')) input.current?.focus();
  }, []);

  return (
    <>
      <form
        role="search"
        aria-label={t('title')}
        className={styles.bar}
        onSubmit={(event) => {
          event.preventDefault();
          draft.rest();
          if (!isTooLong) onRun(draft.text.trim());
        }}
      >
        <Completer
          ref={input}
          mono
          icon={TextSearch}
          aria-label={t('query')}
          aria-invalid={isTooLong || isRefusal(refusal)}
          placeholder={t('placeholder')}
          listLabel={t('query:completions')}
          completions={completions}
          value={draft.text}
          onChange={draft.onChange}
        />
        <Button type="submit" variant="primary" icon={Play}>
          {t('run')}
        </Button>
        <Button icon={X} disabled={!isRunning} onClick={onCancel}>
          {t('common:cancel')}
        </Button>
        {children}
        <SyntaxHelp />
      </form>
      {fault && judged ? (
        <QueryFault query={judged} fault={fault} onMend={onRun} />
      ) : (
        isRefusal(refusal) && <Notice tone="error">{refusal.message}</Notice>
      )}
    </>
  );
}
