import type { LookupSource } from '#services/lookup/lookup-intake';
import { useSingleKey } from '#services/preferences/shortcuts';
import { useBulkInput } from '#services/lookup/useBulkInput';
import { SEARCH_LENGTH_LIMIT } from '@parapet/domain/indicators/indicator';
import { Kbd } from '@parapet/ui/content/Kbd';
import { clsx } from 'clsx';
import { History, Search } from 'lucide-react';
import { useId, useRef, useState, type FormEvent, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { suggestionsFor } from './history';
import styles from './SearchField.module.css';

interface Draft {
  keyword?: string;
  text: string;
  sent?: string;
}

interface SearchFieldProps {
  /** What the search page is showing; absent on other pages. */
  keyword?: string;
  start?: ReactNode;
  end?: ReactNode;
  onFocus?: () => void;
  onSearch: (keyword: string) => void;
  onBulk: (source: LookupSource) => void;
}

export function SearchField({ keyword, start, end, onFocus, onSearch, onBulk }: SearchFieldProps) {
  const { t } = useTranslation('shell');
  const bulkInput = useBulkInput(onBulk);
  const listId = useId();
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState<Draft>({ keyword, text: keyword ?? '' });
  if (draft.keyword !== keyword) {
    // The results of one search must not wipe the next one, which may be half typed by now.
    const isOwnSearch = keyword !== undefined && keyword === draft.sent;
    setDraft({ keyword, text: isOwnSearch ? draft.text : (keyword ?? '') });
  }
  // -1 while the list is open with nothing chosen, undefined while it is closed.
  const [active, setActive] = useState<number>();
  const suggestions = active === undefined ? [] : suggestionsFor(draft.text);
  const chosen = suggestions[active ?? -1];

  useSingleKey('/', () => {
    input.current?.focus();
    input.current?.select();
  });

  function search(text: string) {
    setActive(undefined);
    if (!text.trim()) return;
    setDraft({ keyword, text, sent: text.trim() });
    onSearch(text.trim());
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    search(chosen ?? draft.text);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = suggestionsFor(draft.text).length + 1;
    if (step) setActive((((active ?? -1) + 1 + step + stops) % stops) - 1);
    else if (event.key === 'Escape' && suggestions.length > 0) setActive(undefined);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <form
      role="search"
      className={clsx(styles.bar, keyword !== undefined && styles.wide)}
      onSubmit={submit}
      {...bulkInput}
    >
      {start || <Search size={15} aria-hidden />}
      <input
        ref={input}
        type="search"
        role="combobox"
        className={styles.input}
        value={draft.text}
        maxLength={SEARCH_LENGTH_LIMIT}
        placeholder={t('search.placeholder')}
        autoComplete="off"
        spellCheck={false}
        aria-label={t('search.label')}
        aria-keyshortcuts="/"
        aria-autocomplete="list"
        aria-controls={listId}
        aria-expanded={suggestions.length > 0}
        aria-activedescendant={chosen && `${listId}-${active}`}
        onChange={(event) => {
          setDraft({ ...draft, text: event.target.value });
          setActive(-1);
        }}
        onKeyDown={onKeyDown}
        onFocus={onFocus}
        onBlur={() => setActive(undefined)}
      />
      <span className={styles.hint} aria-hidden>
        <Kbd>/</Kbd>
      </span>
      {end}
      <div
        id={listId}
        role="listbox"
        aria-label={t('search.recent')}
        className={styles.list}
        hidden={suggestions.length === 0}
      >
        {suggestions.map((suggestion, index) => (
          <div
            key={suggestion}
            id={`${listId}-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onMouseDown={(event) => {
              event.preventDefault();
              search(suggestion);
            }}
          >
            <History size={14} aria-hidden />
            {suggestion}
          </div>
        ))}
      </div>
    </form>
  );
}
