import { extendTrail, readTrail, writeTrail, type Step } from '@parapet/domain/trail';
import { createContext, createElement, use, useMemo, type ReactNode } from 'react';
import { useLocation, useNavigate, type NavigateFunction, type Path } from 'react-router';
import { useAuth } from '../account';

function trailAt(
  { pathname, search, hash }: Path,
  navigate: NavigateFunction,
  isFoundation: boolean,
) {
  const params = new URLSearchParams(search);
  const { steps, problem } = readTrail(params, isFoundation);
  const current = steps.at(-1);
  const linkToTrail = (trail: readonly Step[]): Path => {
    const query = writeTrail(params, trail).toString();
    return { pathname, search: query && `?${query}`, hash };
  };

  function after(earlier: readonly Step[]) {
    const linkTo = (step: Step) => linkToTrail(extendTrail(earlier, step));
    return {
      steps,
      current,
      problem,
      linkTo,
      linkToTrail,
      // In a transition, the page would make room for the drawer long after the click.
      open: (step: Step, { replace = false } = {}) =>
        void navigate(linkTo(step), { replace, flushSync: true }),
      close: () => void navigate(linkToTrail([])),
      /** Changes the open step's context, such as its tab, without a history entry. */
      setContext(context: Step['context']) {
        if (!current) return;
        const changed = { ...current, context: { ...current.context, ...context } };
        void navigate(linkToTrail([...steps.slice(0, -1), changed]), { replace: true });
      },
    };
  }
  return { onPage: after([]), inDrawer: after(steps) };
}

const Trail = createContext<ReturnType<typeof trailAt> | undefined>(undefined);

/** Reads the trail from the URL once, for all the links that extend it. */
export function TrailProvider({ children }: { children: ReactNode }) {
  const { pathname, search, hash } = useLocation();
  const navigate = useNavigate();
  const { isFoundation } = useAuth().advancedInfo;
  const value = useMemo(
    () => trailAt({ pathname, search, hash }, navigate, isFoundation),
    [pathname, search, hash, navigate, isFoundation],
  );
  return createElement(Trail, { value }, children);
}

/** True inside the drawer, where opening an object is a pivot instead of a new trail. */
export const InsideDrawer = createContext(false);

/** The drawer's state, which lives in the URL alone. */
export function useTrail() {
  const trail = use(Trail);
  const isPivot = use(InsideDrawer);
  if (!trail) throw new Error('The trail is read outside a TrailProvider.');
  return isPivot ? trail.inDrawer : trail.onPage;
}
