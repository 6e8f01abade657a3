import { AddExceptionButton } from '#services/exceptions/AddExceptionButton';
import type { Schemas } from '@parapet/api-contract';
import { AlertHandover } from './handover/AlertHandover';

/** The buttons of an alert, on its page and in its preview. Each draws nothing where it is not offered. */
export function AlertActions({ alert }: { alert: Schemas['Alert'] }) {
  return (
    <>
      <AddExceptionButton alert={alert} />
      <AlertHandover alert={alert} />
    </>
  );
}
