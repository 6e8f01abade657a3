import { readStored, writeStored } from '#services/storage/storage';
import { create } from 'zustand';

export const useMenuCollapsed = create<boolean>(() => {
  const stored = readStored('menuCollapsed');
  return stored ? stored === 'true' : window.innerWidth < 1000;
});

export function collapse(value: boolean): void {
  useMenuCollapsed.setState(value, true);
  writeStored('menuCollapsed', String(value));
}
