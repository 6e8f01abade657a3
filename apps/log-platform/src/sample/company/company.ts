import { Clock, days } from '../clock';
import { Random } from '../random';
import { Machine } from './machine';

export type Company = ReturnType<typeof createCompany>;

/** The machines of corp.example. As in a real company, they do not all log alike. */
export function createCompany() {
  const random = new Random();
  const clock = new Clock(random);
  clock.set(days.monday, '00:00');
  const machine = (name: string, address: string, logs: ('sysmon' | 'launches')[]) =>
    new Machine(
      { name, address, sysmon: logs.includes('sysmon'), auditsLaunches: logs.includes('launches') },
      clock,
      random,
    );
  const machines = {
    financePc: machine('WS-FIN-07', '10.20.4.57', ['sysmon', 'launches']),
    peoplePc: machine('WS-HR-03', '10.20.5.23', ['sysmon']),
    adminPc: machine('WS-IT-02', '10.20.9.12', ['sysmon']),
    controller: machine('DC01', '10.20.1.10', []),
    fileServer: machine('FS01', '10.20.1.21', ['sysmon']),
    appServer: machine('APP01', '10.20.1.34', ['launches']),
  };
  return { random, clock, machines: Object.values(machines), ...machines };
}
