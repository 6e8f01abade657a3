import { badRequest, notFound } from '@parapet/platform-server/errors';
import { defineTenantState } from '../../world/tenant';
import type { HandlerGroup } from '../types';
import { checkAnomalyAddresses, checkHostAddresses, refusal } from './address-checks';
import {
  anomalyDetection,
  campaignDetection,
  containerDetection,
  signInDetection,
} from './detections';
import { applianceFor, clustersOf, deviceList, settingsOf } from './estate';
import { networkStatus, startNetworkTask } from './network-task';
import { runsOf, startRun } from './runs';
import { CAMPAIGNS } from './stories';

const CAMPAIGN_MS = 20_000;
const DEMO_ACCOUNT = 'simulation.user';

const DIRECTORY_PROBLEMS = {
  notConnected: [7930101, 'No cloud directory is connected.'],
  noPermission: [7930201, 'The directory has not granted the permission to read sign-ins.'],
  noLicence: [7935401, "The directory's licence does not include sign-in logs."],
} as const;

const campaignOf = defineTenantState(() => ({ endsAt: 0 }));

export const simulationHandlers = {
  getNetworkSimulationStatus: ({ tenant }) => ({ data: networkStatus(tenant) }),

  triggerNetworkSimulation: ({ tenant, body }) => startNetworkTask(tenant, body),

  getSimulationDevices: ({ tenant }) => ({
    data: {
      behavior_anomaly_device_list: deviceList(tenant),
      threat_actor_simulation_device_list: deviceList(tenant),
    },
  }),

  triggerAnomalySimulation({ tenant, body }) {
    const { device } = applianceFor(tenant, body);
    const servers = checkAnomalyAddresses(body);
    const useCase = body.use_case_num;
    const detect = () => anomalyDetection(tenant, useCase, device, body.client_ip, servers);
    startRun(tenant, { kind: 'anomaly', useCase, target: device.hostname, detect });
  },

  triggerThreatActorSimulation({ world, tenant, body }) {
    const { device, health } = applianceFor(tenant, body);
    const useCase = body.use_case_num;
    const addresses = checkHostAddresses(CAMPAIGNS[useCase].hosts, body.endpoint_ips);
    const campaign = campaignOf(tenant);
    if (world.clock.now() < campaign.endsAt)
      throw refusal(132124, 'A simulation is still running.');
    if (health === 'unresponsive')
      throw refusal(132125, `${device.hostname} did not answer in time.`);
    if (health === 'broken')
      throw refusal(132126, `${device.hostname} could not start the replay.`);

    const detect = () => campaignDetection(tenant, useCase, device, addresses);
    startRun(tenant, {
      kind: 'threatActor',
      useCase,
      target: device.hostname,
      durationMs: CAMPAIGN_MS,
      detect,
    });
    campaign.endsAt = world.clock.now() + CAMPAIGN_MS;
  },

  triggerSignInSimulation({ tenant }) {
    const { directory } = settingsOf(tenant);
    if (directory !== 'connected') {
      const [code, message] = DIRECTORY_PROBLEMS[directory];
      throw badRequest(message, code);
    }
    const detect = () => signInDetection(tenant, DEMO_ACCOUNT);
    startRun(tenant, { kind: 'signIn', target: DEMO_ACCOUNT, detect });
  },

  listSimulationClusters: ({ tenant }) => ({ items: clustersOf(tenant) }),

  triggerContainerSimulation({ tenant, body }) {
    const cluster = clustersOf(tenant).find(({ id }) => id === body.clusterId);
    if (!cluster) throw notFound('cluster', body.clusterId);
    const detect = () => containerDetection(tenant, cluster);
    startRun(tenant, { kind: 'container', target: cluster.name, detect });
  },

  listSimulationRuns: ({ tenant }) => ({ items: runsOf(tenant).items }),
} satisfies HandlerGroup;
