import { useTrail } from '#services/drawer/useTrail';

/** Whether each panel shows the platform's answer as JSON, in place of its rows. */
export const useIsRaw = () => useTrail().current?.context?.raw === '1';
