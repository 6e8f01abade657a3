const site = (dnsName: string, address: string) => ({ dnsName, address });

export const sites = {
  mail: site('mail.example.com', '192.0.2.25'),
  updates: site('updates.example.com', '192.0.2.80'),
  everyday: [
    site('search.example.com', '192.0.2.14'),
    site('login.example.com', '192.0.2.31'),
    site('chat.example.com', '192.0.2.47'),
    site('static.example.net', '192.0.2.102'),
    site('news.example.org', '192.0.2.118'),
    site('maps.example.org', '192.0.2.140'),
  ],
  finance: [site('online.bank.example', '198.51.100.20'), site('tax.example', '198.51.100.36')],
  people: [site('jobs.example', '198.51.100.52'), site('app.payroll.example', '198.51.100.61')],
  support: [site('docs.example.com', '198.51.100.74'), site('tickets.example', '198.51.100.88')],
};
