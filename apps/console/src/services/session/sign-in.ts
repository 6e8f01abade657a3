import { outsideLinks } from '#routes/links';

/** Always a path on this origin: a doubled slash would read as another host. */
export const currentPage = () =>
  location.pathname.replace(/^\/+/, '/') + location.search + location.hash;

/** Leaves for the sign-in page, which comes back to the current page unless told otherwise. */
export function signIn({ returnTo = currentPage(), reauth = false } = {}): void {
  location.replace(outsideLinks.signIn(returnTo, { reauth }));
}

const RETRY_PAGE = 'parapet.retryPage';

/** The info page's address has no room for the page that failed to start. */
export const rememberPageForRetry = () => sessionStorage.setItem(RETRY_PAGE, currentPage());

export const pageForRetry = () => sessionStorage.getItem(RETRY_PAGE) ?? '/';
