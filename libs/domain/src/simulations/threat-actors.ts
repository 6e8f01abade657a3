import type { Schemas } from '@parapet/api-contract';
import { addressOf, type AddressField, type TypedAddresses } from './addresses';
import { applianceFields } from './appliances';
import { dayjs } from '../time/dayjs';

type UseCase = Schemas['ThreatActorUseCase'];

const REPEAT_ADVICE_MS = dayjs.duration(1, 'day').asMilliseconds();

const host = (name: string, defaultIp: string): AddressField => ({ name, defaultIp, scope: 'any' });

export const THREAT_ACTORS = {
  APT28: {
    techniques: ['T1210', 'T1003', 'T1190'],
    hosts: [
      host('nvr-cam-demo', '192.168.99.11'),
      host('openwrt-demo', '192.168.99.1'),
      host('win10-1113-demo', '192.168.99.113'),
    ],
  },
  BlackBasta: {
    techniques: ['T1566', 'T1190', 'T1068', 'T1036', 'T1562.001'],
    hosts: [
      host('srv-testapp06-demo', '172.16.99.6'),
      host('srv-dc01-demo', '172.16.99.10'),
      host('srv-vsx10-demo', '172.16.99.20'),
      host('desktop-alex-demo', '172.16.99.101'),
      host('desktop-robin-demo', '172.16.99.102'),
    ],
  },
} as const satisfies Record<UseCase, { techniques: string[]; hosts: AddressField[] }>;

export const THREAT_ACTOR_USE_CASES = Object.keys(THREAT_ACTORS) as UseCase[];

export const threatActorRequest = (
  useCase: UseCase,
  device: Schemas['SimulationDevice'],
  typed: TypedAddresses,
): Schemas['ThreatActorSimulationRequest'] => ({
  ...applianceFields(device),
  use_case_num: useCase,
  endpoint_ips: Object.fromEntries(
    THREAT_ACTORS[useCase].hosts.map((field) => [field.name, addressOf(field, typed)]),
  ),
});

/** A run of this attack in the last 24 hours, which is a reason not to run it again yet. */
export const recentRunOf = (useCase: UseCase, runs: Schemas['SimulationRun'][], now: number) =>
  runs.find((run) => run.useCase === useCase && now - run.submittedAt < REPEAT_ADVICE_MS);
