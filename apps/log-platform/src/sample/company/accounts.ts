export interface Account {
  name: string;
  domain: string;
  sid: string;
}

export const dnsDomain = 'corp.example';
export const domainSid = 'S-1-5-21-1846203517-2930471185-3317650942';

export const domainAccount = (name: string, rid: number): Account => ({
  name,
  domain: 'CORP',
  sid: `${domainSid}-${rid}`,
});

export const fullName = (account: Account) => `${account.domain}\\${account.name}`;
export const homeOf = (account: Account) => `C:\\Users\\${account.name}`;

export const accounts = {
  system: { name: 'SYSTEM', domain: 'NT AUTHORITY', sid: 'S-1-5-18' },
  accountant: domainAccount('maya.lindqvist', 1142),
  recruiter: domainAccount('tomas.okafor', 1157),
  administrator: domainAccount('priya.raman', 1108),
  backup: domainAccount('svc-backup', 1121),
};
