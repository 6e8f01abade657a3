/** The intruder's servers. None exists: the names and addresses are reserved for examples. */
export const intruder = {
  delivery: { dnsName: 'cdn.invoice-portal.example', address: '203.0.113.24' },
  control: { dnsName: 'api.sync-telemetry.example', address: '203.0.113.77' },
  drop: { dnsName: 'files.quickdrop.example', address: '203.0.113.140' },
};

export const implantName = 'OneSyncHost.exe';
