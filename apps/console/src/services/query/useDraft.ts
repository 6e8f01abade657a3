import { typingAt } from '@parapet/detection/query/completion';
import { QUERY_LIMITS } from '@parapet/detection/query/query-error';
import { useState, type ChangeEvent, type RefObject } from 'react';
import { flushSync } from 'react-dom';

/** Nothing is being typed, so nothing is completed. */
const AT_REST = 0;

export type Draft = ReturnType<typeof useDraft>;

/** The text in a query box, which follows the query in force until the user types. */
export function useDraft(query: string, input: RefObject<HTMLInputElement | null>) {
  const [draft, setDraft] = useState({ of: query, text: query, caret: AT_REST });
  if (draft.of !== query) setDraft({ of: query, text: query, caret: AT_REST });
  const typing = typingAt(draft.text, draft.caret);
  return {
    text: draft.text,
    typing,
    /** A query that is too long never reaches the address, which could not be loaded again. */
    isTooLong: draft.text.length > QUERY_LIMITS.characters,
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) =>
      setDraft({ ...draft, text: target.value, caret: target.selectionStart ?? AT_REST }),
    rest: () => setDraft({ ...draft, caret: AT_REST }),
    /** Puts this in the place of what is being typed. */
    complete(addition: string) {
      const start = draft.text.slice(0, typing?.start) + addition;
      const text = start + draft.text.slice(draft.caret);
      flushSync(() => setDraft({ ...draft, text, caret: start.length }));
      input.current?.setSelectionRange(start.length, start.length);
    },
  };
}
