import { useMenu } from '#services/account/account';
import { readStored, writeStored } from '#services/storage/storage';
import { allowedMenuIds } from '@parapet/domain/session/access';
import { useEffect, useRef } from 'react';
import { useRevalidator } from 'react-router';
import { useCurrentPage } from './useCurrentPage';

export const storedMenuIds = (): Set<number> =>
  new Set(readStored('allowedMenuIds')?.split(',').filter(Boolean).map(Number));

export const lastMenuKey = (): number => Number(readStored('lastMenuKey'));

/** Keeps what the user may open, and where they last were. */
export function useRememberVisit(): void {
  const menu = useMenu();
  const { entry } = useCurrentPage();
  const listedKey = entry?.sidebar === false ? undefined : entry?.id;
  const { revalidate } = useRevalidator();
  const checked = useRef(menu);

  useEffect(() => {
    const store = () => writeStored('allowedMenuIds', [...allowedMenuIds(menu)].join());
    // The loaders check the open page against a changed menu while the old ids are still stored.
    if (checked.current === menu) store();
    else void revalidate().then(store);
    checked.current = menu;
  }, [menu, revalidate]);
  useEffect(() => {
    if (listedKey !== undefined) writeStored('lastMenuKey', String(listedKey));
  }, [listedKey]);
}
