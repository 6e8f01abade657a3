ExternalReport:
  type: object
  description: What an outside intelligence service knows. Any attribute can be missing.
  required: [queryDate, attributes]
  properties:
    queryDate:
      $ref: common.yaml#/UnixSeconds
      description: When the platform fetched the report.
    attributes:
      type: object
      properties:
        last_analysis_stats:
          type: object
          description: Engines by result. The detection ratio is over the first four.
          properties:
            malicious: { type: integer, minimum: 0 }
            suspicious: { type: integer, minimum: 0 }
            undetected: { type: integer, minimum: 0 }
            harmless: { type: integer, minimum: 0 }
            timeout: { type: integer, minimum: 0 }
            failure: { type: integer, minimum: 0 }
            type-unsupported: { type: integer, minimum: 0 }
        last_analysis_date: { $ref: common.yaml#/UnixSeconds }
        tags: { type: array, items: { type: string } }
        meaningful_name: { type: string }
        type_tag: { type: string }
        size: { type: integer, minimum: 0, description: In bytes. }
        popular_threat_classification:
          type: object
          properties:
            suggested_threat_label: { type: string }
            popular_threat_category:
              type: array
              items:
                type: object
                required: [value]
                properties:
                  value: { type: string }
            popular_threat_name:
              type: array
              items:
                type: object
                required: [value]
                properties:
                  value: { type: string }
        crowdsourced_yara_results:
          type: array
          items:
            type: object
            required: [rule_name]
            properties:
              rule_name: { type: string }
        last_http_response_code: { type: integer }
        registrar: { type: string }
        creation_date: { $ref: common.yaml#/UnixSeconds }
        asn: { type: integer }
        as_owner: { type: string }
        country: { type: string }
        network: { type: string }
AnalysisStatus: { type: string, enum: [done, processing, notFound] }
SandboxResult:
  type: object
  description: Only `status` is present until the analysis is done.
  required: [status]
  properties:
    status: { $ref: '#/AnalysisStatus' }
    riskLevel: { type: string, enum: [high, medium, low, noRisk, notAnalyzed, unknown] }
    description: { type: [string, 'null'] }
    analysisCompletionDateTime:
      { type: [string, 'null'], format: date-time, description: 'ISO 8601, in UTC.' }
    suspiciousBehaviorList:
      type: array
      items:
        type: object
        required: [behavior, weight]
        properties:
          behavior: { type: string }
          weight:
            type: integer
            minimum: 0
            maximum: 3
            description: From 0, of note only, to 3, high risk.
    sha1: { type: [string, 'null'] }
Technique:
  type: object
  description: A MITRE ATT&CK technique, as of version 15.
  required: [id, name]
  properties:
    id: { type: string, description: Such as `T1003.001`. }
    name: { type: string }
    unversioned:
      type: boolean
      description: >-
        It comes from a rule's tags and may be newer than version 15. Its `name` is then its id
        where the platform knows no other.
    tactics: { type: array, items: { type: string } }
    descriptions: { type: array, items: { type: string }, description: What was observed. }
HexSample:
  type: object
  description: The first bytes of a file.
  required: [data]
  properties:
    data:
      type: array
      items:
        type: object
        required: [line, content]
        properties:
          line: { type: string, description: 'The offset, as eight hex digits.' }
          content:
            type: string
            description: Up to 16 bytes as hex pairs, separated by spaces.
    password: { type: [string, 'null'], description: Opens the archive at `presignedUrl`. }
    presignedUrl:
      type: [string, 'null']
      description: Where the whole sample can be downloaded; null when it cannot.
ProcessProfile:
  type: object
  required: [pid]
  properties:
    hashId: { type: [string, 'null'] }
    pid: { type: integer, minimum: 0 }
    name: { type: string, description: The image's file name. }
    fullPath: { type: [string, 'null'] }
    commandLine: { type: [string, 'null'] }
    integrityLevel:
      type: [string, 'null']
      enum: [untrusted, low, medium, high, system, null]
    eventTime: { $ref: common.yaml#/UnixMillis, description: When it started. }
    tagging: { type: array, items: { $ref: '#/Technique' } }
    host: { $ref: common.yaml#/ObjectRef }
    user: { $ref: common.yaml#/ObjectRef }
    file: { $ref: common.yaml#/ObjectRef }
    parent: { $ref: common.yaml#/ObjectRef }
ArtifactAnalysis:
  type: object
  description: What a file or a process can do. Only `status` is present until the analysis is done.
  required: [status]
  properties:
    status: { $ref: '#/AnalysisStatus' }
    hex: { $ref: '#/HexSample' }
    tagging:
      type: array
      items: { $ref: '#/Technique' }
      description: A file's techniques.
    processes:
      type: array
      items: { $ref: '#/ProcessProfile' }
      description: For a process query, the first is the process itself.
