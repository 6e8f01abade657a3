import { useCustomerId } from '#services/navigation/keep-customer';
import { useAuth } from './account';

/** Adds the customer that a provider is working for, since each has pages and alerts of the same name. */
export function useNameAtCustomer(name: string | undefined): string {
  const id = useCustomerId();
  const customer = useAuth().customers?.find((each) => each.id === id)?.name;
  return [name, customer].filter(Boolean).join(', ');
}
