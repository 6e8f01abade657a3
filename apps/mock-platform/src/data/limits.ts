export const LIMITS = {
  worlds: 2000,
  worldIdleMs: 60 * 60_000,
  sessions: 100,
  rules: 500,
  auditEntries: 1000,
  notificationsOfEachType: 250,
  demoArchives: 400,
  journalEntries: 1000,
  journalChars: 2_000_000,
  journalBodyChars: 64_000,
  journalProblems: 50,
  scenarioBytes: 10 * 1024 * 1024,
};
