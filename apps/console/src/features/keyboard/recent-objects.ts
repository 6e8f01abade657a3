import { useTrail } from '#services/drawer/useTrail';
import { useCustomerId } from '#services/navigation/keep-customer';
import { isSameObject, type Step } from '@parapet/domain/objects/trail';
import { useEffect } from 'react';
import { create } from 'zustand';

const MOST_KEPT = 8;

// In memory only, like the search history, and apart for each customer.
const useRecent = create<Partial<Record<string, Step[]>>>(() => ({}));

const useCustomerKey = () => `customer:${useCustomerId()}`;

export function useRememberObjects(): void {
  const { kind, id } = useTrail().current ?? {};
  const key = useCustomerKey();
  useEffect(() => {
    if (!kind || !id) return;
    useRecent.setState(({ [key]: steps = [] }) => {
      const others = steps.filter((step) => !isSameObject(step, { kind, id }));
      return { [key]: [{ kind, id }, ...others].slice(0, MOST_KEPT) };
    });
  }, [kind, id, key]);
}

/** The objects last opened, the latest first. */
export const useRecentObjects = (): Step[] => useRecent()[useCustomerKey()] ?? [];
