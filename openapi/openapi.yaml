openapi: 3.1.0
info:
  title: Parapet platform API
  version: 1.0.0
  license: { name: MIT, identifier: MIT }
  description: |
    Everything that the Parapet console asks of a security platform.

    - **Tiers.** A platform must offer every `x-tier: core` operation. `x-tier: extension` operations
      live under `/ui/ext/v1/` and are optional; `x-extension` names the extension that one belongs
      to, and the auth response lists the extensions on offer. On a parameter, it names a further
      extension, without which that parameter may be ignored.
    - **Offers.** `x-offer` names the flag or the object kind, in the auth response's `offers`, that an
      operation belongs to. A platform that does not offer it answers with nothing, 403 or 404.
    - **Safety.** `x-safe: true` marks an operation with no side effect and no quota cost, whatever
      its method.
    - **Rights.** `x-right` names the right, as a path into the auth response's `rights`, without
      which the answer is 403. Every unsafe operation has one, unless it only touches the caller's own
      session or preferences, or takes a ticket that an operation with a right gave out.
    - **Writes.** Each takes an optional `Idempotency-Key` header, which makes a retry harmless. One
      that replaces state takes the `version` that was read with that state.
    - **Errors.** `{error: {code, message}}`, where `code` is the error number. The two simulation
      triggers under `/ui/ani` answer `{info: {number}}`.
    - **Fields.** Identifying fields are required and descriptive ones optional. A platform may add
      fields to its answers. Every timestamp states its unit.
    - **Lists.** A list answers `{items, total}`, and names no id twice. `x-order` is the field that
      it is sorted by unless asked otherwise, with a minus for descending. `x-period` is the field
      that `from` and `to` bound. Among the fields that `keyword` searches is `name`, or else the one
      in `x-keyword`. A parameter named like a field of the rows filters by it; on any other filter,
      `x-filter` is the field that must equal it, or `true` if the rows do not show it.
      `x-filter-null` is its value that selects the rows where that field is null.
    - **Signing in.** After a 401 the console sends the browser to
      `/saml/ssoLogin?RelayState=PATH`. The platform signs the user in, sets an HttpOnly session
      cookie and the readable cookie `parapet_token`, and redirects to `PATH`. If the console's
      address has a port, that cookie is `parapet_token_PORT`. The console sends its value as
      `x-session-token`. `/saml/ssoLogout` ends the session and redirects to `/logout.html`.
      `x-sign-in` has the details.
    - **Menu.** A page opens only if the menu holds its id, such as 5 for the alert list at
      `/workbench`. `x-menu-ids` lists them all.
x-sign-in: { $ref: sign-in.yaml }
x-menu-ids: { $ref: menu-ids.yaml }
servers:
  - url: /
    description: The origin that serves the console.
security:
  - sessionToken: []
tags:
  - { name: session, description: 'Who is signed in, what they may see, and for how long.' }
  - { name: notifications, description: 'The bell, banners and the live channel token.' }
  - { name: settings, description: 'User and console settings, previews, terms and upgrades.' }
  - { name: support, description: Support cases and partner contacts. }
  - { name: sso, description: The hand-off to the role-management console. }
  - { name: hosts, description: 'Endpoints, their risk, identities, tags and policies.' }
  - { name: objects, description: 'Emails, files, network indicators, users and cloud objects.' }
  - { name: analysis, description: Sandbox results and external threat intelligence. }
  - { name: lineage, description: Where sensitive data came from and went. }
  - { name: simulations, description: Harmless attacks that show that detection works. }
  - { name: search, description: Finding objects and their relations. }
  - { name: alerts, description: Workbench alerts and the dashboard. }
  - { name: cases, description: 'Alerts, evidence and work, gathered towards a conclusion.' }
  - { name: events, description: 'Log events, and the files that they came from.' }
  - { name: inventory, description: 'Lists of assets, policies and intelligence.' }
  - { name: administration, description: 'The company, its accounts, products and audit log.' }
