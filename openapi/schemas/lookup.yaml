Indicator:
  type: object
  required: [type, value]
  properties:
    type:
      type: string
      enum: [url, domain, ip, email, md5, sha1, sha256]
      description: '`email` is an address, not a message.'
    value:
      type: string
      minLength: 1
      maxLength: 2048
      examples: [https://cdn-sync.example/update/stage2.ps1]
      description: The plain value, not defanged.
IndicatorMatch:
  type: object
  required: [indicator]
  properties:
    indicator: { $ref: '#/Indicator' }
    object:
      $ref: search.yaml#/ObjectSummary
      description:
        What the company has seen; absent when it has not. An address gives its user, or else
        the latest message from it.
    seenAs:
      type: string
      enum: [subdomain]
      description: Only subdomains of the domain were seen, and `object` is the latest of them.
Lookup:
  type: object
  required: [lookupId, items]
  properties:
    lookupId: { type: string, description: 'Names the list of indicators, for `getLookup`.' }
    items: { type: array, items: { $ref: '#/IndicatorMatch' } }
