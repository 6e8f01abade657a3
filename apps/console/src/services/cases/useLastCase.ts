import { useCustomerId } from '#services/navigation/keep-customer';
import { useStoredForUser } from '#services/storage/useStoredForUser';

/** The case that this user last opened or added to, which the next pin goes to unless told. */
export const useLastCase = () => useStoredForUser(`lastCase.${useCustomerId()}`);
