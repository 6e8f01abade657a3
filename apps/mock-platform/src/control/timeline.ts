import { notify } from '../areas/notifications/inbox';
import { resumeNetworkTasks } from '../areas/simulations/network-task';
import type { LivePush } from '../data/scenarios/types';
import type { Person, World } from '../world/world';

/** Sends a message as the platform would, and returns how many sockets got it. */
export function pushLive(world: World, message: LivePush, only?: Person) {
  const people = only ? [only] : world.people.all();
  if (message.type === 'notification') {
    return people.reduce((sockets, person) => sockets + notify(person, message.notification), 0);
  }
  return world.live.sendEach(({ person }) => (people.includes(person) ? message : undefined));
}

export function startTimeline(world: World) {
  resumeNetworkTasks(world);
  for (const { afterMs, live, rule, sockets, endSessions } of world.scenario.timeline) {
    world.clock.after(afterMs, () => {
      if (rule && !world.rules.full) world.rules.add(rule);
      if (live) pushLive(world, live);
      if (sockets) world.live.control(sockets);
      if (endSessions) for (const session of world.sessions.all()) session.ended = true;
    });
  }
}
