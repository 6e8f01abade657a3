// The numbers that the reader and the writer share, from libyal's description of the format.
export const FILE_SIGNATURE = 'ElfFile\0';
export const FILE_HEADER_BYTES = 4096;
export const CHUNK_SIGNATURE = 'ElfChnk\0';
export const CHUNK_BYTES = 65_536;
export const CHUNK_HEADER_BYTES = 512;
export const RECORD_SIGNATURE = 0x2a2a;
export const RECORD_HEADER_BYTES = 24;

/** FILETIME counts tenths of a microsecond from 1601. */
export const SECONDS_BEFORE_1970 = 11_644_473_600;

export const Token = {
  endOfFile: 0x00,
  openStart: 0x01,
  closeStart: 0x02,
  closeEmpty: 0x03,
  end: 0x04,
  text: 0x05,
  attribute: 0x06,
  cdata: 0x07,
  characterReference: 0x08,
  entityReference: 0x09,
  instructionTarget: 0x0a,
  instructionData: 0x0b,
  templateInstance: 0x0c,
  substitution: 0x0d,
  optionalSubstitution: 0x0e,
  fragment: 0x0f,
} as const;

/** Set on a token when more of its kind follow, or on an element that has attributes. */
export const MORE = 0x40;

export const Type = {
  null: 0x00,
  string: 0x01,
  ansiString: 0x02,
  int8: 0x03,
  uint8: 0x04,
  int16: 0x05,
  uint16: 0x06,
  int32: 0x07,
  uint32: 0x08,
  int64: 0x09,
  uint64: 0x0a,
  real32: 0x0b,
  real64: 0x0c,
  boolean: 0x0d,
  binary: 0x0e,
  guid: 0x0f,
  size: 0x10,
  fileTime: 0x11,
  systemTime: 0x12,
  sid: 0x13,
  hex32: 0x14,
  hex64: 0x15,
  binXml: 0x21,
  xml: 0x23,
} as const;

/** Set on a type for an array of it. */
export const ARRAY = 0x80;
