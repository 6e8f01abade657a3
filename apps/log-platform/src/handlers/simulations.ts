import type { HandlerGroup } from './types';

export const simulationHandlers = {
  startMarkerSimulation: ({ platform, user }) => platform.simulations.start(user.name),

  listSimulationRuns: async ({ platform }) => ({ items: await platform.simulations.list() }),
} satisfies HandlerGroup;
