import type { Person, World } from './world';

/** Gives a getter for state that is made on first use and kept by its owner, until a reset. */
export function defineState<Owner extends Pick<World, 'state'>, State>(
  create: (owner: Owner) => State,
) {
  return (owner: Owner): State => {
    if (!owner.state.has(create)) owner.state.set(create, create(owner));
    return owner.state.get(create) as State;
  };
}

/** State that belongs to one person, whichever customer they work for. */
export const definePersonState = <State>(create: (person: Person) => State) => defineState(create);

/** State that all people and companies of a world share. */
export const defineWorldState = <State>(create: (world: World) => State) => defineState(create);
