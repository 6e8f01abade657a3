import { useState } from 'react';

/**
 * The choice just made, until its owner gives another. An owner that keeps it in the URL answers a
 * few frames later, and a second click in that time must build on the first.
 */
export function usePendingChoice<Choice>(current: Choice) {
  const [pending, setPending] = useState<{ choice: Choice; replaces: string }>();
  const given = JSON.stringify(current);
  if (pending && (pending.replaces !== given || JSON.stringify(pending.choice) === given))
    setPending(undefined);
  const remember = (choice: Choice) => setPending({ choice, replaces: given });
  return [pending ? pending.choice : current, remember] as const;
}
