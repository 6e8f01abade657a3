import { appliance, APT28, ARCHIVES } from '../simulations/support';

const ticketOf = (url) => ({ path: { ticket: url.split('/').at(-1) } });

export const samples = {
  getNetworkSimulationStatus: {},
  async triggerNetworkSimulation(world) {
    const { smsUUID, smsIP } = (await world.ok('getNetworkSimulationStatus')).data;
    return { body: { smsUUID, smsIP } };
  },
  triggerSignInSimulation: {},
  getDownloadUrls: { body: ARCHIVES },
  getSimulationDevices: {},
  triggerAnomalySimulation: async (world) => ({
    body: {
      ...(await appliance(world)),
      use_case_num: 'SNB-AD-2',
      client_ip: '10.7.0.1',
      server_ip1: '10.7.0.2',
    },
  }),
  triggerThreatActorSimulation: async (world) => ({
    body: { ...(await appliance(world)), use_case_num: 'APT28', endpoint_ips: APT28 },
  }),
  startMarkerSimulation: {},
  listSimulationRuns: {},
  listSimulationClusters: {},
  triggerContainerSimulation: async (world) => ({
    body: { clusterId: (await world.ok('listSimulationClusters')).items[0].id },
  }),
  getSensorTestUrl: {},
  downloadDemoArchive: async (world) =>
    ticketOf((await world.ok('getDownloadUrls', { body: ARCHIVES }))[0].url),
  reportSimulationRun: async (world) => ticketOf((await world.ok('getSensorTestUrl')).url),
};
