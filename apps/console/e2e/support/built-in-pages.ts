import { featureRoutes } from '../../src/app/feature-routes';
import { links } from '../../src/routes/links';

/** The path of every page that the console draws itself, but the one that signs out. */
export const BUILT_IN_PAGES = Object.keys(featureRoutes).filter((path) => path !== links.logout());

// A loop over an empty list would declare no test, and so pass.
if (BUILT_IN_PAGES.length === 0) throw new Error('The console declares no built-in page.');
