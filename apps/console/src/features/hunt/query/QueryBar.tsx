import type { Schemas } from '@parapet/api-contract';
import { QUERY_LIMITS } from '@parapet/detection/query/query-error';
import { Button } from '@parapet/ui/controls/Button';
import { Completer } from '@parapet/ui/controls/Completer';
import { Notice } from '@parapet/ui/states/Notice';
import { Play, TextSearch, X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import styles from '../hunt.module.css';
import type { Scope } from '../useMatches';
import { faultIn, isRefusal } from './fault';
import { QueryFault } from './QueryFault';
import { SyntaxHelp } from './SyntaxHelp';
import { useCompletions } from './useCompletions';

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

/** Nothing is being typed, so nothing is completed. */
const AT_REST = 0;

export function QueryBar(props: QueryBarProps) {
  const { scope, fields, refusal, isRunning, onRun, onCancel, children } = props;
  const { t } = useTranslation(['hunt', 'common']);
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState({ of: scope.q, text: scope.q, caret: AT_REST });
  if (draft.of !== scope.q) setDraft({ of: scope.q, text: scope.q, caret: AT_REST });
  const completions = useCompletions(draft, scope, fields ?? [], ({ text, caret }) => {
    flushSync(() => setDraft({ ...draft, text, caret }));
    input.current?.setSelectionRange(caret, caret);
  });
  // A query that is too long never reaches the address, which could not be loaded again.
  const isTooLong = draft.text.length > QUERY_LIMITS.characters;
  const judged = isTooLong ? draft.text : isRefusal(refusal) && fields && scope.q;
  const fault = judged ? faultIn(judged, fields ?? []) : undefined;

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
          setDraft({ ...draft, caret: AT_REST });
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
          listLabel={t('completions')}
          completions={completions}
          value={draft.text}
          onChange={({ target }) =>
            setDraft({ ...draft, text: target.value, caret: target.selectionStart ?? AT_REST })
          }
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
