import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router';

// Following a record to another alert must not cost a half-typed note.
const drafts = new Map<string, string>();

/** The text being typed for an alert, kept until the console is closed or reloaded. */
export function useDraft(alertId: string) {
  const [params] = useSearchParams();
  const key = `${params.get('customer')} ${alertId}`;
  const [text, setText] = useState(drafts.get(key) ?? '');
  // The key changes when the alert is merged, and the text goes with it.
  useEffect(() => {
    if (text) drafts.set(key, text);
  }, [key, text]);

  function change(next: string) {
    if (!next) drafts.delete(key);
    setText(next);
  }
  return [text, change] as const;
}
