import { useState } from 'react';

/**
 * The choice last clicked, for as long as its owner still gives the one before. A control shows it
 * at once, however long the owner takes to draw what follows from it.
 */
export function useAsked<Choice>(current: Choice) {
  const [asked, setAsked] = useState<{ choice: Choice; over: string }>();
  const given = JSON.stringify(current);
  if (asked && (asked.over !== given || JSON.stringify(asked.choice) === given))
    setAsked(undefined);
  return [asked?.choice, (choice: Choice) => setAsked({ choice, over: given })] as const;
}
