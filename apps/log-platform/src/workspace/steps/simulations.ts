/** The last four columns are set when the run's marker has raised an alert. */
export const SIMULATIONS = `
  CREATE TABLE simulation_runs (
    id VARCHAR, marker VARCHAR, submittedAt BIGINT, deadlineAt BIGINT,
    detectedAt BIGINT, loggedAt BIGINT, target VARCHAR, alertId VARCHAR
  )`;