components:
  # No operation uses these two: they are the live channel's messages (see asyncapi.yaml).
  schemas:
    LiveMessage: { $ref: 'schemas/live.yaml#/LiveMessage' }
    LiveClientMessage: { $ref: 'schemas/live.yaml#/LiveClientMessage' }
  securitySchemes:
    sessionToken:
      type: apiKey
      in: header
      name: x-session-token
      description: >-
        The token issued at sign-in, which the console reads from the cookie `parapet_token`, or
        `parapet_token_PORT`. A browser must send its HttpOnly session cookie as well.
    bearerToken:
      type: http
      scheme: bearer
      description: The short-lived token of the single sign-on hand-off.
# `npm run generate` writes everything below from the files in paths/.
paths:
  /ui/ext/v1/accounts:
    $ref: 'paths/accounts.yaml#/~1ui~1ext~1v1~1accounts'
  /ui/ext/v1/accounts/{id}:
    $ref: 'paths/accounts.yaml#/~1ui~1ext~1v1~1accounts~1{id}'
  /ui/ext/v1/accounts/{id}/role:
    $ref: 'paths/accounts.yaml#/~1ui~1ext~1v1~1accounts~1{id}~1role'
  /ui/ext/v1/accounts/{id}/password:
    $ref: 'paths/accounts.yaml#/~1ui~1ext~1v1~1accounts~1{id}~1password'
  /ui/ext/v1/accounts/{id}/sessions:
    $ref: 'paths/accounts.yaml#/~1ui~1ext~1v1~1accounts~1{id}~1sessions'
  /ui/ext/v1/settings/password:
    $ref: 'paths/accounts.yaml#/~1ui~1ext~1v1~1settings~1password'
  /ui/ext/v1/mfa-policy:
    $ref: 'paths/accounts.yaml#/~1ui~1ext~1v1~1mfa-policy'
  /ui/ext/v1/audit-log:
    $ref: 'paths/administration.yaml#/~1ui~1ext~1v1~1audit-log'
  /ui/ext/v1/audit-log/exports:
    $ref: 'paths/administration.yaml#/~1ui~1ext~1v1~1audit-log~1exports'
  /ui/ext/v1/products:
    $ref: 'paths/administration.yaml#/~1ui~1ext~1v1~1products'
  /ui/ext/v1/product-instances:
    $ref: 'paths/administration.yaml#/~1ui~1ext~1v1~1product-instances'
  /ui/ext/v1/company:
    $ref: 'paths/administration.yaml#/~1ui~1ext~1v1~1company'
  /ui/ext/v1/company/contact:
    $ref: 'paths/administration.yaml#/~1ui~1ext~1v1~1company~1contact'
  /ui/ext/v1/licences:
    $ref: 'paths/administration.yaml#/~1ui~1ext~1v1~1licences'
  /ui/ext/v1/credits:
    $ref: 'paths/administration.yaml#/~1ui~1ext~1v1~1credits'
  /ui/ext/v1/roles:
    $ref: 'paths/administration.yaml#/~1ui~1ext~1v1~1roles'
  /ui/ext/v1/identity-providers:
    $ref: 'paths/administration.yaml#/~1ui~1ext~1v1~1identity-providers'
  /ui/ext/v1/api-keys:
    $ref: 'paths/administration.yaml#/~1ui~1ext~1v1~1api-keys'
  /ui/ext/v1/api-keys/{id}:
    $ref: 'paths/administration.yaml#/~1ui~1ext~1v1~1api-keys~1{id}'
  /ui/ext/v1/alerts:
    $ref: 'paths/alerts.yaml#/~1ui~1ext~1v1~1alerts'
  /ui/ext/v1/alert-histogram:
    $ref: 'paths/alerts.yaml#/~1ui~1ext~1v1~1alert-histogram'
  /ui/ext/v1/alerts/{id}:
    $ref: 'paths/alerts.yaml#/~1ui~1ext~1v1~1alerts~1{id}'
  /ui/ext/v1/alerts/{id}/notes:
    $ref: 'paths/alerts.yaml#/~1ui~1ext~1v1~1alerts~1{id}~1notes'
  /ui/ext/v1/alert-owners:
    $ref: 'paths/alerts.yaml#/~1ui~1ext~1v1~1alert-owners'
  /public/ssb/api/v3/analysisViolation:
    $ref: 'paths/analysis.yaml#/~1public~1ssb~1api~1v3~1analysisViolation'
  /public/svp/v2/object/vt/report/{type}/{id}:
    $ref: 'paths/analysis.yaml#/~1public~1svp~1v2~1object~1vt~1report~1{type}~1{id}'
  /public/ssb/api/v3/artifact/analysisResults:
    $ref: 'paths/analysis.yaml#/~1public~1ssb~1api~1v3~1artifact~1analysisResults'
  /ui/ext/v1/sandbox/submissions:
    $ref: 'paths/analysis.yaml#/~1ui~1ext~1v1~1sandbox~1submissions'
  /ui/ext/v1/files/{sha1}/hex:
    $ref: 'paths/analysis.yaml#/~1ui~1ext~1v1~1files~1{sha1}~1hex'
  /public/svp/v2/object/riskOverview/query/{id}/{type}:
    $ref: 'paths/assets.yaml#/~1public~1svp~1v2~1object~1riskOverview~1query~1{id}~1{type}'
  /ui/wb/api/v1/workbenches/{id}/assets/{uuid}:
    $ref: 'paths/assets.yaml#/~1ui~1wb~1api~1v1~1workbenches~1{id}~1assets~1{uuid}'
  /public/sjg/api/v1/idInventory/common/nonHumans/devices/{id}/profiles:
    $ref: 'paths/assets.yaml#/~1public~1sjg~1api~1v1~1idInventory~1common~1nonHumans~1devices~1{id}~1profiles'
  /public/sjg/api/v1/idInventory/common/humans/users/{id}/profiles:
    $ref: 'paths/assets.yaml#/~1public~1sjg~1api~1v1~1idInventory~1common~1humans~1users~1{id}~1profiles'
  /public/ass/api/v1/trilogy/tag/query-custom-tags-by-assetIDs:
    $ref: 'paths/assets.yaml#/~1public~1ass~1api~1v1~1trilogy~1tag~1query-custom-tags-by-assetIDs'
  /ui/ext/v1/tags:
    $ref: 'paths/assets.yaml#/~1ui~1ext~1v1~1tags'
  /ui/ext/v1/assets/{id}/tags:
    $ref: 'paths/assets.yaml#/~1ui~1ext~1v1~1assets~1{id}~1tags'
  /ui/ext/v1/cases:
    $ref: 'paths/cases.yaml#/~1ui~1ext~1v1~1cases'
  /ui/ext/v1/cases/{id}:
    $ref: 'paths/cases.yaml#/~1ui~1ext~1v1~1cases~1{id}'
  /ui/ext/v1/cases/{id}/conclusion:
    $ref: 'paths/cases.yaml#/~1ui~1ext~1v1~1cases~1{id}~1conclusion'
  /ui/ext/v1/cases/{id}/alerts:
    $ref: 'paths/cases.yaml#/~1ui~1ext~1v1~1cases~1{id}~1alerts'
  /ui/ext/v1/cases/{id}/alerts/remove:
    $ref: 'paths/cases.yaml#/~1ui~1ext~1v1~1cases~1{id}~1alerts~1remove'
  /ui/ext/v1/cases/{id}/timeline:
    $ref: 'paths/cases.yaml#/~1ui~1ext~1v1~1cases~1{id}~1timeline'
  /ui/ext/v1/cases/{id}/graph:
    $ref: 'paths/cases.yaml#/~1ui~1ext~1v1~1cases~1{id}~1graph'
  /ui/ext/v1/cases/{id}/history:
    $ref: 'paths/cases.yaml#/~1ui~1ext~1v1~1cases~1{id}~1history'
  /ui/ext/v1/cases/{id}/notes:
    $ref: 'paths/cases.yaml#/~1ui~1ext~1v1~1cases~1{id}~1notes'
  /ui/ext/v1/cases/{id}/tasks:
    $ref: 'paths/cases.yaml#/~1ui~1ext~1v1~1cases~1{id}~1tasks'
  /ui/ext/v1/cases/{id}/tasks/{itemId}:
    $ref: 'paths/cases.yaml#/~1ui~1ext~1v1~1cases~1{id}~1tasks~1{itemId}'
  /ui/ext/v1/cases/{id}/objects:
    $ref: 'paths/cases.yaml#/~1ui~1ext~1v1~1cases~1{id}~1objects'
  /ui/ext/v1/cases/{id}/objects/{itemId}:
    $ref: 'paths/cases.yaml#/~1ui~1ext~1v1~1cases~1{id}~1objects~1{itemId}'
  /ui/ext/v1/cases/{id}/pins:
    $ref: 'paths/cases.yaml#/~1ui~1ext~1v1~1cases~1{id}~1pins'
  /ui/ext/v1/cases/{id}/pins/{itemId}:
    $ref: 'paths/cases.yaml#/~1ui~1ext~1v1~1cases~1{id}~1pins~1{itemId}'
  /ui/ext/v1/cases/{id}/entries:
    $ref: 'paths/cases.yaml#/~1ui~1ext~1v1~1cases~1{id}~1entries'
  /ui/ext/v1/cases/{id}/entries/{itemId}:
    $ref: 'paths/cases.yaml#/~1ui~1ext~1v1~1cases~1{id}~1entries~1{itemId}'
  /ui/ext/v1/risk-overview:
    $ref: 'paths/dashboard.yaml#/~1ui~1ext~1v1~1risk-overview'
  /ui/ext/v1/risky-assets:
    $ref: 'paths/dashboard.yaml#/~1ui~1ext~1v1~1risky-assets'
  /ui/ext/v1/risk-settings:
    $ref: 'paths/dashboard.yaml#/~1ui~1ext~1v1~1risk-settings'
  /ui/ext/v1/alerts/{id}/events:
    $ref: 'paths/events.yaml#/~1ui~1ext~1v1~1alerts~1{id}~1events'
  /ui/ext/v1/events/{eventId}:
    $ref: 'paths/events.yaml#/~1ui~1ext~1v1~1events~1{eventId}'
  /ui/ext/v1/objects/evidence:
    $ref: 'paths/evidence.yaml#/~1ui~1ext~1v1~1objects~1evidence'
  /ui/ext/v1/objects/events:
    $ref: 'paths/evidence.yaml#/~1ui~1ext~1v1~1objects~1events'
  /ui/ext/v1/search/events:
    $ref: 'paths/evidence.yaml#/~1ui~1ext~1v1~1search~1events'
  /ui/ext/v1/exceptions:
    $ref: 'paths/exceptions.yaml#/~1ui~1ext~1v1~1exceptions'
  /ui/ext/v1/exceptions/{id}:
    $ref: 'paths/exceptions.yaml#/~1ui~1ext~1v1~1exceptions~1{id}'
  /ui/ext/v1/exceptions/{id}/matches:
    $ref: 'paths/exceptions.yaml#/~1ui~1ext~1v1~1exceptions~1{id}~1matches'
  /ui/ext/v1/alerts/{id}/exception-draft:
    $ref: 'paths/exceptions.yaml#/~1ui~1ext~1v1~1alerts~1{id}~1exception-draft'
  /ui/ext/v1/exception-preview:
    $ref: 'paths/exceptions.yaml#/~1ui~1ext~1v1~1exception-preview'
  /ui/ext/v1/sigma-filters:
    $ref: 'paths/exceptions.yaml#/~1ui~1ext~1v1~1sigma-filters'
  /ui/ext/v1/feeds:
    $ref: 'paths/feeds.yaml#/~1ui~1ext~1v1~1feeds'
  /ui/ext/v1/feeds/{id}:
    $ref: 'paths/feeds.yaml#/~1ui~1ext~1v1~1feeds~1{id}'
  /public/ves/v1/bigtable-endpoints/{id}:
    $ref: 'paths/hosts.yaml#/~1public~1ves~1v1~1bigtable-endpoints~1{id}'
  /public/svp/v2/object/endpoint/query:
    $ref: 'paths/hosts.yaml#/~1public~1svp~1v2~1object~1endpoint~1query'
  /public/aru/api/v1/ips-rule/resources/search:
    $ref: 'paths/hosts.yaml#/~1public~1aru~1api~1v1~1ips-rule~1resources~1search'
  /ui/ext/v1/hunt/events:
    $ref: 'paths/hunt.yaml#/~1ui~1ext~1v1~1hunt~1events'
  /ui/ext/v1/hunt/counts:
    $ref: 'paths/hunt.yaml#/~1ui~1ext~1v1~1hunt~1counts'
  /ui/ext/v1/hunt/fields:
    $ref: 'paths/hunt.yaml#/~1ui~1ext~1v1~1hunt~1fields'
  /ui/ext/v1/hunt/export:
    $ref: 'paths/hunt.yaml#/~1ui~1ext~1v1~1hunt~1export'
  /ui/ext/v1/saved-hunts:
    $ref: 'paths/hunt.yaml#/~1ui~1ext~1v1~1saved-hunts'
  /ui/ext/v1/saved-hunts/{id}:
    $ref: 'paths/hunt.yaml#/~1ui~1ext~1v1~1saved-hunts~1{id}'
  /ui/ext/v1/incidents:
    $ref: 'paths/incidents.yaml#/~1ui~1ext~1v1~1incidents'
  /ui/ext/v1/incidents/accept:
    $ref: 'paths/incidents.yaml#/~1ui~1ext~1v1~1incidents~1accept'
  /ui/ext/v1/endpoints:
    $ref: 'paths/inventory.yaml#/~1ui~1ext~1v1~1endpoints'
  /ui/ext/v1/mobile-devices:
    $ref: 'paths/inventory.yaml#/~1ui~1ext~1v1~1mobile-devices'
  /ui/ext/v1/assets:
    $ref: 'paths/inventory.yaml#/~1ui~1ext~1v1~1assets'
  /ui/ext/v1/insights:
    $ref: 'paths/inventory.yaml#/~1ui~1ext~1v1~1insights'
  /ui/ext/v1/network-groups:
    $ref: 'paths/inventory.yaml#/~1ui~1ext~1v1~1network-groups'
  /ui/ext/v1/network-groups/{id}:
    $ref: 'paths/inventory.yaml#/~1ui~1ext~1v1~1network-groups~1{id}'
  /ui/ext/v1/tag-values:
    $ref: 'paths/inventory.yaml#/~1ui~1ext~1v1~1tag-values'
  /public/ddr/lineage/node-info:
    $ref: 'paths/lineage.yaml#/~1public~1ddr~1lineage~1node-info'
  /public/ddr/lineage/entry:
    $ref: 'paths/lineage.yaml#/~1public~1ddr~1lineage~1entry'
  /public/ddr/lineage/oat/files:
    $ref: 'paths/lineage.yaml#/~1public~1ddr~1lineage~1oat~1files'
  /ui/ext/v1/indicators/lookup:
    $ref: 'paths/lookup.yaml#/~1ui~1ext~1v1~1indicators~1lookup'
  /ui/ext/v1/indicators/lookups/{lookupId}:
    $ref: 'paths/lookup.yaml#/~1ui~1ext~1v1~1indicators~1lookups~1{lookupId}'
  /ui/uic/v3/notifications/counts:
    $ref: 'paths/notifications.yaml#/~1ui~1uic~1v3~1notifications~1counts'
  /ui/uic/v3/notifications/languages/{lang}:
    $ref: 'paths/notifications.yaml#/~1ui~1uic~1v3~1notifications~1languages~1{lang}'
  /ui/uic/v3/notification:
    $ref: 'paths/notifications.yaml#/~1ui~1uic~1v3~1notification'
  /ui/uic/v3/dismissBanner:
    $ref: 'paths/notifications.yaml#/~1ui~1uic~1v3~1dismissBanner'
  /ui/uic/v3/hideBanner:
    $ref: 'paths/notifications.yaml#/~1ui~1uic~1v3~1hideBanner'
  /ui/ext/v1/promotion:
    $ref: 'paths/notifications.yaml#/~1ui~1ext~1v1~1promotion'
  /public/svp/v2/object/email/query:
    $ref: 'paths/objects.yaml#/~1public~1svp~1v2~1object~1email~1query'
  /public/svp/v2/object/file/query:
    $ref: 'paths/objects.yaml#/~1public~1svp~1v2~1object~1file~1query'
  /public/svp/v2/object/url/query:
    $ref: 'paths/objects.yaml#/~1public~1svp~1v2~1object~1url~1query'
  /public/svp/v2/object/domain/query:
    $ref: 'paths/objects.yaml#/~1public~1svp~1v2~1object~1domain~1query'
  /public/svp/v2/object/ip/query:
    $ref: 'paths/objects.yaml#/~1public~1svp~1v2~1object~1ip~1query'
  /public/svp/v2/object/mobile/query:
    $ref: 'paths/objects.yaml#/~1public~1svp~1v2~1object~1mobile~1query'
  /public/svp/v2/object/useraccount/query:
    $ref: 'paths/objects.yaml#/~1public~1svp~1v2~1object~1useraccount~1query'
  /ui/fbt/api/v1/basic/containers/basic:
    $ref: 'paths/objects.yaml#/~1ui~1fbt~1api~1v1~1basic~1containers~1basic'
  /ui/fbt/api/v1/basic/cloud/basic:
    $ref: 'paths/objects.yaml#/~1ui~1fbt~1api~1v1~1basic~1cloud~1basic'
  /ui/atl/campaign/api/v2/maltool/:
    $ref: 'paths/objects.yaml#/~1ui~1atl~1campaign~1api~1v2~1maltool~1'
  /ui/ext/v1/data-policies:
    $ref: 'paths/policies.yaml#/~1ui~1ext~1v1~1data-policies'
  /ui/ext/v1/data-policies/{id}:
    $ref: 'paths/policies.yaml#/~1ui~1ext~1v1~1data-policies~1{id}'
  /ui/ext/v1/data-lineage:
    $ref: 'paths/policies.yaml#/~1ui~1ext~1v1~1data-lineage'
  /ui/ext/v1/email-policies:
    $ref: 'paths/policies.yaml#/~1ui~1ext~1v1~1email-policies'
  /ui/ext/v1/email-policies/{id}:
    $ref: 'paths/policies.yaml#/~1ui~1ext~1v1~1email-policies~1{id}'
  /ui/ext/v1/hunt/process-lineage:
    $ref: 'paths/process-tree.yaml#/~1ui~1ext~1v1~1hunt~1process-lineage'
  /ui/ext/v1/hunt/process-children:
    $ref: 'paths/process-tree.yaml#/~1ui~1ext~1v1~1hunt~1process-children'
  /ui/ext/v1/hunt/process-activity:
    $ref: 'paths/process-tree.yaml#/~1ui~1ext~1v1~1hunt~1process-activity'
  /ui/ext/v1/remote-support:
    $ref: 'paths/remote-support.yaml#/~1ui~1ext~1v1~1remote-support'
  /ui/ext/v1/remote-support/requests:
    $ref: 'paths/remote-support.yaml#/~1ui~1ext~1v1~1remote-support~1requests'
  /ui/ext/v1/remote-support/requests/{id}:
    $ref: 'paths/remote-support.yaml#/~1ui~1ext~1v1~1remote-support~1requests~1{id}'
  /ui/ext/v1/cases/{id}/report:
    $ref: 'paths/reports.yaml#/~1ui~1ext~1v1~1cases~1{id}~1report'
  /ui/ext/v1/shift:
    $ref: 'paths/reports.yaml#/~1ui~1ext~1v1~1shift'
  /ui/ext/v1/rules:
    $ref: 'paths/rules.yaml#/~1ui~1ext~1v1~1rules'
  /ui/ext/v1/rules/{id}:
    $ref: 'paths/rules.yaml#/~1ui~1ext~1v1~1rules~1{id}'
  /ui/ext/v1/rule-switches:
    $ref: 'paths/rules.yaml#/~1ui~1ext~1v1~1rule-switches'
  /ui/ext/v1/rule-matrix:
    $ref: 'paths/rules.yaml#/~1ui~1ext~1v1~1rule-matrix'
  /ui/ext/v1/rule-check:
    $ref: 'paths/rules.yaml#/~1ui~1ext~1v1~1rule-check'
  /ui/ext/v1/rule-trial:
    $ref: 'paths/rules.yaml#/~1ui~1ext~1v1~1rule-trial'
  /ui/ext/v1/rule-explanation:
    $ref: 'paths/rules.yaml#/~1ui~1ext~1v1~1rule-explanation'
  /ui/ext/v1/hunt/rule:
    $ref: 'paths/rules.yaml#/~1ui~1ext~1v1~1hunt~1rule'
  /ui/ext/v1/search:
    $ref: 'paths/search.yaml#/~1ui~1ext~1v1~1search'
  /ui/ext/v1/objects/summary:
    $ref: 'paths/search.yaml#/~1ui~1ext~1v1~1objects~1summary'
  /ui/uic/v3/auth:
    $ref: 'paths/session.yaml#/~1ui~1uic~1v3~1auth'
  /ui/uic/v3/menu:
    $ref: 'paths/session.yaml#/~1ui~1uic~1v3~1menu'
  /ui/uic/v3/session:
    $ref: 'paths/session.yaml#/~1ui~1uic~1v3~1session'
  /ui/uic/v3/activeStatus:
    $ref: 'paths/session.yaml#/~1ui~1uic~1v3~1activeStatus'
  /ui/uic/v3/setting/language:
    $ref: 'paths/settings.yaml#/~1ui~1uic~1v3~1setting~1language'
  /ui/uic/v3/setting/landingPage:
    $ref: 'paths/settings.yaml#/~1ui~1uic~1v3~1setting~1landingPage'
  /ui/ext/v1/settings/landingPage:
    $ref: 'paths/settings.yaml#/~1ui~1ext~1v1~1settings~1landingPage'
  /ui/ext/v1/settings/timeZone:
    $ref: 'paths/settings.yaml#/~1ui~1ext~1v1~1settings~1timeZone'
  /ui/uic/v3/previewFramework/{key}:
    $ref: 'paths/settings.yaml#/~1ui~1uic~1v3~1previewFramework~1{key}'
  /ui/ext/v1/previewFramework/{key}/terms:
    $ref: 'paths/settings.yaml#/~1ui~1ext~1v1~1previewFramework~1{key}~1terms'
  /public/adg/ald-proxy/organizations/enable-advanced-function:
    $ref: 'paths/settings.yaml#/~1public~1adg~1ald-proxy~1organizations~1enable-advanced-function'
  /ui/uic/v3/acceptTermsPopup:
    $ref: 'paths/settings.yaml#/~1ui~1uic~1v3~1acceptTermsPopup'
  /ui/uic/v3/noUpgradeBanner:
    $ref: 'paths/settings.yaml#/~1ui~1uic~1v3~1noUpgradeBanner'
  /ui/uic/v3/getUpgradeUrl:
    $ref: 'paths/settings.yaml#/~1ui~1uic~1v3~1getUpgradeUrl'
  /public/ptp/n1-simulations/v1/task-status:
    $ref: 'paths/simulations.yaml#/~1public~1ptp~1n1-simulations~1v1~1task-status'
  /public/ptp/n1-simulations/v1/simulations:
    $ref: 'paths/simulations.yaml#/~1public~1ptp~1n1-simulations~1v1~1simulations'
  /public/sjg/api/v1/simulation/aad/signIns:
    $ref: 'paths/simulations.yaml#/~1public~1sjg~1api~1v1~1simulation~1aad~1signIns'
  /public/svp/v2/fileUpload/downloadUrls:
    $ref: 'paths/simulations.yaml#/~1public~1svp~1v2~1fileUpload~1downloadUrls'
  /ui/ani/dms/api/v1/get_simulation_device_list:
    $ref: 'paths/simulations.yaml#/~1ui~1ani~1dms~1api~1v1~1get_simulation_device_list'
  /ui/ani/dms/api/v1/trigger_anomaly_simulation:
    $ref: 'paths/simulations.yaml#/~1ui~1ani~1dms~1api~1v1~1trigger_anomaly_simulation'
  /ui/ani/dms/api/v1/trigger_threat_actor_simulation_attack:
    $ref: 'paths/simulations.yaml#/~1ui~1ani~1dms~1api~1v1~1trigger_threat_actor_simulation_attack'
  /ui/ext/v1/simulations/runs:
    $ref: 'paths/simulations.yaml#/~1ui~1ext~1v1~1simulations~1runs'
  /ui/ext/v1/simulations/marker:
    $ref: 'paths/simulations.yaml#/~1ui~1ext~1v1~1simulations~1marker'
  /ui/ext/v1/simulations/clusters:
    $ref: 'paths/simulations.yaml#/~1ui~1ext~1v1~1simulations~1clusters'
  /ui/ext/v1/simulations/container:
    $ref: 'paths/simulations.yaml#/~1ui~1ext~1v1~1simulations~1container'
  /ui/ext/v1/simulations/sensor-test:
    $ref: 'paths/simulations.yaml#/~1ui~1ext~1v1~1simulations~1sensor-test'
  /ui/ext/v1/simulations/archives/{ticket}:
    $ref: 'paths/simulations.yaml#/~1ui~1ext~1v1~1simulations~1archives~1{ticket}'
  /ui/ext/v1/simulations/reports/{ticket}:
    $ref: 'paths/simulations.yaml#/~1ui~1ext~1v1~1simulations~1reports~1{ticket}'
  /ui/ext/v1/sources:
    $ref: 'paths/sources.yaml#/~1ui~1ext~1v1~1sources'
  /ui/ext/v1/sources/{id}:
    $ref: 'paths/sources.yaml#/~1ui~1ext~1v1~1sources~1{id}'
  /ui/ext/v1/coverage:
    $ref: 'paths/sources.yaml#/~1ui~1ext~1v1~1coverage'
  /ui/ext/v1/overview:
    $ref: 'paths/sources.yaml#/~1ui~1ext~1v1~1overview'
  /ui/uic/v3/connectors/sds/ssoStatus:
    $ref: 'paths/sso.yaml#/~1ui~1uic~1v3~1connectors~1sds~1ssoStatus'
  /ui/bc/company/api/v3.0/auth/internal:
    $ref: 'paths/sso.yaml#/~1ui~1bc~1company~1api~1v3.0~1auth~1internal'
  /ui/sds/api/v1/sso:
    $ref: 'paths/sso.yaml#/~1ui~1sds~1api~1v1~1sso'
  /public/uic/v3/notifications/supportForm:
    $ref: 'paths/support.yaml#/~1public~1uic~1v3~1notifications~1supportForm'
  /public/asm/api/whitelabel/v1/{partnerId}:
    $ref: 'paths/support.yaml#/~1public~1asm~1api~1whitelabel~1v1~1{partnerId}'
  /ui/ext/v1/alert-groups:
    $ref: 'paths/triage.yaml#/~1ui~1ext~1v1~1alert-groups'
  /ui/ext/v1/alert-fields:
    $ref: 'paths/triage.yaml#/~1ui~1ext~1v1~1alert-fields'
  /ui/ext/v1/alerts/{id}/history:
    $ref: 'paths/triage.yaml#/~1ui~1ext~1v1~1alerts~1{id}~1history'
  /ui/ext/v1/alert-selection:
    $ref: 'paths/triage.yaml#/~1ui~1ext~1v1~1alert-selection'
  /ui/ext/v1/alert-changes:
    $ref: 'paths/triage.yaml#/~1ui~1ext~1v1~1alert-changes'
  /ui/ext/v1/alert-changes/{id}/undo:
    $ref: 'paths/triage.yaml#/~1ui~1ext~1v1~1alert-changes~1{id}~1undo'
