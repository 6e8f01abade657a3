import { defineWorldState } from './state';

/** The banners that the user has closed for good. A session keeps those closed until it ends. */
export const hiddenBanners = defineWorldState(() => ({ pids: new Set<string>(), upgrade: false }));
