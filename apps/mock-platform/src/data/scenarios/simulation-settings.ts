import type { JsonSchema } from '@parapet/api-contract/json-schema';
import { about, oneOfThese, whole } from './schema-parts';

const APPLIANCE_KINDS = ['xns', 'ddi', 'tp'] as const;
const HEALTHS = ['ok', 'unresponsive', 'broken'] as const;
const DIRECTORIES = ['connected', 'notConnected', 'noPermission', 'noLicence'] as const;
const OUTCOMES = ['success', 'SMS error', 'Non-SMS error', 'unexplained'] as const;

export interface SimulationSettings {
  appliances: {
    kind: (typeof APPLIANCE_KINDS)[number];
    hostname: string;
    ip: string;
    health?: (typeof HEALTHS)[number];
  }[];
  clusters: string[];
  directory: (typeof DIRECTORIES)[number];
  smsName: string;
  smsVersion: string;
  networkOutcome: (typeof OUTCOMES)[number];
  lastNetworkRunAgoMs?: number;
  detects: boolean;
  detectionDelayMs: number;
  detectionDeadlineMs: number;
}

export const DEFAULT_SIMULATIONS: SimulationSettings = {
  appliances: [
    { kind: 'xns', hostname: 'vns-hq-01', ip: '10.20.250.11' },
    { kind: 'xns', hostname: 'vns-cloud-02', ip: '10.20.250.12' },
    { kind: 'ddi', hostname: 'ddi-dc-01', ip: '10.20.250.21' },
    { kind: 'tp', hostname: 'tps-edge-01', ip: '10.20.250.31' },
  ],
  clusters: ['staging-eu', 'prod-eu'],
  directory: 'connected',
  smsName: 'sms-hq-01',
  smsVersion: '6.10.0',
  networkOutcome: 'success',
  detects: true,
  detectionDelayMs: 10_000,
  detectionDeadlineMs: 300_000,
};

const name = { type: 'string', minLength: 1 };
const choice = (values: readonly string[], description: string) =>
  about(description, oneOfThese(...values));
const milliseconds = (description: string) => about(description, whole(0, 1e10));

export const simulationsSchema: JsonSchema = {
  type: 'object',
  description: 'What the attack simulations run on, and how they end.',
  properties: {
    appliances: {
      type: 'array',
      items: {
        type: 'object',
        required: ['kind', 'hostname', 'ip'],
        properties: {
          kind: choice(
            APPLIANCE_KINDS,
            'Virtual network sensor, Deep Discovery Inspector or TippingPoint.',
          ),
          hostname: name,
          ip: { type: 'string', format: 'ipv4' },
          health: choice(HEALTHS, 'How it takes a threat actor replay.'),
        },
      },
    },
    clusters: { type: 'array', items: name },
    directory: choice(DIRECTORIES, 'The cloud directory of the sign-in simulation.'),
    smsName: { type: 'string', description: 'Empty means that no SMS is connected.' },
    smsVersion: { type: 'string', description: 'Empty means that the SMS reports none.' },
    networkOutcome: choice(OUTCOMES, 'How the network simulation ends.'),
    lastNetworkRunAgoMs: milliseconds('When the last network simulation started.'),
    detects: { type: 'boolean', description: 'Whether simulations raise their alerts.' },
    detectionDelayMs: milliseconds('From the end of a simulation to its alert.'),
    detectionDeadlineMs: milliseconds('From the start of a run until it counts as not detected.'),
  } satisfies Record<keyof SimulationSettings, JsonSchema>,
};
