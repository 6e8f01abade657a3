import { useEffect, useState } from 'react';
import { useAuth } from '#services/account/account';
import { storedUserId } from '#services/session/stored-identity';
import { onStoredElsewhere, readStored, writeStored } from './storage';

/** A choice that this browser remembers for the signed-in user only, and keeps after sign-out. */
export function useStoredForUser(name: string) {
  const key = `${name}.${storedUserId(useAuth())}`;
  const [value, setValue] = useState(() => readStored(key));
  useEffect(() => onStoredElsewhere(key, setValue), [key]);
  function store(next: string | undefined) {
    writeStored(key, next);
    setValue(next);
  }
  return [value, store] as const;
}
