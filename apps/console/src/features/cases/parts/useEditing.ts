import { useState } from 'react';

/** The item whose dialog is open, as it is now. One that a colleague removes stays, with what was typed. */
export function useEditing<Item extends { id: string }>(items: readonly Item[]) {
  const [opened, edit] = useState<Item>();
  const item = items.find(({ id }) => id === opened?.id) ?? opened;
  return { item, edit, close: () => edit(undefined) };
}
