import type { readTrail, Step } from '@parapet/domain/objects/trail';
import { createContext, use } from 'react';
import type { Path } from 'react-router';

/** The ways to an object: a new trail from the page, and a pivot from inside the drawer. */
export interface Openers {
  linkTo: (step: Step) => Path;
  open: (step: Step, options?: { replace?: boolean }) => void;
}

export interface Trail extends ReturnType<typeof readTrail> {
  current: Step | undefined;
  linkToTrail: (trail: readonly Step[]) => Path;
  close: () => void;
  /** Changes the open step's context, such as its tab, without a history entry. */
  setContext: (context: Step['context']) => void;
}

// Apart, so that a page's links are not drawn again each time that the drawer changes.
export const OpenersContext = createContext<Openers | undefined>(undefined);
export const TrailContext = createContext<Trail | undefined>(undefined);

function provided<Value>(value: Value | undefined): Value {
  if (!value) throw new Error('The trail is read outside a TrailProvider.');
  return value;
}

export const useOpeners = () => provided(use(OpenersContext));

/** The drawer's state, which lives in the URL alone. */
export const useTrail = () => ({ ...provided(use(TrailContext)), ...useOpeners() });
