/** Each is well above what SigmaHQ's rules need. docs/rules.md lists them. */
export const LIMITS = {
  fileBytes: 2 * 1024 * 1024,
  yamlTokens: 500_000,
  /** Levels of YAML, and of brackets and `not` in a condition. */
  nesting: 32,
  conditionCharacters: 10_000,
  valueCharacters: 10_000,
  /** A value with `?` or `|windash` is tried at each position, so its length multiplies the work. */
  steppedValueCharacters: 500,
  /** In a file, once aliases, modifiers and conditions are expanded. */
  expandedValues: 200_000,
  expandedCharacters: 8_000_000,
  /** Spellings of one value, when `|windash` comes before an encoding. */
  permutations: 3_125,
  regexCharacters: 2_000,
  regexInstructions: 2_500,
  timespanDays: 366,
  /** Rules that a correlation reads, with those of the correlations that it refers to. */
  correlatedRules: 200,
} as const;
