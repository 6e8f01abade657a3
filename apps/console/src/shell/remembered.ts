import { useMenu } from '#services/account/account';
import { readStored, writeStored } from '#services/storage/storage';
import { allowedMenuIds } from '@parapet/domain/session/access';
import { useEffect } from 'react';
import { usePlace } from './usePlace';

export const storedMenuIds = (): Set<number> =>
  new Set(readStored('allowedMenuIds')?.split(',').filter(Boolean).map(Number));

export const lastMenuKey = (): number => Number(readStored('lastMenuKey'));

/** Keeps what the user may open, and where they last were. */
export function useRememberVisit(): void {
  const menu = useMenu();
  const { entry } = usePlace();
  const listedKey = entry?.sidebar === false ? undefined : entry?.id;

  useEffect(() => writeStored('allowedMenuIds', [...allowedMenuIds(menu)].join()), [menu]);
  useEffect(() => {
    if (listedKey !== undefined) writeStored('lastMenuKey', String(listedKey));
  }, [listedKey]);
}
