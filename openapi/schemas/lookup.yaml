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
      description:
        The plain value, not defanged. An `ip` may be a range, written `198.51.100.0/24` or
        `203.0.113.5-203.0.113.9`.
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
    site:
      $ref: search.yaml#/ObjectSummary
      description:
        For a URL or an email address that was not seen, what was seen of its host, or else
        of its registered domain.
    addresses:
      type: object
      description: The addresses of a range that were seen, of which `object` is the first. Every
        answer for a range has it, so without it a client knows that the range was not checked.
      required: [items, total]
      properties:
        items:
          type: array
          description: The riskiest first, then the latest.
          maxItems: 20
          items: { $ref: search.yaml#/ObjectSummary }
        total: { type: integer, minimum: 0 }
    hosts:
      type: object
      description: The company's hosts that saw the indicator, or else its `site`.
      required: [items, total]
      properties:
        items:
          type: array
          description: By name.
          maxItems: 100
          items: { $ref: common.yaml#/ObjectRef }
        total: { type: integer, minimum: 0 }
Lookup:
  type: object
  required: [lookupId, items]
  properties:
    lookupId: { type: string, description: 'Names the list of indicators, for `getLookup`.' }
    items: { type: array, items: { $ref: '#/IndicatorMatch' } }
