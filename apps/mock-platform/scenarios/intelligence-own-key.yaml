version: 1
description: As logs-only, with a key for VirusTotal, which is asked only on a click.
extends: logs-only
account:
  offers:
    objectKinds: [host, user, process, file, ip, domain, url]
    externalIntelligence: true
    intelligenceService: VirusTotal
