import { useCallback, useEffect, type ComponentProps } from 'react';
import {
  createPath,
  Link as RouterLink,
  useLocation,
  useNavigate as useRouterNavigate,
  type NavigateOptions,
  type To,
} from 'react-router';
import { keepCustomer } from './keep-customer';

/** The router's link, which keeps the target customer, also when it is opened in a new tab. */
export function Link({ to, ...rest }: ComponentProps<typeof RouterLink>) {
  return <RouterLink to={keepCustomer(to, useLocation().search)} {...rest} />;
}

/** The router's `navigate`, which keeps the target customer. A number moves through the history. */
export function useNavigate() {
  const navigate = useRouterNavigate();
  return useCallback(
    async (link: To | number, options?: NavigateOptions) => {
      if (typeof link === 'number') return navigate(link);
      // From the address bar, which may be ahead of what is drawn.
      return navigate(keepCustomer(link, location.search), options);
    },
    [navigate],
  );
}

/** Goes elsewhere as soon as it is drawn. */
export function Navigate({ to, replace }: { to: To; replace?: boolean }) {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const link = typeof to === 'string' ? to : createPath({ pathname, ...to });
  useEffect(() => void navigate(link, { replace }), [navigate, link, replace]);
  return null;
}
