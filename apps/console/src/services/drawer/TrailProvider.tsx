import { extendTrail, readTrail, writeTrail, type Step } from '@parapet/domain/objects/trail';
import { useCallback, useMemo, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useAuth } from '#services/account/account';
import { useNavigate } from '#services/navigation/navigate';
import { launchState } from './launch';
import { OpenersContext, TrailContext, useTrail, type Openers, type Trail } from './useTrail';

const NEW_TRAIL: Step[] = [];

function useOpenersAfter(earlier: readonly Step[], linkToTrail: Trail['linkToTrail']): Openers {
  const navigate = useNavigate();
  return useMemo(() => {
    const linkTo = (step: Step) => linkToTrail(extendTrail(earlier, step));
    return {
      linkTo,
      // In a transition, the page would make room for the drawer long after the click.
      open: (step, { replace = false } = {}) =>
        void navigate(linkTo(step), { replace, flushSync: true, state: launchState(step) }),
    };
  }, [earlier, linkToTrail, navigate]);
}

/** Reads the trail from the URL, once for everyone. */
export function TrailProvider({ children }: { children: ReactNode }) {
  const { pathname, search, hash } = useLocation();
  const navigate = useNavigate();
  const { isFoundation } = useAuth().advancedInfo;
  const pageQuery = writeTrail(new URLSearchParams(search), []).toString();

  const linkToTrail = useCallback(
    (steps: readonly Step[]) => {
      const query = writeTrail(new URLSearchParams(pageQuery), steps).toString();
      return { pathname, search: query && `?${query}`, hash };
    },
    [pathname, pageQuery, hash],
  );

  const trail = useMemo((): Trail => {
    const { steps, problem } = readTrail(new URLSearchParams(search), isFoundation);
    const current = steps.at(-1);
    return {
      steps,
      current,
      problem,
      linkToTrail,
      close: () => void navigate(linkToTrail([])),
      setContext(context) {
        if (!current) return;
        const changed = { ...current, context: { ...current.context, ...context } };
        void navigate(linkToTrail([...steps.slice(0, -1), changed]), { replace: true });
      },
    };
  }, [search, isFoundation, linkToTrail, navigate]);

  return (
    <TrailContext value={trail}>
      <OpenersContext value={useOpenersAfter(NEW_TRAIL, linkToTrail)}>{children}</OpenersContext>
    </TrailContext>
  );
}

/** Inside it, opening an object is a pivot that extends the trail. */
export function Pivots({ children }: { children: ReactNode }) {
  const { steps, linkToTrail } = useTrail();
  return <OpenersContext value={useOpenersAfter(steps, linkToTrail)}>{children}</OpenersContext>;
}
