const SYSTEM_FIELD =
  /^(?:EventID|EventRecordID|Version|Level|Task|Opcode|Keywords|Channel|Computer)$|^(?:EventID|Provider|TimeCreated|Correlation|Execution|Security)_/;

/** Whether a field comes from the header that every Windows event has. */
export const isSystemField = (name: string): boolean => SYSTEM_FIELD.test(name);
