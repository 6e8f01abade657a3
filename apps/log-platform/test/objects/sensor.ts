import { at } from '../../../cli/test/office-records';

const zeek = (_path, seconds, from, to, more) => ({
  ...{ _path, ts: at(seconds) / 1000, uid: `C${seconds}`, 'id.orig_h': from, 'id.resp_h': to },
  ...{ 'id.orig_p': 50000, 'id.resp_p': 443, ...more },
});
const lease = (seconds, host_name, assigned_addr) => ({
  ...{ _path: 'dhcp', ts: at(seconds) / 1000, uids: [`C${seconds}`], mac: '00:00:5e:00:53:01' },
  ...{ host_name, assigned_addr, msg_types: ['REQUEST', 'ACK'] },
});
export const [SHARED, FAR] = ['10.9.0.5', '198.51.100.77'];
const NAS = '10.9.0.9';
export const DAY = 86_400;
const ntlm = { username: 'ana', domainname: 'CORP', server_dns_computer_name: 'nas.corp.example' };
export const SENSOR = [
  zeek('conn', DAY - 5, SHARED, FAR),
  lease(DAY, 'PC7', SHARED),
  zeek('conn', DAY + 1, SHARED, FAR),
  zeek('http', DAY + 2, SHARED, FAR, { host: 'far.example', uri: '/a.bin', 'id.resp_p': 80 }),
  zeek('ntlm', DAY + 3, SHARED, NAS, { ...ntlm, hostname: 'PC7', success: true }),
  zeek('ntlm', DAY + 4, SHARED, NAS, { ...ntlm, hostname: 'made-up', success: false }),
  zeek('ntlm', DAY + 5, SHARED, NAS, { hostname: 'WORKSTATION', success: true }),
  zeek('ntlm', DAY + 6, SHARED, NAS, { hostname: 'x7Kq2LmZ' }),
  lease(2 * DAY, 'tablet', SHARED),
  zeek('conn', 2 * DAY + 1, SHARED, FAR),
];
