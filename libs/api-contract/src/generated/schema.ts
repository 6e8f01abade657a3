// Made by `npm run generate` from openapi/. Do not edit.
export interface paths {
    "/ui/ext/v1/accounts": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List the console's accounts
         * @description The people who can sign in to this company, by name.
         */
        get: operations["listAccounts"];
        put?: never;
        /**
         * Add an account
         * @description It signs in with a password. A name that is taken is refused. Where there were no accounts, the first must be an administrator, and takes over the work done so far.
         */
        post: operations["addAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/accounts/{id}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove an account
         * @description Its sessions end with `access-rights-updated`, flag 3, and its work keeps its name. The last administrator is refused.
         */
        delete: operations["removeAccount"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/accounts/{id}/role": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change an account's role
         * @description Its sessions end with `access-rights-updated`, flag 2. The last administrator is refused, and so is an account whose role the identity provider gives.
         */
        put: operations["setAccountRole"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/accounts/{id}/password": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Set an account's password
         * @description Its sessions, except the caller's, end with `remote-logout`. An account that the identity provider signs in is refused.
         */
        put: operations["setAccountPassword"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/accounts/{id}/sessions": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Sign an account out everywhere
         * @description Its sessions, except the caller's, end with `remote-logout`.
         */
        delete: operations["signOutAccount"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/settings/password": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change one's own password
         * @description The caller's other sessions end with `remote-logout`. A wrong `currentPassword` is a 400, and may count as a failed sign-in.
         */
        put: operations["changeOwnPassword"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/mfa-policy": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Read the MFA policy
         * @description Whether the company requires multi-factor authentication, and by which methods.
         */
        get: operations["getMfaPolicy"];
        /**
         * Save the MFA policy
         * @description Requiring it ends the company-level prompt.
         */
        put: operations["saveMfaPolicy"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/audit-log": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List audit entries
         * @description The changes made in the period, the newest first unless sorted.
         */
        get: operations["listAuditLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/audit-log/exports": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Record an export
         * @description Adds an audit entry for a file that the console made from what the caller had read. A file that the platform makes needs none.
         */
        post: operations["recordExport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/products": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List products
         * @description The products that can send data to the platform.
         */
        get: operations["listProducts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/product-instances": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List product instances
         * @description The connected servers, appliances, clusters and services.
         */
        get: operations["listProductInstances"];
        put?: never;
        /**
         * Connect a product
         * @description Registers an instance, which is `pending` until it sends data. A name that is taken is refused.
         */
        post: operations["connectProduct"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/company": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get the company profile
         * @description Who the company is, and whom the platform's operator contacts.
         */
        get: operations["getCompany"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/company/contact": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change the company's contact
         * @description Replaces the person whom the platform's operator contacts.
         */
        put: operations["saveCompanyContact"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/licences": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List licences
         * @description What the company has bought or is trying, and until when.
         */
        get: operations["listLicences"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/credits": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List uses of credits
         * @description What the company's credits pay for.
         */
        get: operations["listCreditUsage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/roles": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List roles
         * @description The roles that an account can hold.
         */
        get: operations["listRoles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/identity-providers": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List identity providers
         * @description The providers set up for single sign-on.
         */
        get: operations["listIdentityProviders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/api-keys": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List API keys
         * @description The keys' names and terms. A key's secret is never listed.
         */
        get: operations["listApiKeys"];
        put?: never;
        /**
         * Create an API key
         * @description Only this answer, and a retry of it, holds the secret. The name of a key that is not revoked is refused.
         */
        post: operations["createApiKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/api-keys/{id}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke an API key
         * @description It stops working at once, and stays listed. Revoking it again changes nothing.
         */
        delete: operations["revokeApiKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/alerts": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List alerts
         * @description Alerts last seen in the period that pass every filter. Ties are broken by the newest first.
         */
        get: operations["listAlerts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/alert-histogram": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Count alerts over time
         * @description The alerts that the list gives for the same filters, by severity, in buckets of equal length. Without bounds, the period runs from the oldest match to now, or to the newest match where the console `opensOnLogs`.
         */
        get: operations["getAlertHistogram"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/alerts/{id}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get an alert
         * @description An alert with its timeline, techniques, objects and notes. The id of an alert that was merged into another gives that one, under its own id.
         */
        get: operations["getAlert"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change an alert's status or owner
         * @description The change is made only if `version` is still the current one. A field that is absent stays as it was.
         */
        patch: operations["updateAlert"];
        trace?: never;
    };
    "/ui/ext/v1/alerts/{id}/notes": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a note to an alert
         * @description Notes are only ever added, so they cannot conflict and they leave the version as it is.
         */
        post: operations["addAlertNote"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/alert-owners": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List who can own an alert
         * @description The signed-in user comes first, then the other analysts.
         */
        get: operations["listAlertOwners"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/ssb/api/v3/analysisViolation": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a sandbox result
         * @description An object that was never analysed has the status `notFound`. A domain is asked for as a URL. Ask again while the status is `processing`.
         */
        post: operations["getSandboxResult"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/svp/v2/object/vt/report/{type}/{id}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get external threat intelligence
         * @description Asks an outside service about an indicator, whether or not the company has seen it. Each call can cost quota, so never prefetch it. A service that fails or cannot be reached gives 502 with error number 502001.
         */
        get: operations["getExternalReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/ssb/api/v3/artifact/analysisResults": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get the capabilities of a file or process
         * @description `queryType` says which fields are needed: `sha1`; `artifactUniqueId`; or, for `process`, `xdrDeviceId`, `pid` and `eventTime`, the three parts of a process id. What was never analysed has the status `notFound`.
         */
        post: operations["getArtifactAnalysis"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/sandbox/submissions": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Submit a URL to the sandbox
         * @description The sandbox result of the URL is `processing` until the analysis is done. Submitting it again meanwhile changes nothing.
         */
        post: operations["submitToSandbox"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/files/{sha1}/hex": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get a file's first bytes
         * @description A longer sample than the one in the capability analysis, for the hex view.
         */
        get: operations["getHexSample"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/svp/v2/object/riskOverview/query/{id}/{type}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get an asset's risk
         * @description The current score, its history and how critical the asset is.
         */
        get: operations["getAssetRisk"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/wb/api/v1/workbenches/{id}/assets/{uuid}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get an asset's risk from an alert
         * @description Replaces the risk overview when an asset is opened from an alert. An asset that the alert does not name gets 404.
         */
        get: operations["getWorkbenchAssetRisk"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/sjg/api/v1/idInventory/common/nonHumans/devices/{id}/profiles": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List a host's identity profiles
         * @description The host as the cloud and on-premises directories know it. Both lists can be empty.
         */
        get: operations["getDeviceProfiles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/sjg/api/v1/idInventory/common/humans/users/{id}/profiles": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List a user's identity profiles
         * @description The user as the cloud and on-premises directories know it. Both lists can be empty.
         */
        get: operations["getUserProfiles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/ass/api/v1/trilogy/tag/query-custom-tags-by-assetIDs": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get the custom tags of hosts
         * @description One item for each id, in the order asked. An unknown id gets 404.
         */
        post: operations["queryAssetTags"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/tags": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List the company's custom tags
         * @description Every label with all of its values, to choose from when editing.
         */
        get: operations["listTags"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/assets/{id}/tags": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Replace a host's tags
         * @description Values are trimmed and repeats merged, in any case. A new label or value joins the company's list. A field that is absent stays as it was.
         */
        put: operations["setAssetTags"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/cases": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List cases
         * @description Cases that pass every filter. `keyword` searches the id, name, description and owner.
         */
        get: operations["listCases"];
        put?: never;
        /**
         * Open a case
         * @description It belongs to the caller unless `ownerId` is given. Alerts are added as by `addCaseAlerts`.
         */
        post: operations["createCase"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/cases/{id}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get a case
         * @description A case with its conclusion, objects, tasks and notes.
         */
        get: operations["getCase"];
        put?: never;
        post?: never;
        /**
         * Remove an empty case
         * @description Takes back a case that was opened by mistake. Its id is not used again.
         */
        delete: operations["removeCase"];
        options?: never;
        head?: never;
        /**
         * Change a case's name, description, status or owner
         * @description A field that is absent stays as it was. `was` holds the values that the user saw. Only a field that a colleague has since given another value conflicts, so changes to different fields never do.
         */
        patch: operations["updateCase"];
        trace?: never;
    };
    "/ui/ext/v1/cases/{id}/conclusion": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Write the conclusion
         * @description The text replaces those that stood at `version`, or all without one. A text that a colleague has saved since stays beside it, so this never conflicts. A blank text only replaces.
         */
        put: operations["saveCaseConclusion"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/cases/{id}/alerts": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List a case's alerts
         * @description The worst first, then the oldest.
         */
        get: operations["listCaseAlerts"];
        put?: never;
        /**
         * Add alerts to a case
         * @description From then on they keep their ids and matches, whatever is imported or removed. An alert can be in several cases, and a case holds up to 20,000.
         */
        post: operations["addCaseAlerts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/cases/{id}/alerts/remove": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take alerts out of a case
         * @description The alerts themselves stay as they are. Those that the case does not hold are passed over.
         */
        post: operations["removeCaseAlerts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/cases/{id}/timeline": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List a case's timeline
         * @description Its alerts' events, pinned events and manual entries, the oldest first unless `order` is given. An alert of over 25 events gives only its first four and its last. In a case of over 200 alerts, each gives fewer.
         */
        get: operations["listCaseTimeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/cases/{id}/graph": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get a case's graph
         * @description One graph of its pinned events and its alerts, with the objects that were added to it.
         */
        get: operations["getCaseGraph"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/cases/{id}/history": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List what was done to a case
         * @description The newest first.
         */
        get: operations["listCaseHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/cases/{id}/notes": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a note to a case
         * @description Notes are only ever added, so they cannot conflict.
         */
        post: operations["addCaseNote"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/cases/{id}/tasks": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a task
         * @description It comes last in the list.
         */
        post: operations["addCaseTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/cases/{id}/tasks/{itemId}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a task
         * @description Removing one that is already gone succeeds.
         */
        delete: operations["removeCaseTask"];
        options?: never;
        head?: never;
        /**
         * Change a task
         * @description A field that is absent stays as it was. `was` holds the values that the user saw.
         */
        patch: operations["updateCaseTask"];
        trace?: never;
    };
    "/ui/ext/v1/cases/{id}/objects": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add an object to a case
         * @description One that the case already holds gains the comment, on a line of its own, and the mark.
         */
        post: operations["addCaseObject"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/cases/{id}/objects/{itemId}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Take an object out of a case
         * @description Removing one that is already gone succeeds.
         */
        delete: operations["removeCaseObject"];
        options?: never;
        head?: never;
        /**
         * Change an object's comment or mark
         * @description A field that is absent stays as it was. `was` holds the values that the user saw.
         */
        patch: operations["updateCaseObject"];
        trace?: never;
    };
    "/ui/ext/v1/cases/{id}/pins": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pin an event to a case's timeline
         * @description Each comment is a pin of its own, so two people never replace each other's. A pin that says nothing new changes nothing.
         */
        post: operations["pinCaseEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/cases/{id}/pins/{itemId}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a pin
         * @description Removing one that is already gone succeeds.
         */
        delete: operations["removeCasePin"];
        options?: never;
        head?: never;
        /**
         * Change a pin's comment
         * @description A field that is absent stays as it was. `was` holds the values that the user saw.
         */
        patch: operations["updateCasePin"];
        trace?: never;
    };
    "/ui/ext/v1/cases/{id}/entries": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a manual entry to the timeline
         * @description For what no log holds, such as a telephone call.
         */
        post: operations["addCaseEntry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/cases/{id}/entries/{itemId}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a manual entry
         * @description Removing one that is already gone succeeds.
         */
        delete: operations["removeCaseEntry"];
        options?: never;
        head?: never;
        /**
         * Change a manual entry
         * @description A field that is absent stays as it was. `was` holds the values that the user saw.
         */
        patch: operations["updateCaseEntry"];
        trace?: never;
    };
    "/ui/ext/v1/risk-overview": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Read the company's risk
         * @description The company's score on each of the last 30 days, and how many assets are in each band now.
         */
        get: operations["getRiskOverview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/risky-assets": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List the riskiest assets
         * @description The assessed assets, the highest score first.
         */
        get: operations["listRiskyAssets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/risk-settings": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Read the risk settings
         * @description Which kinds of asset are assessed, what they cost, and whether credits pay for them.
         */
        get: operations["getRiskSettings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change the risk settings
         * @description An absent field stays as it is. Allocating credits ends the credit alert.
         */
        patch: operations["saveRiskSettings"];
        trace?: never;
    };
    "/ui/ext/v1/alerts/{id}/events": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List an alert's events
         * @description The oldest first. The alert's own `timeline` is the first 100 of them.
         */
        get: operations["listAlertEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/events/{eventId}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get an event's record
         * @description Its fields, its text, every file that it was found in, and the rules that it matched.
         */
        get: operations["getEvent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/objects/evidence": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Say what events show of an object
         * @description When and where it was seen, its other names, and its ties to other objects. It also describes a file that has no SHA-1, whose id is `sha256:<hex>`, `md5:<hex>` or `path:<host id>|<path>`.
         */
        post: operations["getObjectEvidence"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/objects/events": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * List an object's events
         * @description The newest first. Those of an address, a domain or a URL include events that only mention it in their text. With `part`, only those behind that count, or none if it no longer exists.
         */
        post: operations["listObjectEvents"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/search/events": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Search the text of events
         * @description The events of the period that hold the keyword in any field, in any case, the newest first. `matched` names those fields. Without a keyword, every event matches.
         */
        get: operations["searchEventText"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/exceptions": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List the exceptions
         * @description Those that people saved, and the filters among the rule files. By title unless sorted.
         */
        get: operations["listExceptions"];
        put?: never;
        /**
         * Add an exception
         * @description It hides stored matches and later ones. An alert that nobody has worked on loses them, and leaves with the last; any other keeps what it has.
         */
        post: operations["addException"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/exceptions/{id}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get an exception
         * @description With its filter as YAML, and how many matches it hides.
         */
        get: operations["getException"];
        /**
         * Change an exception
         * @description Matches that it no longer covers come back.
         */
        put: operations["saveException"];
        post?: never;
        /**
         * Remove an exception
         * @description The matches that only it hid come back, with their alerts. The audit log keeps its text.
         */
        delete: operations["removeException"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/exceptions/{id}/matches": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List the matches that an exception hides
         * @description The newest first. An event that matched several of its rules is listed once.
         */
        get: operations["listHiddenMatches"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/alerts/{id}/exception-draft": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Draft an exception for an alert
         * @description Narrow conditions from the fields of its events, without what changes from one to the next.
         */
        get: operations["getExceptionDraft"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/exception-preview": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Say what an exception would hide
         * @description It is tried on every stored match of its rules, and nothing is saved.
         */
        post: operations["previewException"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/sigma-filters": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Export the exceptions as Sigma filters
         * @description Those that people saved, in one file. The attribute `expires` holds an expiry.
         */
        get: operations["exportExceptions"];
        put?: never;
        /**
         * Save Sigma filters as exceptions
         * @description All or none. One with the id of a saved exception replaces it.
         */
        post: operations["importExceptions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/feeds": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Read the state of live logs
         * @description The senders and watched logs, silent ones first, and the webhook if one is set. The live event `{app: sources, type: feed}` says that these or the live sources have changed, about once a second at most.
         */
        get: operations["getFeeds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/feeds/{id}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Say when a feed counts as silent
         * @description It has this one setting, so the later of two writes stands.
         */
        put: operations["updateFeed"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/ves/v1/bigtable-endpoints/{id}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get a host
         * @description Everything on the basic info and policy tabs of a host.
         */
        get: operations["getHost"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/svp/v2/object/endpoint/query": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a legacy endpoint
         * @description The short description of a host that the legacy panel shows.
         */
        post: operations["getLegacyEndpoint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/aru/api/v1/ips-rule/resources/search": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Search intrusion prevention rules
         * @description The rules that pass every filter. A host names its rules in `ips_resource_ids`.
         */
        post: operations["searchIpsRules"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/hunt/events": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Find the events that a query describes
         * @description The newest first, unless `order` is `asc`. Closing the connection cancels the search.
         */
        get: operations["huntEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/hunt/counts": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Count matching events by their values
         * @description The commonest first, or with `order=asc` the rarest. Values that differ only in case are one, as they are in a query. An event counts once under each value of a list.
         */
        get: operations["countEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/hunt/fields": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List the fields that a query may name
         * @description A query that names any other is refused. Names are matched in any case.
         */
        get: operations["listEventFields"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/hunt/export": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Download every matching event
         * @description Streamed, with no value cut. A failure part-way breaks the connection, so a download that ends normally is whole.
         */
        get: operations["exportEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/saved-hunts": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List the saved hunts
         * @description They are shared by everyone in the company.
         */
        get: operations["listSavedHunts"];
        put?: never;
        /**
         * Save a hunt
         * @description A name that is taken is refused, so no one's hunt is overwritten.
         */
        post: operations["saveHunt"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/saved-hunts/{id}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a saved hunt
         * @description For everyone in the company. The audit log keeps its query.
         */
        delete: operations["removeSavedHunt"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/incidents": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Suggest incidents
         * @description Groups of alerts that seem to belong together, the worst first. An alert takes part if its last match is in the period, it is open or was judged a true positive, and no closed case holds it. A group is left out once cases hold all of it.
         */
        get: operations["listSuggestedIncidents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/incidents/accept": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a suggested incident a case
         * @description Alerts that no case holds go to the open case that holds the most of the others, or else to a new one. So two people who accept one suggestion get one case. It answers 404 if none of the alerts exists.
         */
        post: operations["acceptIncident"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/endpoints": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List endpoints
         * @description The hosts that pass every filter, whenever they were last seen.
         */
        get: operations["listEndpoints"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/mobile-devices": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List mobile devices
         * @description The managed phones and tablets.
         */
        get: operations["listMobileDevices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/assets": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List assets
         * @description The hosts, users and cloud assets, with their risk scores.
         */
        get: operations["listAssets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/insights": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List intelligence insights
         * @description The reports on emerging threats and threat actors, with what the company has seen of each.
         */
        get: operations["listInsights"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/network-groups": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List network groups
         * @description The named address ranges of the company's network.
         */
        get: operations["listNetworkGroups"];
        put?: never;
        /**
         * Add a network group
         * @description A name that is taken, or a range that is neither an address nor in CIDR notation, is refused.
         */
        post: operations["addNetworkGroup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/network-groups/{id}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change a network group
         * @description Replaces its name and ranges, under the rules for a new group.
         */
        put: operations["saveNetworkGroup"];
        post?: never;
        /**
         * Remove a network group
         * @description Its hosts stay as they are.
         */
        delete: operations["removeNetworkGroup"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/tag-values": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List tag values
         * @description Each value of each custom tag, with the number of hosts that carry it.
         */
        get: operations["listTagValues"];
        put?: never;
        /**
         * Add a tag value
         * @description Makes the value available for tagging. One that exists is refused.
         */
        post: operations["addTagValue"];
        /**
         * Remove a tag value
         * @description Also takes it off every host that carries it.
         */
        delete: operations["removeTagValue"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/ddr/lineage/node-info": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Describe movements of sensitive data
         * @description One node for each edge, in the order asked. A file names its edges in `edgeIds`.
         */
        post: operations["getLineageNodes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/ddr/lineage/entry": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List the originals of sensitive data
         * @description The files from which the data of an edge came.
         */
        get: operations["getLineageEntries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/ddr/lineage/oat/files": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * List the files of an object group
         * @description The sensitive files that one detection grouped together.
         */
        post: operations["getObjectGroup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/indicators/lookup": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Look up many indicators
         * @description Says which of up to 5,000 indicators the company has ever seen. Only whole values match. Nothing is sent to an outside service. The platform keeps the list for a while, so that a short link can name it; the same list always gets the same `lookupId`.
         */
        post: operations["lookUpIndicators"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/indicators/lookups/{lookupId}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Repeat a lookup
         * @description Looks up an earlier list of the same company again, as of now. A list that the platform no longer keeps gives 404.
         */
        get: operations["getLookup"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/uic/v3/notifications/counts": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Count unread notifications and get a live channel token
         * @description The token opens the live channel, which asyncapi.yaml describes. Fetch a new one for each connection.
         */
        get: operations["getNotificationCounts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/uic/v3/notifications/languages/{lang}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List notifications and mark them read
         * @description The newest first, at most 250 of each type. The answer holds `lastReadTime` and the counts as they were before this call, which then advances it.
         */
        get: operations["listNotifications"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/uic/v3/notification": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Read the banners
         * @description Licence and system banners that the user has not dismissed, and the flags for other notices.
         */
        get: operations["getBanners"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/uic/v3/dismissBanner": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Dismiss a banner
         * @description Hides the banner until the next sign-in.
         */
        post: operations["dismissBanner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/uic/v3/hideBanner": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Never show a banner again
         * @description Hides the banner from this user for good.
         */
        post: operations["hideBanner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/promotion": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Check for a credit promotion
         * @description Asked when the banners carry the `promotion` flag. The console ignores a failure.
         */
        get: operations["getPromotion"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/svp/v2/object/email/query": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get an email message
         * @description The envelope, attachments, links and chosen headers of a message.
         */
        post: operations["getEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/svp/v2/object/file/query": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a file
         * @description What is known of a file, by any of its hashes, in any case.
         */
        post: operations["getFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/svp/v2/object/url/query": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a URL
         * @description Reputation, registration and activity of a URL that the company has seen.
         */
        post: operations["getUrl"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/svp/v2/object/domain/query": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a domain
         * @description Reputation, registration and activity of a domain that the company has seen.
         */
        post: operations["getDomain"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/svp/v2/object/ip/query": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get an IP address
         * @description Reputation, location and activity of an address that the company has seen.
         */
        post: operations["getIp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/svp/v2/object/mobile/query": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a mobile device
         * @description The security state and hardware of a managed phone or tablet.
         */
        post: operations["getMobileDevice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/svp/v2/object/useraccount/query": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get a user account
         * @description A user, with the email protection that applies to the mailbox.
         */
        get: operations["getUserAccount"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/fbt/api/v1/basic/containers/basic": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a container
         * @description The image, state and configuration of a container.
         */
        post: operations["getContainer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/fbt/api/v1/basic/cloud/basic": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get a cloud asset
         * @description Where a cloud identity or resource lives, and its tags.
         */
        get: operations["getCloudAsset"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/atl/campaign/api/v2/maltool/": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get a threat insight
         * @description A malware family or tool, and the reports that name it. The path ends in a slash.
         */
        get: operations["getThreatInsight"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/data-policies": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List data policies
         * @description The rules for sensitive data, with how often each matched.
         */
        get: operations["listDataPolicies"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/data-policies/{id}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get a data policy
         * @description The policy that a lineage node's `policyId` names.
         */
        get: operations["getDataPolicy"];
        /**
         * Change a data policy
         * @description Replaces the policy's settings. Earlier matches stay on record.
         */
        put: operations["saveDataPolicy"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/data-lineage": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get the lineage of sensitive data
         * @description The original file and every copy made from it. Give `edgeId` or `entryId`.
         */
        get: operations["getDataLineage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/email-policies": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List email protection policies
         * @description The threat protection and data loss prevention policies for mailboxes.
         */
        get: operations["listEmailPolicies"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/email-policies/{id}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get an email protection policy
         * @description The policy that a user's `atpPolicyId` or `dlpPolicyId` names.
         */
        get: operations["getEmailPolicy"];
        /**
         * Change an email protection policy
         * @description Replaces the policy's settings, for every mailbox that it covers.
         */
        put: operations["saveEmailPolicy"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/hunt/process-lineage": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Trace a process to its earliest known ancestor
         * @description A parent that the logs lack is said to be missing, and never guessed.
         */
        get: operations["getProcessLineage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/hunt/process-children": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List the processes that a process started
         * @description The earliest first.
         */
        get: operations["listProcessChildren"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/hunt/process-activity": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List what a process did
         * @description The events in which it acts, and not those in which it is the parent or the target. The oldest first.
         */
        get: operations["listProcessActivity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/remote-support": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Read the remote support settings
         * @description Whether support engineers may ask for access, and whether the AI companion is on.
         */
        get: operations["getRemoteSupport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change the remote support settings
         * @description An absent field stays as it is. Turning `access` off revokes every approval. While `companion` is on, the auth response names its module in `aidialog`.
         */
        patch: operations["saveRemoteSupport"];
        trace?: never;
    };
    "/ui/ext/v1/remote-support/requests": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List requests for remote access
         * @description What support engineers have asked for, the newest first.
         */
        get: operations["listSupportRequests"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/remote-support/requests/{id}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approve, deny or revoke remote access
         * @description A pending request can be approved or denied, and an approved one revoked. Any other step, or an approval while `access` is off, gets 400.
         */
        post: operations["decideSupportRequest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/cases/{id}/report": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get all that a case's report says
         * @description The case, its whole timeline with the records behind it, and what the logs do not cover. Every pin and manual entry has a line. Alerts share 10,000 lines evenly, or 50,000 without `raw`, and each has at least one; what has no line is counted.
         */
        get: operations["getCaseReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/shift": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Sum up a shift
         * @description What people closed in the period and is still closed, and all that is open now. The period is one of work, and not of the events' times.
         */
        get: operations["getShiftSummary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/rules": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List the rules
         * @description Those that run, those that are off and those that were refused. Unless sorted, refused rules come first, then those with the most matches.
         */
        get: operations["listRules"];
        put?: never;
        /**
         * Add a rule
         * @description Each YAML document becomes a rule of the company's own, and is then run over the stored events. A text with a fault is refused whole.
         */
        post: operations["addRule"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/rules/{id}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get a rule with its text
         * @description The text is as it was written, comments included.
         */
        get: operations["getRule"];
        /**
         * Change a rule
         * @description A rule from a file gets a version of the company's own, which runs in its place; the file is never written. Further documents in the text become new rules.
         */
        put: operations["saveRule"];
        post?: never;
        /**
         * Remove a rule of the company's own
         * @description Where it stood in for a rule from a file, that one runs again. Alerts that someone has worked on stay.
         */
        delete: operations["removeRule"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/rule-switches": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Turn rules on or off
         * @description A rule that is off raises nothing, and its alerts go unless someone has worked on them. It still feeds the correlations that are on.
         */
        post: operations["switchRules"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/rule-matrix": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get what the rules cover of ATT&CK
         * @description By the rules' own tags, with what to collect for those that cannot fire on these logs.
         */
        get: operations["getRuleMatrix"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/rule-check": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check a rule's text
         * @description Says where its faults are, or else whether it could fire on these logs. Nothing is saved.
         */
        post: operations["checkRule"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/rule-trial": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Try a rule on the stored events
         * @description Nothing is saved or raised, and exceptions are not applied. Closing the connection cancels it.
         */
        post: operations["tryRule"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/rule-explanation": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Say which of a rule's conditions hold for an event
         * @description Give `ruleId`, or a `text` that need not be saved. With `alertId`, the rule is the version that raised that alert.
         */
        post: operations["explainRule"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/hunt/rule": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Write a hunt as a rule
         * @description The rule matches the same events as the query, but for what is named in `omitted`. Nothing is saved.
         */
        get: operations["getHuntAsRule"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/search": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Search all objects
         * @description Finds objects that were seen in the period and whose name, id or other identifiers (hashes, addresses, command lines) contain the keyword, in any case. Exact matches come first, then the most recently seen. Without a keyword, every object matches. A range of addresses, as in `Indicator`, finds those in it. `DOMAIN\name` finds that user, and `NAME$` that host.
         */
        get: operations["search"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/objects/summary": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Summarise one object and its relations
         * @description The object's name and verdict, the objects next to it, and the alerts that name it.
         */
        post: operations["getObjectSummary"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/uic/v3/auth": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Read who is signed in
         * @description The account, its rights and feature flags, the company's settings and the platform's time. The console reads it once at start-up, and again for the settings of each target customer.
         */
        get: operations["getAuth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/uic/v3/menu": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Read the menu
         * @description The navigation tree and the pre-release features. The ids in it are the menu keys that the user may open.
         */
        get: operations["getMenu"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/uic/v3/session": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Read the time left in the session
         * @description Polled every 60 seconds. Reading it does not count as activity.
         */
        get: operations["getSession"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/uic/v3/activeStatus": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report that the user is active
         * @description Restarts the idle timer when `isActive` is true. Nothing extends the absolute limit.
         */
        post: operations["reportActivity"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/uic/v3/setting/language": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Save the user's language
         * @description Later auth responses carry it in `consoleSettings.language`.
         */
        post: operations["saveLanguage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/uic/v3/setting/landingPage": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Read the user's landing page
         * @description The menu entry to open after sign-in.
         */
        get: operations["getLandingPage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/settings/landingPage": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Save the user's landing page
         * @description A body without `id` clears the choice. An id that is not in the user's menu gets 404.
         */
        put: operations["saveLandingPage"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/settings/timeZone": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Save the console's time zone
         * @description Applies to the whole company. An unknown zone gets 400.
         */
        put: operations["saveTimeZone"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/uic/v3/previewFramework/{key}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Describe a pre-release feature
         * @description What the feature does, what it costs, and whether the company has opted in.
         */
        get: operations["getPreRelease"];
        put?: never;
        /**
         * Opt in to a pre-release feature, or out
         * @description The choice shows in the feature's record and in the menu response.
         */
        post: operations["setPreReleaseOptIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/previewFramework/{key}/terms": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Read a pre-release feature's terms
         * @description The text of the opt-in dialog as an HTML fragment, which the console sanitises.
         */
        get: operations["getPreReleaseHtml"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/adg/ald-proxy/organizations/enable-advanced-function": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Turn on generative AI functions
         * @description Follows the opt-in to a feature that has the `genAI` disclaimer. It takes no body. Later auth responses carry `consoleSettings.advancedFunction`.
         */
        post: operations["enableAdvancedFunction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/uic/v3/acceptTermsPopup": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept the service provider's terms
         * @description Sets `showMSPTermsPopup` to 0. A version other than the one on offer gets 400.
         */
        post: operations["acceptTerms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/uic/v3/noUpgradeBanner": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stop showing the upgrade banner
         * @description Clears the banners' `idp` flag and the profile's `showUpgradeToFoundationBanner`. Another account's id gets 404.
         */
        post: operations["hideUpgradeBanner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/uic/v3/getUpgradeUrl": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get the address of the upgrade
         * @description Where a root user moves the company to the new identity and access platform.
         */
        get: operations["getUpgradeUrl"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/ptp/n1-simulations/v1/task-status": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Read the state of the network attack simulation
         * @description Names the connected Security Management System (SMS) and tells how its last simulation went. The console polls this every 5 seconds while one is in progress.
         */
        get: operations["getNetworkSimulationStatus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/ptp/n1-simulations/v1/simulations": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start the network attack simulation
         * @description Has the SMS send harmless attack traffic through its TippingPoint devices. The answer is 400 when the SMS is unknown or older than 6.2, while a simulation is in progress, and for 600 seconds after the start of one that succeeded.
         */
        post: operations["triggerNetworkSimulation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/sjg/api/v1/simulation/aad/signIns": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start the cloud sign-in simulation
         * @description Adds two sign-ins of a demo account, minutes and continents apart. It takes no body.
         */
        post: operations["triggerSignInSimulation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/svp/v2/fileUpload/downloadUrls": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign download links for the demo archives
         * @description One expiring link and one SHA-256 for each key, in the order of the keys.
         */
        post: operations["getDownloadUrls"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ani/dms/api/v1/get_simulation_device_list": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List the appliances that can replay a simulation
         * @description One list for behaviour anomalies and one for threat actors, each split by kind.
         */
        get: operations["getSimulationDevices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ani/dms/api/v1/trigger_anomaly_simulation": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replay a behaviour anomaly
         * @description Has an appliance replay about seven days of activity between the given addresses, which ends in the scenario's anomaly. SNB-AD-7, 9, 10 and 13 need a public server; 9 and 13 also need a private client; 14 needs three servers.
         */
        post: operations["triggerAnomalySimulation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ani/dms/api/v1/trigger_threat_actor_simulation_attack": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replay a threat actor's attack
         * @description Has an appliance replay a group's attack between the given hosts. A company runs one at a time.
         */
        post: operations["triggerThreatActorSimulation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/simulations/runs": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List recent simulation runs
         * @description The company's last 100 runs of every kind, newest first, and whether each was detected.
         */
        get: operations["listSimulationRuns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/simulations/marker": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a test of the way from a computer's logs to an alert
         * @description Lists a run with a `marker` of its own. A harmless command writes that into a computer's logs, and the run is detected when a rule has raised an alert on it. It takes no body.
         */
        post: operations["startMarkerSimulation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/simulations/clusters": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List the clusters that can run the container simulation
         * @description The Kubernetes clusters that have runtime protection.
         */
        get: operations["listSimulationClusters"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/simulations/container": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start the container simulation
         * @description Starts a short-lived demo container in the cluster and opens a shell in it.
         */
        post: operations["triggerContainerSimulation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/simulations/sensor-test": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Sign a test address for the network sensor
         * @description An address on the platform that sensors treat as a command-and-control server. A POST to it, within 6000 seconds, is the simulation.
         */
        get: operations["getSensorTestUrl"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/simulations/archives/{ticket}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The signed part of an address that the platform issued. */
                ticket: string;
            };
            cookie?: never;
        };
        /**
         * Download a demo archive
         * @description Where the links of `getDownloadUrls` may lead. The signature stands in for a session, so the link also works on the endpoint under test.
         */
        get: operations["downloadDemoArchive"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/simulations/reports/{ticket}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The signed part of an address that the platform issued. */
                ticket: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report that a demo script or sensor test ran
         * @description Called by the demo scripts and the sensor test, with no body. The ticket names the company and the simulation, and allows nothing else.
         */
        post: operations["reportSimulationRun"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/sources": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List the files that were imported
         * @description Unless sorted, those being read come first, then those with problems, then by path.
         */
        get: operations["listSources"];
        put?: never;
        /**
         * Import a file
         * @description A log, a `.gz` or a `.zip`. The answer comes once the file is on disk; it is then read in its turn, as `getCoverage` shows. Sending the same file again adds nothing.
         */
        post: operations["uploadSource"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/sources/{id}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove an import
         * @description Removes the events that no other source holds, and the alerts that are left without any. An alert that someone has worked on stays, with `missingEvents`. The file itself is not changed.
         */
        delete: operations["removeSource"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/coverage": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Read what the platform has to search
         * @description How many events it holds, from when to when, and whether more are being read. The live event `{app: sources, type: import}` says that this has changed: its subtype is `progress`, about once a second, or `finished`, which also follows a removal.
         */
        get: operations["getCoverage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/overview": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Sum up the alerts and the logs
         * @description The period applies to the alerts, as in `listAlerts`, but not to `logs` and `rules`.
         */
        get: operations["getOverview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/uic/v3/connectors/sds/ssoStatus": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Find the role-management console
         * @description Step 1 of the hand-off. Without a `redirectUrl` there is no console to go to.
         */
        get: operations["getSsoStatus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/bc/company/api/v3.0/auth/internal": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a hand-off token
         * @description Step 2 of the hand-off. The token is good for one `request_id`, until it expires.
         */
        post: operations["createSsoToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/sds/api/v1/sso": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Exchange the hand-off token for an address
         * @description Step 3 of the hand-off. The console calls the `redirectUrl` of step 1, so a platform may serve this at any path on an allowed origin. Without `data.url` there is nothing to open.
         */
        get: operations["getSsoUrl"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/uic/v3/notifications/supportForm": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Open a support case
         * @description Sends the form to support. In the US government region, a `contactMethod` of `Email` gets 400.
         */
        post: operations["submitSupportCase"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public/asm/api/whitelabel/v1/{partnerId}": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Read a partner's contact details
         * @description The partner that supports the company, named by the auth response's `partnerId`.
         */
        get: operations["getPartner"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/alert-groups": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Group alerts by rule, host or user
         * @description The alerts that `listAlerts` gives for the same filters. One whose events name several users counts under each. Ties are broken by the largest first.
         */
        get: operations["listAlertGroups"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/alert-fields": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * List the fields that a query of alerts may name
         * @description An alert's own, with values to offer, and those of its events.
         */
        get: operations["listAlertFields"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/alerts/{id}/history": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        /**
         * Get an alert's history, and earlier verdicts on its rule
         * @description Every change of its status, owner, verdict and reason.
         */
        get: operations["getAlertHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/alert-selection": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Name the alerts of a selection
         * @description The ids of those that `triageAlerts` would take, for an operation that needs ids.
         */
        post: operations["resolveAlertSelection"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/alert-changes": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Assign, close or reopen alerts at once
         * @description Give either `alerts` or `matching`. Those that are still as the user saw them are changed together, and the rest are counted.
         */
        post: operations["triageAlerts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ui/ext/v1/alert-changes/{id}/undo": {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Undo a change of alerts
         * @description Each gets back the status, owner and verdict that it had, unless it was changed again since, or would be closed over new matches. A second undo changes nothing and gets the first answer.
         */
        post: operations["undoTriage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description What the platform sends on the live channel. Each message carries its time. */
        LiveMessage: components["schemas"]["LiveSignal"] | components["schemas"]["LiveRemoteLogout"] | components["schemas"]["LiveAccessRightsUpdated"] | components["schemas"]["LiveNotification"] | components["schemas"]["LiveRelay"];
        /** @description What the console sends on the live channel. */
        LiveClientMessage: components["schemas"]["LiveAuth"] | components["schemas"]["LivePing"];
        /** @description Names one state of something that a write replaces. A write that sends back the version which its user saw gets 409 if the state has changed since. A write without one always applies. */
        Version: string;
        /** @description Milliseconds since 1970-01-01T00:00:00Z. */
        UnixMillis: number;
        ConsoleAccount: {
            id: string;
            name: string;
            /** @description Empty when none is known. */
            email: string;
            role?: string;
            roleId?: string;
            roleVersion?: components["schemas"]["Version"];
            /** @description How many browsers it is signed in on. */
            sessions?: number;
            /** @enum {string} */
            signIn?: "password" | "sso";
            /**
             * @description `due` must be set up at the next sign-in. `provider` is up to the identity provider.
             * @enum {string}
             */
            mfa: "enabled" | "disabled" | "due" | "provider";
            lastSignIn?: components["schemas"]["UnixMillis"];
        };
        ConsoleAccounts: {
            items: components["schemas"]["ConsoleAccount"][];
            /** @description Matches on all pages. */
            total: number;
        };
        ErrorCause: {
            /** @description Of accounts: `notName`, `wrongPassword`, `firstAdministrator`, `lastAdministrator`, `atProvider`, or, with a `limit`, `tooShort` or `tooManyAttempts` (in seconds). Of a field: `required`, `invalid`, `notEmail`, `notUrl`, `notRange`, `taken`, or, with a `limit`, `tooLong` or `tooMany`. Of the platform's state: `running`, `outdated`, `remoteSupportOff`, `importRunning`, `storeDown`, `storePartial`, or, with a `limit`, `full`, `quota`, `locked` (in seconds), `tooBroad` (in events) or `tooLarge` (in GiB). A client falls back on `message` for any other. */
            reason: string;
            /** @description Its place in the body or query, such as `ranges[2]`. */
            field?: string;
            /** @description The text that was refused. */
            value?: string;
            limit?: number;
        };
        ErrorBody: {
            error: {
                /** @description The error number. */
                code: number;
                /** @description The cause, in English. */
                message: string;
                /** @description The same as data, which a client can translate and show at its field. */
                causes?: components["schemas"]["ErrorCause"][];
            };
        };
        /** @description The platform judges its length, with `tooShort` or `tooLong`. The schema does not, since a breach of the schema is answered with the value. */
        Password: string;
        NewAccount: {
            /** @description What it signs in with. */
            name: string;
            /** Format: email */
            email?: string;
            /** @description From `listRoles`. */
            roleId: string;
            password: components["schemas"]["Password"];
        };
        AccountRole: {
            /** @description From `listRoles`. */
            roleId: string;
            version?: components["schemas"]["Version"];
        };
        NewPassword: {
            password: components["schemas"]["Password"];
        };
        ChangedPassword: {
            currentPassword: string;
            password: components["schemas"]["Password"];
        };
        MfaPolicy: {
            /** @description Every account with a password must use a second factor. */
            required: boolean;
            methods: ("app" | "securityKey" | "email")[];
            version?: components["schemas"]["Version"];
        };
        /** @description Seconds since 1970-01-01T00:00:00Z. */
        UnixSeconds: number;
        AuditEntry: {
            id: string;
            time: components["schemas"]["UnixMillis"];
            /** @description The user name of the account that acted. */
            actor: string;
            action: string;
            target?: string;
            detail?: string;
        };
        ExportRecord: {
            fileName: string;
            bytes: number;
            /** @description The path and query that it was made on. */
            page?: string;
        };
        Product: {
            id: string;
            name: string;
            description?: string;
            instanceCount?: number;
        };
        /** @enum {string} */
        InstanceStatus: "connected" | "pending" | "disconnected";
        ProductInstance: {
            id: string;
            name: string;
            productId: string;
            productName?: string;
            address?: string;
            status?: components["schemas"]["InstanceStatus"];
            /** @description The assets that it protects or reports on. */
            assetCount?: number;
        };
        NewProductInstance: {
            productId: string;
            name: string;
        };
        /**
         * @description Where the platform runs. `UAE` and `GOV_US` have rules of their own.
         * @enum {string}
         */
        Region: "US" | "EU" | "JP" | "SG" | "AU" | "IN" | "UAE" | "GOV_US";
        CompanyContact: {
            name: string;
            /** Format: email */
            email: string;
            phone?: string;
            version?: components["schemas"]["Version"];
        };
        CompanyProfile: {
            id: string;
            name: string;
            region?: components["schemas"]["Region"];
            contact?: components["schemas"]["CompanyContact"];
            contactVersion?: components["schemas"]["Version"];
        };
        Licence: {
            id: string;
            name: string;
            /** @enum {string} */
            status: "active" | "expiring" | "expired";
            seats?: number;
            used?: number;
            expires?: components["schemas"]["UnixMillis"];
        };
        CreditUsage: {
            name: string;
            assetCount?: number;
            creditsEach?: number;
            credits: number;
        };
        CreditBalance: {
            purchased: number;
            used: number;
        };
        Role: {
            id: string;
            name: string;
            description?: string;
            accountCount?: number;
        };
        IdentityProvider: {
            id: string;
            name: string;
            protocol?: string;
            enabled?: boolean;
            certificateExpires?: components["schemas"]["UnixMillis"];
        };
        ApiKey: {
            id: string;
            name: string;
            role?: string;
            roleId?: string;
            enabled?: boolean;
            revoked?: boolean;
            createdBy?: string;
            lastUsed?: components["schemas"]["UnixMillis"];
            expires?: components["schemas"]["UnixMillis"];
        };
        NewApiKey: {
            name: string;
            /** @description From `listRoles`, or `ingest` for a key that can only send events. */
            roleId: string;
            /** @description How long it works. Without this, until it is revoked. */
            days?: number;
        };
        CreatedApiKey: {
            id: string;
            secret: string;
        };
        /**
         * @description A score of 0-30 is low, and one of 70-100 high.
         * @enum {string}
         */
        AlertSeverity: "high" | "medium" | "low";
        /** @enum {string} */
        AlertStatus: "new" | "in_progress" | "closed";
        /**
         * @description `benign` is what the rule looks for, done with a good reason.
         * @enum {string}
         */
        AlertVerdict: "true_positive" | "benign" | "false_positive" | "duplicate";
        /** @description Someone to whom an alert can be assigned. */
        AlertOwner: {
            id: string;
            name: string;
        };
        /**
         * @description What an object is. `group` is a set of sensitive files.
         * @enum {string}
         */
        ObjectKind: "email" | "host" | "file" | "url" | "domain" | "ip" | "mobile" | "container" | "cloud" | "user" | "threat" | "process" | "group";
        /** @description Enough to name an object and to open its drawer. */
        ObjectRef: {
            kind: components["schemas"]["ObjectKind"];
            /** @description What the kind's query takes: a message id, host id, SHA-1, the URL, domain or address itself, a device id, container id, ARN or user id. Three kinds pack several values: a process is `<xdrDeviceId>:<pid>:<eventTime>`, a threat is `<type>:<name>`, and a group is its payload. */
            id: string;
            /** @description The drawer's heading. */
            name: string;
        };
        /**
         * @description Low to critical score 20, 50, 80 and 95. An informational rule only tags the event.
         * @enum {string}
         */
        RuleLevel: "informational" | "low" | "medium" | "high" | "critical";
        /** @description An alert as a row of a list. */
        AlertSummary: {
            id: string;
            name: string;
            score: number;
            severity: components["schemas"]["AlertSeverity"];
            status: components["schemas"]["AlertStatus"];
            owner: components["schemas"]["AlertOwner"] | null;
            mainObject?: components["schemas"]["ObjectRef"];
            firstSeen: components["schemas"]["UnixMillis"];
            lastSeen: components["schemas"]["UnixMillis"];
            /** @description Rises with each change of status, owner or verdict. */
            version: number;
            /** @description A critical alert has the severity `high`. */
            level?: components["schemas"]["RuleLevel"];
            /** @description How many events it folds together. */
            matchCount?: number;
            verdict?: components["schemas"]["AlertVerdict"];
            verdictReason?: string;
            /** @description Or when its verdict last changed. */
            closedAt?: components["schemas"]["UnixMillis"];
            /** @description A name. */
            closedBy?: string;
            ruleId?: string;
            host?: components["schemas"]["ObjectRef"];
            /** @description Named by its events. */
            users?: string[];
            userCount?: number;
        };
        /** @description Names the state of all alerts in which a list was read. It rises when one is raised, gains matches or is changed. */
        AlertRevision: number;
        AlertHistogram: {
            bucketSeconds: number;
            /** @description Every bucket of the period, empty ones too, the oldest first. */
            buckets: {
                start: components["schemas"]["UnixSeconds"];
                high: number;
                medium: number;
                low: number;
            }[];
            total: number;
            /** @description High alerts among `total` that are not closed. */
            openHigh: number;
        };
        EventField: {
            name: string;
            /** @description As the source shows it. A list has a line for each value. */
            value: string;
            /** @description The value is longer; the event's record has all of it. */
            cut?: boolean;
        };
        AlertEvent: {
            time: components["schemas"]["UnixMillis"];
            description: string;
            techniqueId?: string;
            objects: components["schemas"]["ObjectRef"][];
            /** @description Opens its record, with `getEvent`. */
            eventId?: string;
            /** @description The log and the kind of event, such as `Security 4688`. */
            log?: string;
            /** @description The fields that made the alert's rule fire. */
            matched?: components["schemas"]["EventField"][];
            /** @description The field that holds it, in an event that starts a process. */
            commandLine?: components["schemas"]["EventField"];
            /** @description What the event knows about one of its addresses, for that address's drawer. */
            connection?: {
                address: string;
                port?: number;
                protocol?: string;
                account?: string;
            };
        };
        /** @description A Sigma rule. Public rules ask that their `author` be shown with each match. */
        DetectionRule: {
            id: string;
            title: string;
            level: components["schemas"]["RuleLevel"];
            author?: string;
            description?: string;
            /** @description How settled the rule is, such as `experimental`. */
            status?: string;
            falsePositives?: string[];
            /** @description Any text, often URLs. */
            references?: string[];
            /** @description The file that it was loaded from. */
            path?: string;
            /** @description The rule is no longer loaded. */
            retired?: boolean;
        };
        /** @description A MITRE ATT&CK technique, as of version 15. */
        Technique: {
            /** @description Such as `T1003.001`. */
            id: string;
            name: string;
            /** @description It comes from a rule's tags and may be newer than version 15. Its `name` is then its id where the platform knows no other. */
            unversioned?: boolean;
            tactics?: string[];
            /** @description What was observed. */
            descriptions?: string[];
        };
        /**
         * @description The platform's judgement of an object.
         * @enum {string}
         */
        Verdict: "high" | "medium" | "low" | "safe" | "unknown";
        /** @description An object as a row of a list. */
        ObjectSummary: {
            kind: components["schemas"]["ObjectKind"];
            /** @description As in `ObjectRef`. */
            id: string;
            name: string;
            /** @description What tells it from its namesakes: a system, sender, path. */
            detail?: string;
            verdict?: components["schemas"]["Verdict"];
            /** @description A lookup gives it where it is known. */
            firstSeen?: components["schemas"]["UnixMillis"];
            lastSeen?: components["schemas"]["UnixMillis"];
            alertCount?: number;
        };
        /** @description The alert's objects, and what each did to the next. */
        AlertGraph: {
            nodes: components["schemas"]["ObjectSummary"][];
            edges: {
                /** @description An index into `nodes`. */
                source: number;
                /** @description An index into `nodes`. */
                target: number;
                /** @description A verb, such as `started`. */
                label: string;
                /** @description The first event that shows it. */
                eventId?: string;
            }[];
            /** @description It was drawn from only some of the alert's events. */
            partial?: boolean;
        };
        AlertNote: {
            id: string;
            author: string;
            createdAt: components["schemas"]["UnixMillis"];
            text: string;
        };
        /** @description The fields of `AlertSummary`, with the evidence and the notes. */
        Alert: {
            id: string;
            name: string;
            score: number;
            severity: components["schemas"]["AlertSeverity"];
            status: components["schemas"]["AlertStatus"];
            owner: components["schemas"]["AlertOwner"] | null;
            mainObject?: components["schemas"]["ObjectRef"];
            firstSeen: components["schemas"]["UnixMillis"];
            lastSeen: components["schemas"]["UnixMillis"];
            /** @description Rises with each change of status, owner or verdict. */
            version: number;
            /** @description A critical alert has the severity `high`. */
            level?: components["schemas"]["RuleLevel"];
            /** @description How many events it folds together. */
            matchCount?: number;
            verdict?: components["schemas"]["AlertVerdict"];
            verdictReason?: string;
            /** @description Or when its verdict last changed. */
            closedAt?: components["schemas"]["UnixMillis"];
            /** @description A name. */
            closedBy?: string;
            ruleId?: string;
            host?: components["schemas"]["ObjectRef"];
            /** @description Named by its events. */
            users?: string[];
            userCount?: number;
            /** @description What happened, in a few sentences. */
            summary: string;
            /** @description The kind of sensor that raised it. */
            source?: string;
            /** @description The oldest first. With the `events` extension, the first 100. */
            timeline: components["schemas"]["AlertEvent"][];
            rule?: components["schemas"]["DetectionRule"];
            /** @description Events among `matchCount` whose source has been removed. */
            missingEvents?: number;
            techniques: components["schemas"]["Technique"][];
            graph: components["schemas"]["AlertGraph"];
            /** @description The oldest first. */
            notes: components["schemas"]["AlertNote"][];
        };
        /** @enum {string} */
        AnalysisStatus: "done" | "processing" | "notFound";
        /** @description Only `status` is present until the analysis is done. */
        SandboxResult: {
            status: components["schemas"]["AnalysisStatus"];
            /** @enum {string} */
            riskLevel?: "high" | "medium" | "low" | "noRisk" | "notAnalyzed" | "unknown";
            description?: string | null;
            /**
             * Format: date-time
             * @description ISO 8601, in UTC.
             */
            analysisCompletionDateTime?: string | null;
            suspiciousBehaviorList?: {
                behavior: string;
                /** @description From 0, of note only, to 3, high risk. */
                weight: number;
            }[];
            sha1?: string | null;
        };
        /** @description What an outside intelligence service knows. Any attribute can be missing. */
        ExternalReport: {
            /** @description When the platform fetched the report. */
            queryDate: components["schemas"]["UnixSeconds"];
            attributes: {
                /** @description Engines by result. The detection ratio is over the first four. */
                last_analysis_stats?: {
                    malicious?: number;
                    suspicious?: number;
                    undetected?: number;
                    harmless?: number;
                    timeout?: number;
                    failure?: number;
                    "type-unsupported"?: number;
                };
                last_analysis_date?: components["schemas"]["UnixSeconds"];
                tags?: string[];
                meaningful_name?: string;
                type_tag?: string;
                /** @description In bytes. */
                size?: number;
                popular_threat_classification?: {
                    suggested_threat_label?: string;
                    popular_threat_category?: {
                        value: string;
                    }[];
                    popular_threat_name?: {
                        value: string;
                    }[];
                };
                crowdsourced_yara_results?: {
                    rule_name: string;
                }[];
                last_http_response_code?: number;
                registrar?: string;
                creation_date?: components["schemas"]["UnixSeconds"];
                asn?: number;
                as_owner?: string;
                country?: string;
                network?: string;
            };
        };
        /** @description The first bytes of a file. */
        HexSample: {
            data: {
                /** @description The offset, as eight hex digits. */
                line: string;
                /** @description Up to 16 bytes as hex pairs, separated by spaces. */
                content: string;
            }[];
            /** @description Opens the archive at `presignedUrl`. */
            password?: string | null;
            /** @description Where the whole sample can be downloaded; null when it cannot. */
            presignedUrl?: string | null;
        };
        ProcessProfile: {
            hashId?: string | null;
            pid: number;
            /** @description The image's file name. */
            name?: string;
            fullPath?: string | null;
            commandLine?: string | null;
            /** @enum {string|null} */
            integrityLevel?: "untrusted" | "low" | "medium" | "high" | "system" | null;
            /** @description When it started. */
            eventTime?: components["schemas"]["UnixMillis"];
            tagging?: components["schemas"]["Technique"][];
            host?: components["schemas"]["ObjectRef"];
            user?: components["schemas"]["ObjectRef"];
            file?: components["schemas"]["ObjectRef"];
            parent?: components["schemas"]["ObjectRef"];
        };
        /** @description What a file or a process can do. Only `status` is present until the analysis is done. */
        ArtifactAnalysis: {
            status: components["schemas"]["AnalysisStatus"];
            hex?: components["schemas"]["HexSample"];
            /** @description A file's techniques. */
            tagging?: components["schemas"]["Technique"][];
            /** @description For a process query, the first is the process itself. */
            processes?: components["schemas"]["ProcessProfile"][];
        };
        /**
         * @description 8 is a device, 9 and 10 are cloud assets, and 11 is a user.
         * @enum {integer}
         */
        AssetType: 8 | 9 | 10 | 11;
        /** @description The risk of a host, cloud asset or user. Only the matching one of the three info fields is present. */
        AssetRisk: {
            assetId: string;
            /** @description Null when the asset has not been scored. */
            riskScore?: number | null;
            riskScoreTimestamp?: components["schemas"]["UnixSeconds"] | null;
            /** @description Earlier scores, the oldest first. */
            historyScoreList?: {
                riskScore: number;
                timestamp: components["schemas"]["UnixSeconds"];
            }[];
            deviceInfo?: {
                operationSystem?: string | null;
                lastSeen?: components["schemas"]["UnixSeconds"] | null;
            };
            cloudIdentityInfo?: {
                lastSeen?: components["schemas"]["UnixSeconds"] | null;
            };
            userInfo?: {
                userPrincipalName?: string | null;
                lastSeen?: components["schemas"]["UnixSeconds"] | null;
            };
            /** @description How much the asset matters. Each tag field maps a tag's name to its values. */
            criticalInfo?: {
                /** @enum {string|null} */
                criticalScoreLevel?: "high" | "medium" | "low" | null;
                absoluteImpactTag?: {
                    [key: string]: string[];
                };
                highImpactTag?: {
                    [key: string]: string[];
                };
                lowImpactTag?: {
                    [key: string]: string[];
                };
            };
        };
        /** @description A device or a user in a cloud directory. */
        CloudIdentityProfile: {
            id: string;
            tenantId?: string | null;
            tenantName?: string | null;
            joinTypeDisplayName?: string | null;
            isCompliant?: boolean | null;
            lastCheckInTimestamp?: components["schemas"]["UnixSeconds"] | null;
            isDirectorySynced?: boolean | null;
            userPrincipalName?: string | null;
            isPrivileged?: boolean | null;
            roleAssignments?: string[];
            isEnabled?: boolean | null;
            lastPasswordChangeTimestamp?: components["schemas"]["UnixSeconds"] | null;
            userTypeDisplayName?: string | null;
            authenticationTypeDisplayName?: string | null;
        };
        /** @description A device or a user in an on-premises directory. */
        OnPremisesIdentityProfile: {
            distinguishedName: string;
            domain?: string | null;
            isPrivileged?: boolean | null;
            isEnabled?: boolean | null;
            groupCount?: number | null;
            primaryGroup?: string | null;
            userAccountControlFlags?: string[];
            servicePrincipalNames?: string[];
            passwordLastChangedTimestamp?: components["schemas"]["UnixSeconds"] | null;
            createTimestamp?: components["schemas"]["UnixSeconds"] | null;
        };
        IdentityProfiles: {
            /** @description Cloud directory profiles. */
            aad: components["schemas"]["CloudIdentityProfile"][];
            /** @description On-premises directory profiles. */
            opa: components["schemas"]["OnPremisesIdentityProfile"][];
        };
        /** @description A custom tag's label, with values. */
        Tag: {
            labelName: string;
            tagValues: {
                value: string;
            }[];
        };
        AssetTags: {
            assetID: string;
            tags: components["schemas"]["Tag"][];
            version?: components["schemas"]["Version"];
        };
        /** @enum {string} */
        CaseStatus: "open" | "in_progress" | "closed";
        /** @description A case as a row of a list. */
        CaseSummary: {
            id: string;
            name: string;
            status: components["schemas"]["CaseStatus"];
            owner: components["schemas"]["AlertOwner"] | null;
            /** @description Who opened it. */
            author: string;
            createdAt: components["schemas"]["UnixMillis"];
            updatedAt: components["schemas"]["UnixMillis"];
            closedAt?: components["schemas"]["UnixMillis"];
            closedBy?: string;
            /** @description That of its worst alert. */
            score?: number;
            severity?: components["schemas"]["AlertSeverity"];
            level?: components["schemas"]["RuleLevel"];
            /** @description The first match of its alerts. */
            firstSeen?: components["schemas"]["UnixMillis"];
            lastSeen?: components["schemas"]["UnixMillis"];
            alertCount: number;
            openAlertCount: number;
            taskCount: number;
            openTaskCount: number;
        };
        CaseName: string;
        CaseAlertIds: string[];
        CaseNote: {
            id: string;
            author: string;
            createdAt: components["schemas"]["UnixMillis"];
            text: string;
        };
        CaseRef: {
            id: string;
            name: string;
        };
        /** @description An object that someone has added to the case. */
        CaseObject: {
            id: string;
            author: string;
            createdAt: components["schemas"]["UnixMillis"];
            object: components["schemas"]["ObjectRef"];
            comment: string;
            /** @description Someone has marked it as a sign of compromise. */
            indicator: boolean;
            /** @description Those that hold it too. */
            otherCases?: components["schemas"]["CaseRef"][];
        };
        CaseTask: {
            id: string;
            author: string;
            createdAt: components["schemas"]["UnixMillis"];
            title: string;
            done: boolean;
            owner: components["schemas"]["AlertOwner"] | null;
            dueAt?: components["schemas"]["UnixMillis"];
            doneAt?: components["schemas"]["UnixMillis"];
            doneBy?: string;
        };
        /** @description The fields of `CaseSummary`, with what people wrote. Its alerts and timeline are paged. */
        Case: {
            id: string;
            name: string;
            status: components["schemas"]["CaseStatus"];
            owner: components["schemas"]["AlertOwner"] | null;
            /** @description Who opened it. */
            author: string;
            createdAt: components["schemas"]["UnixMillis"];
            updatedAt: components["schemas"]["UnixMillis"];
            closedAt?: components["schemas"]["UnixMillis"];
            closedBy?: string;
            /** @description That of its worst alert. */
            score?: number;
            severity?: components["schemas"]["AlertSeverity"];
            level?: components["schemas"]["RuleLevel"];
            /** @description The first match of its alerts. */
            firstSeen?: components["schemas"]["UnixMillis"];
            lastSeen?: components["schemas"]["UnixMillis"];
            alertCount: number;
            openAlertCount: number;
            taskCount: number;
            openTaskCount: number;
            description: string;
            /** @description None or one. Texts that were written at the same time all stand, until a save replaces them. */
            conclusions: components["schemas"]["CaseNote"][];
            /** @description The last 50 that were replaced, the oldest first. */
            earlierConclusions: components["schemas"]["CaseNote"][];
            /** @description For `saveCaseConclusion`. */
            conclusionVersion: string;
            objects: components["schemas"]["CaseObject"][];
            tasks: components["schemas"]["CaseTask"][];
            /** @description The oldest first. */
            notes: components["schemas"]["CaseNote"][];
            pinCount: number;
            entryCount: number;
        };
        /** @description A person's statement of what happened when. No record backs it. */
        CaseEntry: {
            id: string;
            author: string;
            createdAt: components["schemas"]["UnixMillis"];
            time: components["schemas"]["UnixMillis"];
            text: string;
            editedBy?: string;
        };
        /** @description One person's pin on an event. */
        CasePin: {
            id: string;
            author: string;
            createdAt: components["schemas"]["UnixMillis"];
            comment: string;
            editedBy?: string;
        };
        /** @description One event, whichever alerts and pins cite it, or one manual entry. */
        CaseLine: {
            id: string;
            time: components["schemas"]["UnixMillis"];
            description: string;
            /** @description Absent from an entry and a missing event. */
            event?: components["schemas"]["AlertEvent"];
            entry?: components["schemas"]["CaseEntry"];
            /** @description The event's source was removed. Importing it again brings the event back. */
            missing?: boolean;
            /** @description The case's alerts that hold the event, the worst first. */
            alerts: {
                id: string;
                name: string;
                score: number;
                severity: components["schemas"]["AlertSeverity"];
                level?: components["schemas"]["RuleLevel"];
                /** @description On the alert's last line, how many of its events have no line. */
                omitted?: number;
            }[];
            pins: components["schemas"]["CasePin"][];
        };
        CaseTimeline: {
            items: components["schemas"]["CaseLine"][];
            /** @description Lines on all pages. */
            total: number;
            /** @description Matches of long alerts that have no line, and that `keyword` therefore does not search. */
            omittedEvents: number;
            /** @description Events that the case cites, with a line or not, whose source was removed. */
            missingEvents: number;
        };
        /** @description One line of a case's history. */
        CaseChange: {
            id: string;
            time: components["schemas"]["UnixMillis"];
            actor: string;
            /** @enum {string} */
            action: "opened" | "changed" | "concluded" | "addedAlerts" | "removedAlerts" | "addedNote" | "addedTask" | "changedTask" | "removedTask" | "addedObject" | "changedObject" | "removedObject" | "pinned" | "changedPin" | "unpinned" | "addedEntry" | "changedEntry" | "removedEntry";
            /** @description What it was and is now. What was removed is quoted whole. */
            detail?: string;
        };
        CaseText: string;
        /** @description Milliseconds since 1970-01-01T00:00:00Z, up to the year 9999. */
        CaseTime: number;
        CaseTaskFields: {
            title?: string;
            done?: boolean;
            ownerId?: string | null;
            dueAt?: components["schemas"]["CaseTime"] | null;
        };
        CaseTaskChange: {
            title?: string;
            done?: boolean;
            ownerId?: string | null;
            dueAt?: components["schemas"]["CaseTime"] | null;
            was?: components["schemas"]["CaseTaskFields"];
        };
        CaseComment: string;
        RiskOverview: {
            /** @description The oldest first. Empty when no asset is assessed. */
            history: {
                timestamp: components["schemas"]["UnixSeconds"];
                riskScore: number;
            }[];
            /** @description How many assets are in each band. */
            bands: {
                high: number;
                medium: number;
                low: number;
            };
        };
        /** @enum {string} */
        AssessedKind: "host" | "user" | "cloud";
        RiskyAsset: {
            kind: components["schemas"]["AssessedKind"];
            id: string;
            name: string;
            detail?: string;
            riskScore: number;
        };
        RiskyAssets: {
            items: components["schemas"]["RiskyAsset"][];
            /** @description Matches on all pages. */
            total: number;
        };
        RiskSettings: {
            sources: {
                kind: components["schemas"]["AssessedKind"];
                /** @description Its assets count towards the company's risk. */
                enabled: boolean;
                assets: number;
                /** @description The price of one asset. */
                creditsEach: number;
            }[];
            /** @description Credits pay for the assessed assets. */
            creditsAllocated: boolean;
            version?: components["schemas"]["Version"];
        };
        RiskSettingsChange: {
            /** @description The kinds to assess. */
            sources?: components["schemas"]["AssessedKind"][];
            creditsAllocated?: boolean;
            version?: components["schemas"]["Version"];
        };
        EventPage: {
            items: components["schemas"]["AlertEvent"][];
            /** @description Events on all pages. */
            total: number;
        };
        /** @description A script that PowerShell wrote over several events. */
        SplitScript: {
            /** @description How many parts it was split into. */
            total: number;
            /** @description Those that the logs hold, in order. */
            parts: {
                number: number;
                eventId: string;
                text: string;
            }[];
        };
        /** @description A place where an event was found. */
        EventOrigin: {
            sourceId: string;
            path: string;
            /** @description Of the unpacked file, once it has been read to its end. */
            sha256?: string;
            /** @description The record's own number, or else its place in the file. */
            record: string;
        };
        RuleMatch: {
            rule: components["schemas"]["DetectionRule"];
            /** @description The fields that made it fire. */
            fields: string[];
            /** @description Absent for an informational rule. */
            alertId?: string;
            /** @description The ids of the exceptions that keep it from raising an alert. */
            hiddenBy?: string[];
        };
        EventRecord: {
            id: string;
            time: components["schemas"]["UnixMillis"];
            /** @description ISO 8601 in UTC, with the source's whole fraction. */
            timestamp: string;
            description: string;
            /** @description The event's own. */
            fields: components["schemas"]["EventField"][];
            /** @description Under Elastic Common Schema names. */
            common: components["schemas"]["EventField"][];
            /** @description The record as it stood in its file, or as XML for EVTX. */
            raw: string;
            script?: components["schemas"]["SplitScript"];
            origins: components["schemas"]["EventOrigin"][];
            matches: components["schemas"]["RuleMatch"][];
            objects: components["schemas"]["ObjectRef"][];
        };
        /** @description Names the events behind a count. Given to `listObjectEvents` with the same object, it lists exactly those. Its form is the platform's own. */
        EventPart: string;
        ObjectFact: {
            /**
             * @description `spellings` are the names under which events give a host or a user.
             * @enum {string}
             */
            name: "spellings" | "sids" | "logs" | "paths" | "md5" | "sha256" | "guid";
            values: string[];
            total: number;
        };
        /** @description Another object, and the events that tie it to this one. */
        Sighting: {
            object: components["schemas"]["ObjectRef"];
            /** @description What tells it from its namesakes, such as a command line. */
            detail?: string;
            firstSeen: components["schemas"]["UnixMillis"];
            lastSeen: components["schemas"]["UnixMillis"];
            eventCount: number;
            part?: components["schemas"]["EventPart"];
        };
        ObjectTie: {
            /**
             * @description `hosts` are where it was seen, and `users` the accounts that acted on a host. `addresses` are a host's own and `holders` the hosts of an address, with an item for each stretch of time. `children` are the processes that it started. `answers` are what a domain resolved to, and `names` the domains that resolved to an address.
             * @enum {string}
             */
            relation: "hosts" | "users" | "addresses" | "holders" | "children" | "answers" | "names" | "subdomains";
            items: components["schemas"]["Sighting"][];
            total: number;
        };
        ActivityCount: {
            /**
             * @description `logons` include failures and logoffs, and `connections` lookups and requests.
             * @enum {string}
             */
            kind: "logons" | "processes" | "connections" | "files" | "registry";
            eventCount: number;
            part: components["schemas"]["EventPart"];
        };
        ActivityTie: {
            /**
             * @description Where a user signed in, from where, and where a sign-in failed; who connected to, looked up or requested an address, a domain or a URL; and the hosts that started a file. An item is a host, or an address that no host is known to have held at the time.
             * @enum {string}
             */
            relation: "signedInTo" | "signedInFrom" | "refusedAt" | "reachedBy" | "ranOn";
            items: components["schemas"]["Sighting"][];
            total: number;
        };
        ObjectEvidence: {
            object: components["schemas"]["ObjectRef"];
            /** @description The events that name it. */
            eventCount: number;
            part?: components["schemas"]["EventPart"];
            firstSeen?: components["schemas"]["UnixMillis"];
            lastSeen?: components["schemas"]["UnixMillis"];
            /** @description When a process ended. */
            endedAt?: components["schemas"]["UnixMillis"];
            /**
             * @description No event shows the process's start; no event gives the file's hash; it only stands in the text of events, such as a script; or only subdomains of the domain were seen.
             * @enum {string}
             */
            caveat?: "startUnknown" | "hashUnknown" | "textOnly" | "subdomainsOnly";
            facts: components["schemas"]["ObjectFact"][];
            ties: components["schemas"]["ObjectTie"][];
            activity?: components["schemas"]["ActivityCount"][];
            activityTies?: components["schemas"]["ActivityTie"][];
        };
        /**
         * @description `unused` applies to no loaded rule. `applying` is saved, but has not yet been run over the stored matches, so its counts are out of date.
         * @enum {string}
         */
        ExceptionState: "active" | "expired" | "unused" | "applying";
        ExceptionRule: {
            /** @description The rule's id or name, as the exception gives it. */
            id: string;
            /** @description Absent if it applies to no such rule among those loaded. */
            title?: string;
        };
        /** @description It applies only to rules whose Sigma log source has these parts. One is needed. */
        ExceptionLogSource: {
            product?: string;
            category?: string;
            service?: string;
        };
        /** @description Holds when the field fits any of the values, in any case. Never on a missing field. */
        ExceptionCondition: {
            /** @description As a Sigma rule names it. */
            field: string;
            /**
             * @description Only `matches` takes `*` and `?` as wildcards. A backslash is always itself.
             * @enum {string}
             */
            operator: "is" | "matches" | "startsWith" | "endsWith" | "contains" | "inNetwork";
            /** @description The field is there and fits none of the values. */
            negated?: boolean;
            values: string[];
        };
        /** @description A Sigma filter. The matches that it hides raise no alert and feed no correlation. */
        Exception: {
            id: string;
            title: string;
            reason?: string;
            state: components["schemas"]["ExceptionState"];
            /** @description None means every rule of the log source. */
            rules: components["schemas"]["ExceptionRule"][];
            logSource: components["schemas"]["ExceptionLogSource"];
            /** @description Absent when the filter says more than these can. */
            conditions?: components["schemas"]["ExceptionCondition"][];
            /** @description The filter as YAML. */
            sigma: string;
            author?: string;
            savedAt?: components["schemas"]["UnixMillis"];
            expiresAt?: components["schemas"]["UnixMillis"];
            /** @description The rule file that holds it, and the only place to change it. */
            path?: string;
            /** @description How many matches it hides. */
            hidden: number;
            /** @description The time of the latest of them. */
            lastHidden?: components["schemas"]["UnixMillis"];
            version: components["schemas"]["Version"];
        };
        /** @description What an exception hides. */
        ExceptionScope: {
            /** @description None means every rule of the log source. */
            ruleIds: string[];
            logSource: components["schemas"]["ExceptionLogSource"];
            /** @description All must hold. A new exception needs them; a change without them keeps its own. */
            conditions?: components["schemas"]["ExceptionCondition"][];
            /** @description In Unix milliseconds. It covers the events before then, whenever they arrive. */
            expiresAt?: number;
        };
        ExceptionInput: {
            title: string;
            reason: string;
            scope: components["schemas"]["ExceptionScope"];
            /** @description The alert that a new exception is made from. It gets a note, and so stays. */
            alertId?: string;
            version?: components["schemas"]["Version"];
        };
        /** @description What an exception for an alert starts with. */
        ExceptionDraft: {
            /** @description The alert's rule, or for a correlation the rule of its first event. None if no loaded rule stands behind the alert, which then cannot have an exception. */
            rules: components["schemas"]["ExceptionRule"][];
            logSource: components["schemas"]["ExceptionLogSource"];
            conditions: components["schemas"]["ExceptionCondition"][];
            /** @description Those of its first event, but for process ids, GUIDs, times and the like. */
            fields: components["schemas"]["EventField"][];
        };
        /**
         * @description One or more Sigma filter documents, as YAML.
         * @example title: Inventory agent
         *     logsource: { product: windows, category: process_creation }
         *     filter:
         *       rules: any
         *       selection: { ParentImage: 'C:\Program Files\Inventory\agent.exe' }
         *       condition: not selection
         */
        SigmaFilters: string;
        /** @description Give either `scope` or `sigma`. */
        ExceptionTrial: {
            scope?: components["schemas"]["ExceptionScope"];
            /** @description The saved exception whose conditions `scope` keeps. */
            id?: string;
            /** @description The alert that it is made from. */
            alertId?: string;
            sigma?: components["schemas"]["SigmaFilters"];
        };
        ExceptionPreview: {
            /** @description All stored matches of its rules. */
            matches: number;
            /** @description Those that it would hide. */
            hidden: number;
            /** @description Alerts that would leave the queue. */
            alerts: number;
            /** @description Alerts with such matches that stay, because someone has worked on them. */
            keptAlerts: number;
            /** @description Alerts judged true positives that hold any of the same events. */
            judgedTrue: {
                total: number;
                items: {
                    id: string;
                    name: string;
                }[];
            };
            /** @description How much it covers of the alert that `alertId` names. */
            ofAlert?: {
                matches: number;
                hidden: number;
            };
            /** @description The latest that it would hide. */
            examples: components["schemas"]["AlertEvent"][];
            /** @description The titles of the saved exceptions that have an id of those in `sigma`. */
            replaces: string[];
        };
        Count: number;
        /** @description How many milliseconds without an event make a feed silent. 0 is never. */
        SilentAfter: number;
        /** @description Where live events keep coming from, across all its files or requests. */
        Feed: {
            id: string;
            /** @description A sender's name or a watched path. */
            name: string;
            /** @enum {string} */
            kind: "ingest" | "watch";
            /** @description New events that it has given. */
            events: components["schemas"]["Count"];
            /** @description Records that could not be read. */
            rejected: components["schemas"]["Count"];
            /** @description When its last event arrived. */
            heardAt?: components["schemas"]["UnixMillis"];
            silentAfterMs: components["schemas"]["SilentAfter"];
            silent: boolean;
        };
        Webhook: {
            /** @description The origin of its URL. The rest may be a secret. */
            receiver: string;
            /** @description Messages that it has not taken yet. */
            waiting: components["schemas"]["Count"];
            /** @description Messages that it refused for good. */
            givenUp: components["schemas"]["Count"];
            deliveredAt?: components["schemas"]["UnixMillis"];
            /** @description Why the last try failed, in English. */
            failure?: string;
            failingSince?: components["schemas"]["UnixMillis"];
        };
        /** @description A scan engine or a pattern. */
        HostComponent: {
            type: string;
            version?: string | null;
            last_update_time?: components["schemas"]["UnixSeconds"] | null;
        };
        NetworkInterface: {
            name: string;
            display_name?: string | null;
            mac?: string | null;
            dhcp?: boolean;
            ips?: string[];
        };
        /** @enum {string} */
        HostUpdateStatus: "up_to_date" | "update_available" | "updating" | "failed";
        /** @enum {string} */
        FeatureStatus: "enabled" | "disabled" | "not_compliant" | "not_supported";
        ProtectionFeature: {
            /** @enum {string} */
            name: "anti_malware" | "behavior_monitoring" | "predictive_machine_learning" | "web_reputation" | "suspicious_connection" | "vulnerability_protection" | "device_control" | "application_control" | "firewall" | "smart_feedback" | "integrated_endpoint_sensor" | "data_loss_prevention" | "activity_monitoring" | "agent_self_protection" | "integrity_monitoring" | "intrusion_prevention" | "log_inspection" | "sap_scanner";
            status?: components["schemas"]["FeatureStatus"] | null;
            not_compliant_sub_features?: {
                name: string;
                status?: components["schemas"]["FeatureStatus"] | null;
            }[];
            pattern_outdated?: boolean;
        };
        /** @description An endpoint. A field that does not apply to its variant is absent; one that applies but is not known is null. */
        Host: {
            /** @description The host id, which every call about this host takes. */
            id: string;
            hostname: string;
            /** @enum {string|null} */
            type?: "desktop" | "server" | null;
            /** @description The products on the host. With only `endpoint_sensor` it is a standalone sensor. */
            product_installed?: ("saas_endpoint_protection" | "on_premises_endpoint_protection" | "workload_protection" | "endpoint_sensor")[];
            /** @description Which variant of each tab applies. */
            detail_profile?: {
                /** @enum {string} */
                basic?: "saas_windows" | "saas_mac" | "on_premises" | "linux" | "unix" | "standalone_sensor";
                /** @description `optin:unified-policy` and `uppreview:xes:all` mean the unified policy. Any other value, such as `saas_windows` or `on_premises`, means a classic one. */
                policy?: string;
            };
            /** @description `connected`, `unknown`, or another state such as `disconnected`. */
            endpoint_connectivity?: string | null;
            last_connected_time?: components["schemas"]["UnixSeconds"] | null;
            instance?: {
                name?: string | null;
                is_opt_in_version_control_policies_feature?: boolean;
            };
            group?: {
                name?: string | null;
                xes_group_name?: string | null;
            };
            last_ip_used?: string | null;
            last_scan_time?: components["schemas"]["UnixSeconds"] | null;
            engines?: components["schemas"]["HostComponent"][];
            patterns?: components["schemas"]["HostComponent"][];
            agent_version?: {
                endpoint_protection?: string | null;
                endpoint_sensor?: string | null;
            };
            /** @enum {string|null} */
            epp_component_module_status?: "on" | "off" | null;
            epp_component_module_last_connected_time?: components["schemas"]["UnixSeconds"] | null;
            display_name?: string | null;
            /** @description The deployment ring. Present only where ring deployment applies. */
            ring?: string | null;
            /**
             * @description How many versions behind the latest the patterns are held.
             * @enum {string|null}
             */
            components_update_setting?: "n" | "n-1" | "n-2" | "n-3" | "n-4" | "n-5" | "n-6" | "n-7" | "n-8" | null;
            service_gateway_proxy_info?: {
                value?: string | null;
                fqdn?: string | null;
                /** @description The platform lists the first 20 at most. */
                ips?: string[];
            };
            last_logged_on_user?: string | null;
            /** @description The user id of `last_logged_on_user`, when it is known. */
            last_logged_on_user_id?: string;
            cpu_arch?: string | null;
            domain_hierarchy?: string | null;
            tags?: string[];
            /** @description Tags by group. The console shows the group `DS`. */
            predefined_tags?: {
                id: string;
                tags: {
                    name: string;
                }[];
            }[];
            predefined_tags_version?: components["schemas"]["Version"];
            os?: {
                /** @enum {string|null} */
                platform?: "windows" | "mac" | "linux" | "unix" | null;
                name?: string | null;
                arch?: string | null;
                version?: string | null;
                kernel_version?: string | null;
            };
            network_interfaces?: components["schemas"]["NetworkInterface"][];
            xdr_device_id?: string | null;
            cloned?: {
                endpoint_type?: string | null;
                agent_config_type?: string | null;
            };
            /** @description The agent's kernel module version, or two separated by a comma. */
            agent_ksp_version?: string | null;
            /** @description The sensor's kernel module version, or two separated by a comma. */
            sensor_ksp_version?: string | null;
            security_update_plan?: string | null;
            agent_update_policy?: string | null;
            program_update_status?: components["schemas"]["HostUpdateStatus"] | null;
            agent_update_status?: components["schemas"]["HostUpdateStatus"] | null;
            component_update_status?: components["schemas"]["HostUpdateStatus"] | null;
            /** @description When `component_update_status` last changed. */
            component_update_change?: components["schemas"]["UnixSeconds"] | null;
            gcp_network_tags?: string[];
            docker_engine?: string | null;
            virtual_machine_details?: {
                key: string;
                /** @description JSON text for the keys `customAttributes`, `labels`, `metadata` and `securityGroups`. */
                value: string | null;
            }[];
            description?: string | null;
            /** @enum {string|null} */
            isolation_status?: "isolated" | "not_isolated" | "pending" | null;
            /** @description The features for which this host uses credits. */
            credit_allocation_status?: string[];
            policy?: {
                name?: string | null;
            };
            /** @description The name of the endpoint sensor policy. */
            sensor_policy?: string | null;
            /** @enum {string|null} */
            sensor_policy_override?: "enabled" | "disabled" | null;
            /** @description The sensor's features. */
            xes_features?: {
                /** @enum {string} */
                name: "endpoint_sensor" | "data_sensor" | "advanced_risk_telemetry" | "browser_extension";
                summarized_status?: components["schemas"]["FeatureStatus"] | null;
            }[];
            ad_sensor_status?: components["schemas"]["FeatureStatus"] | null;
            /** @description The protection features that apply to this variant. */
            epp_features?: components["schemas"]["ProtectionFeature"][];
            /** @description Identifiers of the intrusion prevention rules in force. */
            ips_resource_ids?: string[];
            /** @description The name of the unified policy. */
            unified_policy?: string | null;
            /** @description Whether private-preview features, such as the AD sensor, apply. */
            unified_policy_private_preview?: boolean;
            unified_policy_assignments?: {
                assignment_name?: string | null;
                priority_name?: string | null;
            };
            unified_policy_anti_malware_schedule_scan?: {
                id?: string;
                name?: string;
            } | null;
        };
        /** @description A host as the older endpoint service describes it. */
        LegacyEndpoint: {
            hostname: {
                value: string;
            };
            ip?: {
                value?: string | null;
            };
            macAddr?: {
                value?: string | null;
            };
            cloudMeta?: {
                instanceId?: string | null;
                cloudProvider?: string | null;
                vpcId?: string | null;
                regionId?: string | null;
            };
            logonAccount?: {
                value?: string[];
                /** @description The user ids of `value`, in the same order. */
                userIds?: string[];
            };
            osName?: string | null;
            osVersion?: string | null;
            /** @description Each installed agent, with its version. */
            agentList?: string[];
        };
        IpsRule: {
            identifier: string;
            name: string;
        };
        /** @description The values of each field. Most have one. */
        FieldValues: {
            [key: string]: string[];
        };
        HuntEvent: {
            /** @description For `getEvent`. */
            eventId: string;
            time: components["schemas"]["UnixMillis"];
            description: string;
            /** @description Its log and kind, such as `Sysmon 1`. */
            log: string;
            /** @description The highest among the rules that it matched. */
            level?: components["schemas"]["RuleLevel"];
            /** @description Under Elastic Common Schema names, and `@timestamp`. */
            common: components["schemas"]["FieldValues"];
            /** @description The event's own. */
            fields: components["schemas"]["FieldValues"];
            /** @description Fields of which only the first 2,000 characters or 20 values are given. */
            cut?: string[];
        };
        /** @description What the query ran over. */
        Searched: {
            /** @description Events in the period, matching or not. */
            events: number;
            firstEvent?: components["schemas"]["UnixMillis"];
            lastEvent?: components["schemas"]["UnixMillis"];
            /** @description Logs are still being read, so more may match. */
            importing?: boolean;
            /** @description Given when the period starts before the time up to which retention has removed events. */
            removedBefore?: components["schemas"]["UnixMillis"];
            /** @description Given when the period has no match and other times have. */
            otherTimes?: {
                matches: number;
                firstEvent: components["schemas"]["UnixMillis"];
                lastEvent: components["schemas"]["UnixMillis"];
            };
            /** @description Common fields that the query names, and that no log supplies. */
            absentFields?: string[];
        };
        /** @description Matches over the period, or over the events' own span where the period has no bound. */
        EventHistogram: {
            bucketSeconds: number;
            /** @description In order, with the empty ones. */
            buckets: {
                start: components["schemas"]["UnixSeconds"];
                count: number;
            }[];
        };
        HuntPage: {
            items: components["schemas"]["HuntEvent"][];
            /** @description Events on all pages. */
            total: number;
            searched: components["schemas"]["Searched"];
            histogram: components["schemas"]["EventHistogram"];
        };
        EventGroup: {
            /** @description One for each field of `by`; null where the events lack it. */
            values: (string | null)[];
            count: number;
            firstSeen: components["schemas"]["UnixMillis"];
            lastSeen: components["schemas"]["UnixMillis"];
        };
        EventGroupPage: {
            items: components["schemas"]["EventGroup"][];
            /** @description Groups on all pages. */
            total: number;
            searched: components["schemas"]["Searched"];
        };
        EventFieldList: {
            /** @description By name. */
            fields: {
                name: string;
                /** @description An Elastic Common Schema name. */
                common: boolean;
                /** @description False for a common field that no log supplies. */
                occurs: boolean;
            }[];
        };
        SavedHunt: {
            name: string;
            q: string;
            columns?: string[];
            by?: string[];
            rarest?: boolean;
            id: string;
            author: string;
            savedAt: components["schemas"]["UnixMillis"];
        };
        /** @description It has no period, and runs over whichever is chosen. */
        NewHunt: {
            name: string;
            q: string;
            columns?: string[];
            by?: string[];
            rarest?: boolean;
        };
        IncidentLinkEnd: {
            alertId: string;
            /** @description The record of this alert that shows the link. */
            eventId?: string;
        };
        /** @description Why two alerts belong together. */
        IncidentLink: {
            /**
             * @description What they share, the strongest first. With `ancestor`, `object` acts in one alert and leads to the other's process. With `nearest`, `to` names no actor, and `from` is the nearest alert on the server `object`.
             * @enum {string}
             */
            reason: "record" | "process" | "ancestor" | "commonAncestor" | "session" | "indicator" | "user" | "host" | "nearest";
            from: components["schemas"]["IncidentLinkEnd"];
            to: components["schemas"]["IncidentLinkEnd"];
            /** @description Absent for a shared record. */
            object?: components["schemas"]["ObjectRef"];
            /** @description Of a shared session, whose account is `object`. */
            logonId?: string;
            /** @description The time between them; 0 if they overlap. */
            gapMs: number;
        };
        /** @description Something that alerts share, but that is too ordinary to link them. */
        IncidentHub: {
            object: components["schemas"]["ObjectRef"];
            /**
             * @description An account of the operating system; a host that many machines reach; an account or indicator that many use; or, in the logs of a few machines, an indicator that was in use well before.
             * @enum {string}
             */
            reason: "builtIn" | "server" | "widespread" | "established";
            /** @description How many reach or use it. */
            machines?: number;
        };
        SuggestedIncident: {
            /** @description That of its first alert. */
            id: string;
            /** @description That of its worst alert. */
            name: string;
            score: number;
            severity: components["schemas"]["AlertSeverity"];
            level?: components["schemas"]["RuleLevel"];
            firstSeen: components["schemas"]["UnixMillis"];
            lastSeen: components["schemas"]["UnixMillis"];
            /** @description The earliest first. */
            alerts: components["schemas"]["AlertSummary"][];
            /** @description The strongest that hold the alerts together, and so one fewer than those. */
            links: components["schemas"]["IncidentLink"][];
            /** @description Its hosts, or else what its alerts are about, in the order of time. */
            places: components["schemas"]["ObjectRef"][];
            hubs: components["schemas"]["IncidentHub"][];
            /** @description The open case that holds the most of its alerts. */
            case?: components["schemas"]["CaseRef"];
            /** @description Those that no case holds. */
            newAlertIds: string[];
        };
        SuggestedIncidentPage: {
            items: components["schemas"]["SuggestedIncident"][];
            /** @description Incidents on all pages. */
            total: number;
            /** @description The period's alerts that could take part. */
            candidates: number;
            /** @description How many of those were compared, the worst first, and those in cases last. */
            compared: number;
            /** @description Compared alerts whose events are so varied that only the first and last were read. */
            sampled: number;
            /** @description Compared alerts of low and medium rules that fire day after day. They only follow an alert with which they share a record or a process. */
            routine: number;
            /** @description More alerts may be on their way. */
            importing?: boolean;
        };
        /** @enum {string} */
        Connectivity: "connected" | "disconnected" | "unknown";
        /** @enum {string} */
        EndpointType: "desktop" | "server";
        TagValue: {
            label: string;
            value: string;
        };
        EndpointRow: {
            /** @description The host id. */
            id: string;
            name: string;
            type?: components["schemas"]["EndpointType"];
            os?: string;
            /** @description The last address used. */
            address?: string;
            user?: components["schemas"]["ObjectRef"];
            connectivity?: components["schemas"]["Connectivity"];
            verdict?: components["schemas"]["Verdict"];
            riskScore?: number;
            alertCount?: number;
            /** @description Its custom tags, for a user who may see tags. */
            tags?: components["schemas"]["TagValue"][];
            /** @description With the `events` extension. */
            eventCount?: number;
            firstSeen?: components["schemas"]["UnixMillis"];
            lastSeen?: components["schemas"]["UnixMillis"];
        };
        /** @enum {string} */
        MobilePlatform: "android" | "ios";
        MobileRow: {
            /** @description The device id. */
            id: string;
            name: string;
            platform?: components["schemas"]["MobilePlatform"];
            osVersion?: string;
            model?: string;
            user?: components["schemas"]["ObjectRef"];
            verdict?: components["schemas"]["Verdict"];
            lastSeen?: components["schemas"]["UnixMillis"];
        };
        /** @enum {string} */
        AssetCategory: "device" | "cloudAsset" | "user";
        AssetRow: {
            id: string;
            name: string;
            assetType: components["schemas"]["AssetCategory"];
            detail?: string;
            verdict?: components["schemas"]["Verdict"];
            riskScore?: number;
            alertCount?: number;
            lastSeen?: components["schemas"]["UnixMillis"];
        };
        /** @enum {string} */
        InsightType: "emergingThreat" | "threatActor";
        Insight: {
            id: string;
            name: string;
            type: components["schemas"]["InsightType"];
            /** @description The malware and tools that it covers. */
            threats: components["schemas"]["ObjectRef"][];
            /** @description The company's alerts that name one of those threats or their files. */
            alertCount?: number;
            /** @description The time of the newest of those alerts. */
            lastSeen?: components["schemas"]["UnixMillis"];
        };
        NetworkGroup: {
            id: string;
            name: string;
            /** @description In CIDR notation. */
            ranges: string[];
            hostCount?: number;
            version?: components["schemas"]["Version"];
        };
        NewNetworkGroup: {
            name: string;
            /** @description Addresses or CIDR ranges. */
            ranges: string[];
        };
        ChangedNetworkGroup: {
            name: string;
            /** @description Addresses or CIDR ranges. */
            ranges: string[];
            version?: components["schemas"]["Version"];
        };
        TagUsage: {
            label: string;
            value: string;
            hostCount?: number;
        };
        /** @description One movement of sensitive data. */
        LineageNode: {
            edgeId: string;
            dataType?: string | null;
            trackTime?: components["schemas"]["UnixMillis"] | null;
            /** @description In bytes. */
            fileSize?: number | null;
            /** @description Where the data was written. */
            fullUri?: string | null;
            /** @description The file's SHA-1. */
            dataHash?: string | null;
            /** @description The host id. */
            endpointGuid?: string | null;
            endpointHostName?: string | null;
            endpointIp?: string[];
            osName?: string | null;
            osUser?: string | null;
            /** @description The user id of `osUser`, when it is known. */
            osUserId?: string;
            matchedPolicies?: {
                policyId: string;
                policyName: string;
            }[];
        };
        /** @description An original file from which the data came. */
        LineageEntry: {
            entry_id: string;
            /** @description The edge at which the original was first tracked. */
            source_id: string;
            filename: string;
            sha1?: string;
        };
        SensitiveFile: {
            sha1: string;
            fileName: string;
            edgeIds: string[];
            fullUri?: string | null;
            /** @description In bytes. */
            fileSize?: number | null;
            dataType?: string | null;
        };
        /** @description The sensitive files that one detection grouped together. */
        ObjectGroup: {
            /** @description The group's id. */
            payload: string;
            name?: string;
            items: components["schemas"]["SensitiveFile"][];
        };
        Indicator: {
            /**
             * @description `email` is an address, not a message.
             * @enum {string}
             */
            type: "url" | "domain" | "ip" | "email" | "md5" | "sha1" | "sha256";
            /**
             * @description The plain value, not defanged. An `ip` may be a range, written `198.51.100.0/24` or `203.0.113.5-203.0.113.9`.
             * @example https://cdn-sync.example/update/stage2.ps1
             */
            value: string;
        };
        IndicatorMatch: {
            indicator: components["schemas"]["Indicator"];
            /** @description What the company has seen; absent when it has not. An address gives its user, or else the latest message from it. */
            object?: components["schemas"]["ObjectSummary"];
            /**
             * @description Only subdomains of the domain were seen, and `object` is the latest of them.
             * @enum {string}
             */
            seenAs?: "subdomain";
            /** @description For a URL or an email address that was not seen, what was seen of its host, or else of its registered domain. */
            site?: components["schemas"]["ObjectSummary"];
            /** @description The addresses of a range that were seen, of which `object` is the first. Every answer for a range has it, so without it a client knows that the range was not checked. */
            addresses?: {
                /** @description The riskiest first, then the latest. */
                items: components["schemas"]["ObjectSummary"][];
                total: number;
            };
            /** @description The company's hosts that saw the indicator, or else its `site`. */
            hosts?: {
                /** @description By name. */
                items: components["schemas"]["ObjectRef"][];
                total: number;
            };
        };
        Lookup: {
            /** @description Names the list of indicators, for `getLookup`. */
            lookupId: string;
            items: components["schemas"]["IndicatorMatch"][];
        };
        /** @description How many notifications are later than `lastReadTime`. */
        NotificationCounts: {
            informative: number;
            task: number;
        };
        NotificationStatus: {
            counts: components["schemas"]["NotificationCounts"];
            /** @description Goes in the first message on the live channel. */
            token: string;
            /** @description A ws(s) URL, or a path on this origin. */
            webSocketUrl: string;
        };
        Customer: {
            /** @description The value for `x-target-customer`. */
            id: string;
            name: string;
        };
        /** @description An http(s) URL, or a path on the platform's own origin. */
        Link: string;
        /** @description For a provider, `customer` is the one that it is about. */
        Notification: {
            id: string;
            /**
             * @description 0 is informative and 1 is a task.
             * @enum {integer}
             */
            type: 0 | 1;
            /** @enum {string} */
            level: "pending" | "error" | "info" | "success" | "security" | "partially_successful" | "new_feature" | "rejection";
            time: components["schemas"]["UnixMillis"];
            description: string;
            /** @description What it is about, for a console to word. Of an unknown `kind` it shows `description`. */
            topic?: {
                /** @description `alert`; `alerts`, `count` new ones; `silent` or `resumed`, of `count` feeds, the first being `name`; or `webhook`, which fails at `name`. */
                kind: string;
                name?: string;
                count?: number;
                level?: components["schemas"]["RuleLevel"];
            };
            /** @description A task's state in words. */
            status?: string;
            /** @description The part of the platform that sent it. */
            application?: string;
            customer?: components["schemas"]["Customer"];
            link?: components["schemas"]["Link"];
            downloadUrl?: components["schemas"]["Link"];
        };
        NotificationList: {
            notifications: components["schemas"]["Notification"][];
            lastReadTime: components["schemas"]["UnixMillis"];
            counts: components["schemas"]["NotificationCounts"];
        };
        LicenseBanner: {
            /** @description `last_essential`, `advanced_trial`, `complimentary_credit`, `paid_credit`, or a product id. */
            pid: string;
            /**
             * @description 1 is a warning and 2 has expired.
             * @enum {integer}
             */
            status: 1 | 2;
            /** @description Days left, or days since it expired. */
            days?: number;
            /** @description The name that goes with a product id. */
            productName?: string;
        };
        SystemBanner: {
            pid: string;
            /** @enum {string} */
            type: "error" | "warning" | "info";
            title: string;
            /** @description Offer never to show it again. */
            dismiss_btn?: boolean;
            /** @description Its cause is over, so it is no longer shown. */
            flagResolve?: boolean;
            alertInfo?: {
                /** @description False holds the banner back. */
                isShowAlert?: boolean;
                /** @description A further sentence after the title. */
                alertOuterInfo?: string;
            };
            btn?: {
                label: string;
                link: components["schemas"]["Link"];
            }[];
        };
        Banners: {
            license: components["schemas"]["LicenseBanner"][];
            alerts?: components["schemas"]["SystemBanner"][];
            /** @description Offer the upgrade to the new identity and access platform. */
            idp?: boolean;
            /** @description A credit promotion may apply. Its banner's `pid` is `promotion`. */
            promotion?: boolean;
            modal?: {
                /** @description The licence is over. A dialog blocks the console and ends in sign-out. */
                isKickingAction?: boolean;
            };
        };
        Promotion: {
            eligible: boolean;
            credits?: number;
            endsAt?: components["schemas"]["UnixMillis"];
        };
        Email: {
            mailMsgId: string;
            /** @description `unrated` or `Low Risk`; `suspicious`, `very suspicious` or `Medium Risk`; `dangerous` or `High Risk`. Any other value means unknown. */
            riskLevel?: string | null;
            mailMsgSubject?: string[];
            eventTime?: components["schemas"]["UnixMillis"] | null;
            mailFromAddresses?: string[];
            mailToAddresses?: string[];
            /** @description The user id of each sender, recipient or mailbox that is a known user. */
            userIdsByAddress?: {
                [key: string]: string;
            };
            mailboxWithOrgId?: {
                mailbox: string;
                orgId?: string | null;
            }[];
            mailAttachments?: {
                attachmentFileName?: string | null;
                attachmentSha1: string;
            }[];
            mailUrlsVisibleLink?: string[];
            mailWantedHeaders?: {
                mailWantedHeaderName: string;
                mailWantedHeaderValue: string;
            }[];
        };
        FileProfile: {
            fileSHA1: string;
            fileName?: string | null;
            /** @description How many of the company's hosts have had the file. */
            prevalence?: number | null;
            /** @description An http(s) page about `detectionName`. */
            encyclopediaLink?: string | null;
            detectionName?: string | null;
            /** @description Malware families. */
            familyName?: string[];
            /** @description The threat id of each family that has a threat insight. */
            threatIdsByFamily?: {
                [key: string]: string;
            };
            fileType?: string | null;
            /** @description In bytes. */
            fileSize?: number | null;
            memoryResident?: boolean | null;
            fileSigner?: string[];
            fileMD5?: string | null;
            sha256?: string | null;
            tlsh?: string | null;
            /** @description Whether a capability analysis exists. */
            isShowFileTab?: boolean;
            /** @description The file's lineage edges, when it holds sensitive data. */
            edgeIds?: string[];
        };
        /** @description A URL, a domain or an IP address. */
        NetworkIndicator: {
            /** @description The URL, domain or address itself. */
            objectName: string;
            domainName?: string | null;
            /** @description Web reputation. 71 is untested; otherwise 0-50 is high risk, 51-65 medium, 66-80 a warning and 81-100 safe. */
            wrsScore?: number | null;
            wrsCategory?: string | null;
            registrantName?: string | null;
            /** @description The registrant's country. */
            registrantCounty?: string | null;
            createdDate?: components["schemas"]["UnixSeconds"] | null;
            updatedDate?: components["schemas"]["UnixSeconds"] | null;
            expiredDate?: components["schemas"]["UnixSeconds"] | null;
            /** @description The name that serves a URL or domain, or the name of an address. */
            host?: string | null;
            /** @description The host id, when an address belongs to one of the company's hosts. */
            hostId?: string;
            hostedIP?: string[];
            hostedLocation?: string[];
            firstSeen?: components["schemas"]["UnixSeconds"] | null;
            lastSeen?: components["schemas"]["UnixSeconds"] | null;
            hourlyAverageActivities?: number | null;
            totalActivities?: number | null;
            peakHourTime?: components["schemas"]["UnixSeconds"] | null;
            peakHourActivities?: number | null;
            /** @description Connections in each hour, the oldest first. */
            activityHistory?: {
                time: components["schemas"]["UnixSeconds"];
                count: number;
            }[];
        };
        MobileDevice: {
            deviceId: string;
            basicDeviceName?: string | null;
            /**
             * @description 1 is safe, 2 a warning, 3 medium risk and 4 high risk.
             * @enum {integer|null}
             */
            basicSecurityStatus?: 1 | 2 | 3 | 4 | null;
            /**
             * @description The agent's state. 1 is healthy, 2 a warning and 3 an error.
             * @enum {integer|null}
             */
            basicDeviceStatus?: 1 | 2 | 3 | null;
            basicLastScanTime?: components["schemas"]["UnixSeconds"] | null;
            /** @description 1 is Android, and any other value iOS. */
            basicDeviceType?: number | null;
            osVersion?: string | null;
            hardwareModel?: string | null;
            hardwareBrand?: string | null;
            hardwareManufacturer?: string | null;
            securityMac?: string | null;
            imei?: string | null;
        };
        /** @description A branch of the email protection policy. Its state follows from its features. */
        EmailProtectionGroup: {
            /** @enum {string} */
            name: "spam" | "malware" | "file_blocking" | "malicious_url" | "sandbox";
            /** @description In `malicious_url`, `url_virus_analysis` counts only while `web_reputation` is enabled or disabled. */
            features: {
                /** @enum {string} */
                name: "spam_filter" | "business_email_compromise" | "writing_style" | "malware_scan" | "machine_learning" | "active_content" | "blocked_file_types" | "web_reputation" | "time_of_click" | "url_virus_analysis" | "file_virus_analysis";
                /** @enum {string} */
                status: "enabled" | "disabled" | "partial";
            }[];
        };
        UserAccount: {
            userId: string;
            userName?: string | null;
            /** @description Whether this is a high-profile user. */
            isHpu?: boolean | null;
            emailAddress?: string | null;
            /** @description Whether the mailbox is protected. */
            emailProtection?: boolean | null;
            /** @description The assigned XDR policy; null when there is none. */
            xdrPolicyId?: string | null;
            department?: string | null;
            /** @description The identity provider, `google` or another such as `aad`. */
            iamType?: string | null;
            /** @description Related labels. */
            labels?: string[];
            services?: {
                exchange?: {
                    atpPolicyId?: string | null;
                    /** @enum {string|null} */
                    atpPolicyStatus?: "enabledAndOptimized" | "enabledButNotOptimized" | "disabled" | null;
                    atpFeatures?: components["schemas"]["EmailProtectionGroup"][];
                    /** @description Null when no data loss prevention policy applies. */
                    dlpPolicyId?: string | null;
                };
            };
        };
        Container: {
            containerId: string;
            name?: string | null;
            imageId?: string | null;
            /** @description The runtime's word, such as `Running`, `Waiting` or `Terminated`. */
            status?: string | null;
            ports?: {
                containerPort: number;
            }[];
            volumeMounts?: {
                mountPath: string;
                name?: string | null;
                readonly?: boolean;
            }[];
            command?: string[];
            args?: string[];
            /** @description Values often hold secrets. */
            env?: {
                name: string;
                value?: string | null;
            }[];
            securityContext?: {
                [key: string]: unknown;
            } | null;
        };
        CloudAsset: {
            arn: string;
            assetName?: string | null;
            /**
             * @description Its `type` in `getAssetRisk`; 10 when absent.
             * @enum {integer}
             */
            riskAssetType?: 9 | 10;
            resourceGroup?: string | null;
            provider?: string | null;
            region?: string | null;
            service?: string | null;
            /** @description An http(s) page in the provider's console. */
            resourceLink?: string | null;
            tag?: {
                [key: string]: string;
            };
        };
        IntelligenceReportRef: {
            id: string;
            name: string;
        };
        /** @description A malware family or an attack tool. */
        ThreatInsight: {
            name: string;
            /** @enum {string} */
            objectType: "malware" | "tool";
            description?: string | null;
            emergingThreats?: components["schemas"]["IntelligenceReportRef"][];
            threatActors?: components["schemas"]["IntelligenceReportRef"][];
        };
        DataPolicySettings: {
            name: string;
            enabled: boolean;
            /**
             * @description What happens when the data is moved.
             * @enum {string}
             */
            action: "log" | "warn" | "block";
            /** @description The ways of moving it that are watched. */
            channels: ("web" | "email" | "removable" | "share")[];
            version?: components["schemas"]["Version"];
        };
        DataPolicy: {
            id: string;
            name: string;
            dataType?: string;
            settings: components["schemas"]["DataPolicySettings"];
            matchCount?: number;
            lastMatch?: components["schemas"]["UnixMillis"];
            /** @description The movement that matched last. */
            lastEdgeId?: string;
            version?: components["schemas"]["Version"];
        };
        DataMovement: {
            node: components["schemas"]["LineageNode"];
            file: components["schemas"]["ObjectRef"];
            /** @description The movement whose copy this one was made from. The original has none. */
            sourceEdgeId?: string;
        };
        DataLineage: {
            movements: components["schemas"]["DataMovement"][];
        };
        /** @enum {string} */
        EmailPolicyType: "threat" | "dataLoss";
        EmailPolicySettings: {
            name: string;
            enabled: boolean;
            /** @description Only a threat protection policy has them. */
            features?: components["schemas"]["EmailProtectionGroup"][];
            version?: components["schemas"]["Version"];
        };
        EmailPolicy: {
            id: string;
            name: string;
            type: components["schemas"]["EmailPolicyType"];
            settings: components["schemas"]["EmailPolicySettings"];
            mailboxCount?: number;
            version?: components["schemas"]["Version"];
        };
        ProcessNode: {
            /** @description As in an `ObjectRef`. */
            id: string;
            name: string;
            pid?: number;
            path?: string;
            /** @description Whole in a `ProcessActivity`. Elsewhere an ellipsis follows its first 300 characters. */
            commandLine?: string;
            /** @description The account that it ran as, such as `CORP\ana`. */
            user?: string;
            /** @description Absent when the logs lack its start, and only other events name it. */
            startedAt?: components["schemas"]["UnixMillis"];
            endedAt?: components["schemas"]["UnixMillis"];
            /**
             * @description What ties it to its parent. A pid is read with the time, since pids are used again.
             * @enum {string}
             */
            parentBy?: "guid" | "pid";
            childCount: number;
            alertCount: number;
            /** @description Those with an event in which it acts, the highest score first. */
            alerts: {
                id: string;
                name: string;
                score: number;
                level?: components["schemas"]["RuleLevel"];
                status?: components["schemas"]["AlertStatus"];
            }[];
        };
        ProcessLineage: {
            process: components["schemas"]["ProcessNode"];
            /** @description The earliest first. The logs lack the parent of the first, unless `cut` is true. */
            ancestors: components["schemas"]["ProcessNode"][];
            /** @description There are earlier ancestors than these. */
            cut?: boolean;
            host?: components["schemas"]["ObjectRef"];
            /** @description Logs are still being read, so the tree may grow. */
            importing?: boolean;
        };
        ProcessPage: {
            items: components["schemas"]["ProcessNode"][];
            /** @description Processes on all pages. */
            total: number;
        };
        /**
         * @description `registry` is a write, and `network` a connection or a DNS query.
         * @enum {string}
         */
        ProcessActKind: "file" | "registry" | "network" | "other";
        ProcessAct: {
            /** @description For `getEvent`. */
            eventId: string;
            time: components["schemas"]["UnixMillis"];
            kind: components["schemas"]["ProcessActKind"];
            description: string;
            /** @description Its log and kind, such as `Sysmon 11`. */
            log?: string;
            /** @description What was written to the registry, or what a name resolved to. Cut like a command line. */
            value?: string;
        };
        ProcessActivity: {
            process: components["schemas"]["ProcessNode"];
            /** @description Its events of each kind, whichever kind was asked for. */
            counts: {
                file: number;
                registry: number;
                network: number;
                other: number;
            };
            items: components["schemas"]["ProcessAct"][];
            /** @description Events on all pages. */
            total: number;
        };
        RemoteSupport: {
            /** @description Support engineers may ask for access. */
            access?: boolean;
            /** @description The AI companion is on. */
            companion?: boolean;
        };
        SupportRequest: {
            id: string;
            engineer: string;
            reason?: string;
            requestedAt: components["schemas"]["UnixMillis"];
            /** @description How long an approval lasts. */
            hours: number;
            /** @enum {string} */
            status: "pending" | "approved" | "denied" | "revoked" | "expired";
            /** @description When an approval ends, in milliseconds. */
            endsAt?: components["schemas"]["UnixMillis"];
        };
        SupportRequests: {
            items: components["schemas"]["SupportRequest"][];
            /** @description Requests on all pages. */
            total: number;
        };
        SupportDecision: {
            /** @enum {string} */
            status: "approved" | "denied" | "revoked";
        };
        CitedRule: {
            rule: components["schemas"]["DetectionRule"];
            techniques: components["schemas"]["Technique"][];
            alertIds: string[];
        };
        CitedRecord: {
            /** @description That of its line. */
            id: string;
            /** @description ISO 8601 in UTC, with the source's whole fraction. */
            timestamp: string;
            log: string;
            host?: string;
            user?: string;
            /** @description Of a launch, up to 300 characters and an ellipsis. */
            commandLine?: string;
            origins: components["schemas"]["EventOrigin"][];
            /** @description Absent if not asked for, and once the report's records pass 32 million characters. */
            raw?: string;
        };
        /** @description A value in the cited records. Nobody has judged it. */
        ObservedIndicator: {
            indicator: components["schemas"]["Indicator"];
            /** @description For a hash. */
            fileName?: string;
            /** @description The first line that has it. */
            lineId: string;
            firstSeen: components["schemas"]["UnixMillis"];
            lastSeen: components["schemas"]["UnixMillis"];
        };
        /** @description One host's log, from whichever files. */
        LogSpan: {
            host?: components["schemas"]["ObjectRef"];
            channel: string;
            events: components["schemas"]["Count"];
            firstEvent: components["schemas"]["UnixMillis"];
            lastEvent: components["schemas"]["UnixMillis"];
        };
        HostCoverage: {
            /** @description The host's, or an address that no host is known to hold. */
            name: string;
            /** @description None if it gave no log. */
            logs: components["schemas"]["LogSpan"][];
            /** @description Channels that most hosts gave, and it did not. */
            lacks: string[];
        };
        /**
         * @description `partial` lost some records, and `failed` gave none. `interrupted` was not read to its end, and importing it again completes it. `skipped` is not a log.
         * @enum {string}
         */
        SourceStatus: "reading" | "read" | "partial" | "interrupted" | "failed" | "skipped";
        Source: {
            id: string;
            /** @description An archive's entry follows the archive's path. */
            path: string;
            status: components["schemas"]["SourceStatus"];
            /** @description It is a watched file, or what one sender sent in a day. */
            live?: boolean;
            format?: string;
            /** @description Of the unpacked file. */
            sha256?: string;
            /** @description Records read: `events` and `duplicates` together. */
            records: components["schemas"]["Count"];
            /** @description Events that were first found in this file. */
            events: components["schemas"]["Count"];
            /** @description Records of events that were already held. */
            duplicates: components["schemas"]["Count"];
            /** @description Records that could not be read. */
            rejected: components["schemas"]["Count"];
            /** @description What was lost or skipped, and why, in English. */
            problems: string[];
            /** @description What the log itself lacks, such as gaps in its numbers or a clearing, in English. */
            notes?: string[];
            firstEvent?: components["schemas"]["UnixMillis"];
            lastEvent?: components["schemas"]["UnixMillis"];
            /** @description Up to 20. */
            hosts?: string[];
            /** @description Up to 20. */
            channels?: string[];
            importedAt: components["schemas"]["UnixMillis"];
        };
        RuleCoverage: {
            loaded: components["schemas"]["Count"];
            refused: components["schemas"]["Count"];
            /** @description Loaded rules that cannot fire on these logs. */
            blind: components["schemas"]["Count"];
            /** @description What those rules lack, the most rules first. */
            blindSpots: {
                /** @description A log or a field, such as `Sysmon 11`. */
                needs: string;
                rules: components["schemas"]["Count"];
            }[];
        };
        /** @description What the logs behind a case do not show. */
        ReportCoverage: {
            /** @description The company's machines that the case or its records name. */
            hosts: components["schemas"]["HostCoverage"][];
            /** @description The cited files, and flawed ones that are of those machines or of unknown ones. */
            sources: components["schemas"]["Source"][];
            /** @description Files of other hosts that are incomplete, cleared or have gaps. */
            otherFlawedSources: number;
            /** @description Files that were removed, and not imported again. */
            removedSources: {
                path: string;
                time: components["schemas"]["UnixMillis"];
                actor: string;
            }[];
            rules: components["schemas"]["RuleCoverage"];
            /** @description The exceptions that hide matches, anywhere in the logs. */
            hidden: {
                title: string;
                reason?: string;
                matches: number;
            }[];
            /** @description Rules that someone has turned off. */
            rulesOff?: number;
            /** @description Retention has removed earlier events. */
            removedBefore?: components["schemas"]["UnixMillis"];
            /** @description The event store has lost events, or cannot search them all. */
            lostEvents?: boolean;
            /** @description Live sources that have fallen silent. */
            silentFeeds?: number;
            /** @description An import was still running. */
            importing?: boolean;
            /** @description Why the last import stopped early, or live events are not stored. */
            failure?: string;
        };
        CaseReport: {
            madeAt: components["schemas"]["UnixMillis"];
            madeBy: string;
            case: components["schemas"]["Case"];
            /** @description The earliest first. */
            alerts: components["schemas"]["AlertSummary"][];
            rules: components["schemas"]["CitedRule"][];
            /** @description The oldest first, and without `event`. */
            lines: components["schemas"]["CaseLine"][];
            /** @description In the order of their lines. */
            records: components["schemas"]["CitedRecord"][];
            /** @description Matches that have no line. */
            omittedEvents: number;
            /** @description Cited events whose source was removed. */
            missingEvents: number;
            /** @description Outside addresses, domains, URLs, and the hashes of files that were not installed. */
            observed: components["schemas"]["ObservedIndicator"][];
            coverage: components["schemas"]["ReportCoverage"];
        };
        /** @description Alerts of one name that were treated alike. */
        AlertPile: {
            name: string;
            /** @description Of the worst. */
            score: number;
            severity: components["schemas"]["AlertSeverity"];
            level?: components["schemas"]["RuleLevel"];
            count: number;
            /** @description Why they were closed. */
            reason?: string;
            closedBy?: string;
            examples: {
                id: string;
                /** @description The name of its main object. */
                subject?: string;
            }[];
        };
        ShiftSummary: {
            madeAt: components["schemas"]["UnixMillis"];
            /** @description By verdict, true positives first. */
            closed: {
                /** @description Absent for those closed without one. */
                verdict?: components["schemas"]["AlertVerdict"];
                /** @description Alerts, listed or not. */
                count: number;
                /** @description The worst first, then the largest. */
                piles: components["schemas"]["AlertPile"][];
            }[];
            /** @description By owner, the unassigned last. */
            open: {
                owner: components["schemas"]["AlertOwner"] | null;
                /** @description Alerts, listed or not. */
                count: number;
                /** @description The worst first, then the largest. */
                piles: components["schemas"]["AlertPile"][];
            }[];
            closedCases: {
                case: components["schemas"]["CaseSummary"];
                /** @description Empty if none was written. */
                conclusion: string;
            }[];
            /** @description The worst first. */
            openCases: {
                case: components["schemas"]["CaseSummary"];
                /** @description Those not done. */
                tasks: components["schemas"]["CaseTask"][];
            }[];
        };
        /**
         * @description A `quiet` rule could have fired on these logs and did not; a `blind` one could not. A `pending` one has yet to run over the stored events.
         * @enum {string}
         */
        RuleState: "fired" | "quiet" | "blind" | "pending" | "off" | "refused";
        /**
         * @description An `edited` rule is the company's own version of a starter rule or of one from a file.
         * @enum {string}
         */
        RuleSource: "own" | "edited" | "starter" | "file";
        RuleSummary: {
            id: string;
            /** @description For a file that was refused, its name. */
            title: string;
            level?: components["schemas"]["RuleLevel"];
            author?: string;
            source: components["schemas"]["RuleSource"];
            /** @description The file that it comes from. */
            path?: string;
            /** @description Such as `windows process_creation`. */
            logSource?: string;
            /** @description Its type, if it is a correlation. */
            correlation?: string;
            /** @description It feeds a correlation, and raises no alert itself. */
            onlyFeeds?: boolean;
            /** @description ATT&CK ids. */
            techniques: string[];
            state: components["schemas"]["RuleState"];
            enabled: boolean;
            /** @description The log or the field that it lacks to fire. */
            needs?: string;
            /** @description Why it was refused. */
            refusal?: string;
            /** @description Absent unless it has run. */
            matches?: components["schemas"]["Count"];
            /** @description Those that exceptions hide. */
            hidden?: components["schemas"]["Count"];
            alerts?: components["schemas"]["Count"];
            /** @description Its alerts with a verdict, but for duplicates. */
            judged?: components["schemas"]["Count"];
            judgedFalse?: components["schemas"]["Count"];
            /** @description Absent until one is judged. */
            falseShare?: number;
        };
        RulePage: {
            items: components["schemas"]["RuleSummary"][];
            /** @description Matches on all pages. */
            total: number;
        };
        RuleText: {
            /**
             * @description Sigma, in up to 20 YAML documents.
             * @example title: Whoami
             *     logsource: {product: windows, category: process_creation}
             *     detection:
             *       it: {Image|endswith: whoami.exe}
             *       condition: it
             */
            text: string;
        };
        SavedRule: {
            id: string;
        };
        RuleRef: {
            id: string;
            title: string;
        };
        RuleDetails: {
            summary: components["schemas"]["RuleSummary"];
            rule?: components["schemas"]["DetectionRule"];
            /** @description Absent if its file has not been readable since an upgrade. */
            text?: string;
            version: string;
            techniques: components["schemas"]["Technique"][];
            /** @description The rules of a correlation. */
            reads: components["schemas"]["RuleRef"][];
            readBy: components["schemas"]["RuleRef"][];
            editedBy?: string;
            editedAt?: components["schemas"]["UnixMillis"];
            /** @description For an edited rule, what its file says now. */
            fileText?: string;
            /** @description The file's rule has changed since the last edit. */
            fileChanged?: boolean;
        };
        RuleEdit: {
            /**
             * @description Sigma, in up to 20 YAML documents.
             * @example title: Whoami
             *     logsource: {product: windows, category: process_creation}
             *     detection:
             *       it: {Image|endswith: whoami.exe}
             *       condition: it
             */
            text: string;
            /** @description The version that the edit began on. */
            version?: string;
        };
        RuleSwitch: {
            ids: string[];
            enabled: boolean;
        };
        /** @description Rules by their state. */
        RuleCounts: {
            fired: components["schemas"]["Count"];
            quiet: components["schemas"]["Count"];
            blind: components["schemas"]["Count"];
            pending: components["schemas"]["Count"];
            off: components["schemas"]["Count"];
            refused: components["schemas"]["Count"];
        };
        /** @description A technique with its sub-techniques. */
        MatrixCell: {
            id: string;
            name?: string;
            /** @description The best of its rules: fired, pending, quiet, blind, off. */
            state: components["schemas"]["RuleState"];
            rules: components["schemas"]["RuleCounts"];
            /** @description What the most of its blind rules lack. */
            needs?: string;
        };
        RuleMatrix: {
            rules: components["schemas"]["RuleCounts"];
            /** @description Rules that name no technique. */
            untagged: components["schemas"]["Count"];
            tactics: {
                /** @description Absent for techniques whose rules name no tactic. */
                name?: string;
                techniques: components["schemas"]["MatrixCell"][];
            }[];
            /** @description What blind rules lack, the most rules first, and unread logs last. */
            collect: {
                needs: string;
                /** @description The platform does not read such logs. */
                unread?: boolean;
                rules: components["schemas"]["Count"];
                /** @description Blind techniques that those rules name. */
                techniques: components["schemas"]["Count"];
            }[];
        };
        RuleDraft: {
            /**
             * @description Sigma, in up to 20 YAML documents.
             * @example title: Whoami
             *     logsource: {product: windows, category: process_creation}
             *     detection:
             *       it: {Image|endswith: whoami.exe}
             *       condition: it
             */
            text: string;
            /** @description The rule that the text would replace. */
            ruleId?: string;
        };
        /** @description Lines and columns count from 1, in UTF-16 code units. The end is past the fault. */
        RuleFault: {
            message: string;
            line: number;
            column: number;
            endLine: number;
            endColumn: number;
        };
        RuleCheck: {
            faults: components["schemas"]["RuleFault"][];
            rule?: components["schemas"]["DetectionRule"];
            /** @description What it lacks to fire on these logs. */
            needs?: string;
            /** @description Rules that would stop raising alerts, as a correlation without `generate` reads them. */
            silences: components["schemas"]["RuleRef"][];
        };
        RuleTrial: {
            rule: components["schemas"]["DetectionRule"];
            searched: components["schemas"]["Searched"];
            /** @description What it lacks to fire on these logs. */
            needs?: string;
            /** @description Events of the rule's log source. */
            read: components["schemas"]["Count"];
            matches: components["schemas"]["Count"];
            /** @description For a correlation, whose `matches` are the events that its findings cite. */
            correlated?: {
                /** @description Events that match the rules it reads. */
                fed: components["schemas"]["Count"];
                /** @description Those that lack a field it needs. */
                ungrouped: components["schemas"]["Count"];
                findings: components["schemas"]["Count"];
                /** @description Of the last five findings. */
                reasons: string[];
            };
            /** @description Events whose log lacks a deciding field. */
            unknown: components["schemas"]["Count"];
            /** @description Fields that the rule names, and that none of the events it read has. */
            absentFields: string[];
            /** @description The five with the most matches. */
            hosts: {
                name: string;
                matches: components["schemas"]["Count"];
            }[];
            hostsTotal: components["schemas"]["Count"];
            /** @description The newest 20. */
            items: components["schemas"]["AlertEvent"][];
            /** @description Up to three events that did not match, but met the most conditions. */
            nearest: components["schemas"]["AlertEvent"][];
        };
        RuleQuestion: {
            eventId: string;
            ruleId?: string;
            /**
             * @description Sigma, in up to 20 YAML documents.
             * @example title: Whoami
             *     logsource: {product: windows, category: process_creation}
             *     detection:
             *       it: {Image|endswith: whoami.exe}
             *       condition: it
             */
            text?: string;
            alertId?: string;
        };
        /**
         * @description Unknown is for a field that the event's log does not supply. Only `held` fires.
         * @enum {string}
         */
        ConditionResult: "held" | "failed" | "unknown";
        /** @description A line of a tree. Its parts follow it, one level deeper. */
        RuleCondition: {
            depth: number;
            /** @enum {string} */
            kind: "all" | "any" | "not" | "test";
            result: components["schemas"]["ConditionResult"];
            /** @description The selection that it is. */
            name?: string;
            /** @description Such as `Image|endswith`; empty for keywords. */
            key?: string;
            /** @description The first eight, those that decide it first. */
            values?: {
                text: string;
                held: boolean;
            }[];
            moreValues?: number;
            /** @description What the event has. */
            found?: components["schemas"]["EventField"][];
        };
        RuleJudgement: {
            rule: components["schemas"]["DetectionRule"];
            result: components["schemas"]["ConditionResult"];
            /** @description Whether `getRule` knows the rule. */
            isListed: boolean;
            /** @description Whether the event is of the rule's log source. */
            readsLog: boolean;
            logSource: string;
            conditions: components["schemas"]["RuleCondition"][];
        };
        RuleExplanation: {
            rule: components["schemas"]["DetectionRule"];
            /** @description Of the rule, or of each rule that a correlation reads. */
            judgements: components["schemas"]["RuleJudgement"][];
            /** @description What it asks of those rules' matches, which one event cannot settle. */
            correlation?: {
                type: string;
                groupBy: string[];
                timespanMs: number;
                /** @description Such as `TargetUserName ≥ 10`. */
                condition: string;
            };
        };
        HuntAsRule: {
            /** @description Absent when nothing of the query can be carried over. */
            text?: string;
            omitted: {
                /** @enum {string} */
                reason: "time" | "fieldName" | "everything" | "nothing" | "refused";
                /** @description The field, or why the rule was refused. */
                detail?: string;
            }[];
        };
        SearchResults: {
            items: components["schemas"]["ObjectSummary"][];
            /** @description Matches of the requested kind on all pages. */
            total: number;
            /** @description Matches by kind. A kind with none is left out. */
            counts: {
                kind: components["schemas"]["ObjectKind"];
                count: number;
            }[];
        };
        ObjectRelations: {
            object: components["schemas"]["ObjectSummary"];
            /** @description The objects next to this one, the riskiest first. */
            related: components["schemas"]["ObjectSummary"][];
            relatedTotal: number;
            /** @description They were drawn from only some of the object's events, so there may be more. */
            relatedPartial?: boolean;
            /** @description The alerts that name this object, the newest first. */
            alerts: {
                id: string;
                name: string;
                score: number;
                level?: components["schemas"]["RuleLevel"];
                status?: components["schemas"]["AlertStatus"];
            }[];
        };
        /** @description An IANA time zone, such as `Europe/Berlin` or `UTC`. */
        TimeZone: string;
        /** @enum {string} */
        Language: "en" | "de" | "ja";
        /**
         * @description 1 is granted or on. 0 and absent are not.
         * @enum {integer}
         */
        Switch: 0 | 1;
        AdvancedInfo: {
            /** @enum {string} */
            userType: "root" | "saml" | "samlGroup" | "samlGroupSeamless";
            /**
             * @description The edition. `xsp-*` and `mspc` are for service providers.
             * @enum {string}
             */
            view: "ents" | "entp" | "smbp" | "xsp-itops" | "xsp-dfir" | "xsp-secops" | "mspc";
            /** @description The company uses the new identity platform. */
            isFoundation: boolean;
            isMigrated?: boolean;
            /** @description The version of the terms to accept, or 0. */
            showMSPTermsPopup?: number;
            /** @description Cyber risk exposure management is licensed. */
            validASRM?: components["schemas"]["Switch"];
        };
        ViewRight: {
            view?: components["schemas"]["Switch"];
        };
        EditRight: {
            view?: components["schemas"]["Switch"];
            edit?: components["schemas"]["Switch"];
        };
        /** @description What the user may do. An operation's `x-right` is a path into this object. */
        Rights: {
            /** @description Change the company's settings and opt-ins, and start the upgrade. */
            console?: components["schemas"]["Switch"];
            /** @description See the company profile and open a support case. */
            company?: components["schemas"]["Switch"];
            /** @description Change one's own account settings. */
            account?: components["schemas"]["Switch"];
            submitToSandbox?: components["schemas"]["Switch"];
            /** @description Attack surface discovery. `view` shows asset tags and `assets` edits them. */
            asd?: {
                view?: components["schemas"]["Switch"];
                assets?: components["schemas"]["Switch"];
            };
            /** @description The executive dashboard. */
            ciso?: components["schemas"]["ViewRight"];
            /** @description Cyber risk exposure. */
            rigen?: {
                setting?: components["schemas"]["Switch"];
            };
            /** @description `linkToCAS` opens the email protection policy pages. */
            license?: {
                view?: components["schemas"]["Switch"];
                linkToCAS?: components["schemas"]["Switch"];
            };
            dataPolicy?: {
                view?: components["schemas"]["Switch"];
                view_data_lineage?: components["schemas"]["Switch"];
            };
            /** @description `edit` triages alerts, runs simulations and asks for external intelligence. */
            workbench?: components["schemas"]["EditRight"];
            /** @description `edit` imports and removes logs. */
            sources?: components["schemas"]["EditRight"];
            /** @description `edit` changes rules and their exceptions. */
            rules?: components["schemas"]["EditRight"];
            productConnector?: components["schemas"]["ViewRight"];
            roleManagement?: components["schemas"]["ViewRight"];
            accountManagement?: components["schemas"]["EditRight"];
            singleSignOn?: components["schemas"]["ViewRight"];
            apiKey?: components["schemas"]["ViewRight"];
            auditLog?: components["schemas"]["ViewRight"];
        };
        FeatureFlags: {
            "unified-policy"?: components["schemas"]["Switch"];
            "pattern-ring-deployment"?: components["schemas"]["Switch"];
            "endpoint-sensor-policies"?: components["schemas"]["Switch"];
            "endpoint-security-updates"?: components["schemas"]["Switch"];
            "identity-inventory-app"?: components["schemas"]["Switch"];
            "private-preview"?: components["schemas"]["Switch"];
            /** @description The sign-in prompts get a close button. */
            "closable-modals"?: components["schemas"]["Switch"];
            /** @description Timed-out dialogs offer to sign in again. */
            "sign-in-ui"?: components["schemas"]["Switch"];
            "hide-language"?: components["schemas"]["Switch"];
            "cyber-risk-enforcement"?: components["schemas"]["Switch"];
            /** @description This is an internal test environment. */
            "internal-test"?: components["schemas"]["Switch"];
        };
        Brand: {
            enableCustomLogo?: boolean;
            /** @description The address of a small square image. */
            headerLogo?: string;
            /** @description The address of a wide image. */
            fullSizeLogo?: string;
        };
        /** @description Which parts of the core a platform has something behind. The console shows no others, and their operations answer with nothing, 403 or 404. What the object does not name is not offered, but a platform that leaves the object out offers all. */
        Offers: {
            /** @description The kinds that have a drawer. */
            objectKinds?: components["schemas"]["ObjectKind"][];
            /** @description Risk scores and verdicts. */
            risk?: boolean;
            /** @description The sandbox and the analysis of files and processes. */
            analysis?: boolean;
            externalIntelligence?: boolean;
            /** @description The outside service's name, when lookups go to it under the organisation's own key. The console then names it, and asks only when its button is pressed. */
            intelligenceService?: string;
            /** @description Profiles from an identity provider. */
            identity?: boolean;
            /** @description Endpoint agents, their connectivity and policies. */
            agents?: boolean;
            tags?: boolean;
            /** @description Sensitive data and its lineage. */
            lineage?: boolean;
            simulations?: boolean;
            /** @description Older data, searched on a page of its own. */
            archive?: boolean;
            /** @description The bell. The live channel is always there. */
            notifications?: boolean;
            /** @description Support cases and contacts. */
            support?: boolean;
            /** @description A company, with its licences and previews. */
            company?: boolean;
            /** @description Second factors, in the `accounts` extension. Unlike the others, offered unless false. */
            mfa?: boolean;
        };
        /** @description Dialogs to raise after sign-in. */
        Prompts: {
            /**
             * @description Who is asked to turn on multi-factor authentication.
             * @enum {string}
             */
            mfa?: "none" | "company" | "user";
            migration?: boolean;
            companion?: boolean;
            creditAlert?: boolean;
        };
        /** @description Pages outside the console. A control whose page is absent is hidden or disabled. */
        OutsideLinks: {
            onlineHelp?: components["schemas"]["Link"];
            serviceStatus?: components["schemas"]["Link"];
            automationCenter?: components["schemas"]["Link"];
            /** @description Where `/nojump` leads. */
            vendorSite?: components["schemas"]["Link"];
            /** @description Where `/app/email/cas` leads. */
            emailProtection?: components["schemas"]["Link"];
            /** @description The console that the migration notice names. */
            migration?: components["schemas"]["Link"];
            /** @description A page of the identity platform. */
            switchCompany?: components["schemas"]["Link"];
            /** @description A page of the identity platform. */
            switchGroup?: components["schemas"]["Link"];
            /** @description A page of the identity platform. */
            mfa?: components["schemas"]["Link"];
        };
        HostedModule: {
            /** @description A path of the route table, such as `/app/reports`. */
            route: string;
            url: components["schemas"]["Link"];
        };
        AuthInfo: {
            /** @description A demo account has `+demo@` in it. */
            user_name: string;
            user_id: string;
            account_id: string;
            role?: string;
            roleId?: string;
            companyName: string;
            companyGUID: string;
            /** @description The address of the partner's logo. */
            logo?: string;
            /** @description Present when a partner supports the company. */
            partnerId?: string;
            accountProfile?: {
                email?: string;
                displayName?: string;
            };
            companyProfile?: {
                showUpgradeToFoundationBanner?: boolean;
            };
            consoleSettings: {
                timeZone: components["schemas"]["TimeZone"];
                timeZoneVersion?: components["schemas"]["Version"];
                /** @description The saved one, or else the browser's. */
                language: components["schemas"]["Language"];
                /** @description The first period is the span of the logs, from `getCoverage`, not the last 30 days. */
                opensOnLogs?: boolean;
                /** @description Generative AI functions are on. */
                advancedFunction?: boolean;
            };
            /** @description The hosted module of the AI companion. */
            aidialog?: components["schemas"]["Link"];
            /** @description The hosted module of the case log. */
            caseLogApp?: components["schemas"]["Link"];
            /** @description The hosted module of the help kit. */
            helpKitApp?: components["schemas"]["Link"];
            advancedInfo: components["schemas"]["AdvancedInfo"];
            serverTime: components["schemas"]["UnixMillis"];
            region: components["schemas"]["Region"];
            rights: components["schemas"]["Rights"];
            featureFlags: components["schemas"]["FeatureFlags"];
            brand?: components["schemas"]["Brand"];
            /** @description Origins, besides the console's own, that may send it messages and get the SSO token. */
            allowedOrigins?: string[];
            /** @description The `x-extension` names that this platform offers. */
            extensions: string[];
            offers?: components["schemas"]["Offers"];
            prompts?: components["schemas"]["Prompts"];
            /** @description The companies that a service provider may work for. */
            customers?: components["schemas"]["Customer"][];
            links?: components["schemas"]["OutsideLinks"];
            modules?: components["schemas"]["HostedModule"][];
        };
        MenuEntry: {
            /** @description One of `x-menu-ids`, such as 5 for the alert list. Parents have ids of their own. */
            id: number;
            /** @description The name to show when `l10n` has no translation. */
            title: string;
            /** @description A translation key, such as `menu.workbench`. */
            l10n?: string;
            /** @description The translation key of a shorter name. */
            l10n_collapsed?: string;
            /** @description A Lucide icon's name in kebab case. */
            icon?: string;
            /** @description False for a page that is allowed but not listed. */
            sidebar?: boolean;
            /** @description The user's access. A menu may leave it out everywhere. In one that gives roles, an entry without one is not listed, and a child without one does not allow its page. */
            role?: string;
            preview?: boolean;
            comingSoon?: boolean;
            /** @description A stable name for product guides to point at. */
            pendo?: string;
            /** @description An outside page to open in a new window. */
            link?: components["schemas"]["Link"];
        };
        MenuItem: {
            /** @description One of `x-menu-ids`, such as 5 for the alert list. Parents have ids of their own. */
            id: number;
            /** @description The name to show when `l10n` has no translation. */
            title: string;
            /** @description A translation key, such as `menu.workbench`. */
            l10n?: string;
            /** @description The translation key of a shorter name. */
            l10n_collapsed?: string;
            /** @description A Lucide icon's name in kebab case. */
            icon?: string;
            /** @description False for a page that is allowed but not listed. */
            sidebar?: boolean;
            /** @description The user's access. A menu may leave it out everywhere. In one that gives roles, an entry without one is not listed, and a child without one does not allow its page. */
            role?: string;
            preview?: boolean;
            comingSoon?: boolean;
            /** @description A stable name for product guides to point at. */
            pendo?: string;
            /** @description An outside page to open in a new window. */
            link?: components["schemas"]["Link"];
            children?: components["schemas"]["MenuEntry"][];
        };
        PreRelease: {
            preReleaseKey: string;
            optIn: boolean;
            /** @description The feature's name. */
            feature?: string;
            description?: string;
            /**
             * @description What the feature will cost once it is released.
             * @enum {string}
             */
            creditAllocation?: "required" | "possiblyRequired" | "notRequired" | "fullCredit" | "partialCredit" | "free";
            /** @description The price in words. */
            requiredCreditStr?: string;
            /** @description The planned release, in seconds. */
            GATimestamp?: components["schemas"]["UnixSeconds"];
            /**
             * @description Terms that must be read to their end before opting in.
             * @enum {string}
             */
            disclaimer?: "genAI";
            /** @description False when the user cannot opt in. */
            showBtn?: boolean;
            /** @description The menu key that opting in allows. */
            menuId?: number;
        };
        Menu: {
            data: components["schemas"]["MenuItem"][];
            /** @description Every pre-release feature. Searching needs `platform-data-query-preview`, unless `offers` rules out a company. */
            preRelease?: components["schemas"]["PreRelease"][];
            previewFramework?: {
                /** @description The menu keys that the company's opt-ins allow. */
                preReleaseIds?: number[];
            };
        };
        SessionStatus: {
            isFoundation: boolean;
            /** @description Absent when the company sets no timeout. A limit that is not set is absent. */
            timeoutLeft?: {
                /** @description In milliseconds. */
                idleTimeoutLeft?: number;
                /** @description In milliseconds. */
                sessionTimeoutLeft?: number;
            };
        };
        LandingPage: {
            /** @description A menu id. Absent when nothing is saved. */
            id?: number;
        };
        /** @description The `sms` fields are absent when no SMS is connected, and `status` before the first run. */
        NetworkSimulationStatus: {
            /** @enum {string} */
            status?: "SUCCESS" | "IN_PROGRESS" | "FAILED";
            /** @description Why it failed, when that is known. The console explains `SMS error` and `Non-SMS error`. */
            reason?: string;
            smsName?: string;
            /** @description Numbers with dots between them, such as 6.10.0. */
            smsVersion?: string;
            smsUUID?: string;
            smsIP?: string;
            /** @description Seconds since the last run started, or 0 when there was none. */
            secondsSinceTrigger?: number;
        };
        /** @enum {string} */
        DemoArchiveKey: "demo/T1003-credential-dumping.zip" | "demo/T1007-service-discovery.zip" | "demo/T1053-scheduled-task.zip" | "demo/AI-prompt-injection.zip";
        DownloadItem: {
            /** Format: uri */
            url: string;
            userMetadata: {
                /** @description Of the archive. */
                sha256: string;
            };
        };
        SimulationDevice: {
            hostname: string;
            device_ip: string;
            device_id: string;
            product_id: string;
        };
        SimulationDeviceList: {
            /** @description Virtual network sensors. */
            xnsDeviceList?: components["schemas"]["SimulationDevice"][];
            /** @description Deep Discovery Inspector appliances. */
            ddiDeviceList?: components["schemas"]["SimulationDevice"][];
            /** @description TippingPoint devices. */
            tpDeviceList?: components["schemas"]["SimulationDevice"][];
        };
        /** @enum {string} */
        AnomalyUseCase: "SNB-AD-2" | "SNB-AD-3" | "SNB-AD-4" | "SNB-AD-6" | "SNB-AD-7" | "SNB-AD-8" | "SNB-AD-9" | "SNB-AD-10" | "SNB-AD-11" | "SNB-AD-12" | "SNB-AD-13" | "SNB-AD-14";
        /** @description Addresses are plain strings, so that a wrong one gets its own error number. */
        AnomalySimulationRequest: {
            /** @description The appliance's `device_id`. */
            guid: string;
            /** @description The appliance's `hostname`. */
            source_host: string;
            /** @description The appliance's `device_ip`. */
            source_ip: string;
            /** @description The appliance's `product_id`. */
            product_code: string;
            use_case_num: components["schemas"]["AnomalyUseCase"];
            client_ip: string;
            server_ip1: string;
            /** @description Required for SNB-AD-14. Empty means none. */
            server_ip2?: string;
            /** @description Required for SNB-AD-14. Empty means none. */
            server_ip3?: string;
        };
        SimulationTriggerError: {
            info: {
                /** @description The error number. */
                number: number;
            };
            /** @description The same number with its cause, for a platform that tells it. */
            error?: {
                code?: number;
                message?: string;
            };
        };
        /** @enum {string} */
        ThreatActorUseCase: "APT28" | "BlackBasta";
        ThreatActorSimulationRequest: {
            /** @description The appliance's `device_id`. */
            guid: string;
            /** @description The appliance's `hostname`. */
            source_host: string;
            /** @description The appliance's `device_ip`. */
            source_ip: string;
            /** @description The appliance's `product_id`. */
            product_code: string;
            use_case_num: components["schemas"]["ThreatActorUseCase"];
            /** @description An address for each host of the scenario. APT28 has nvr-cam-demo, openwrt-demo and win10-1113-demo. BlackBasta has srv-testapp06-demo, srv-dc01-demo, srv-vsx10-demo, desktop-alex-demo and desktop-robin-demo. */
            endpoint_ips: {
                [key: string]: string;
            };
        };
        /**
         * @description An `insight` is the three technique scripts, run on one endpoint.
         * @enum {string}
         */
        SimulationKind: "script" | "insight" | "sensor" | "network" | "anomaly" | "threatActor" | "signIn" | "container";
        SimulationRun: {
            id: string;
            kind: components["schemas"]["SimulationKind"];
            /** @description Which script, anomaly or threat actor. */
            useCase?: components["schemas"]["DemoArchiveKey"] | components["schemas"]["AnomalyUseCase"] | components["schemas"]["ThreatActorUseCase"];
            /** @description The endpoint, appliance, account or cluster. */
            target?: string;
            /**
             * @description `notDetected` means that `deadlineAt` passed with no alert, and `failed` that the simulation itself broke off. A marker that comes after that gives `detectedAt` and `alertId` all the same.
             * @enum {string}
             */
            status: "submitted" | "detected" | "notDetected" | "failed";
            submittedAt: components["schemas"]["UnixMillis"];
            deadlineAt: components["schemas"]["UnixMillis"];
            detectedAt?: components["schemas"]["UnixMillis"];
            /** @description The Workbench alert that the run raised. */
            alertId?: string;
            /** @description The text that the run waits for in the logs. */
            marker?: string;
            /** @description The time of the event that held the marker, by its computer's clock. */
            loggedAt?: components["schemas"]["UnixMillis"];
        };
        SimulationCluster: {
            id: string;
            name: string;
        };
        ImportProgress: {
            /**
             * @description `detecting` runs changed rules over the stored events.
             * @enum {string}
             */
            stage: "reading" | "detecting";
            /** @description Bytes when reading, events when detecting. */
            done: components["schemas"]["Count"];
            total: components["schemas"]["Count"];
            /** @description New events so far. */
            events: components["schemas"]["Count"];
            /** @description The file being read. */
            path?: string;
        };
        StoreState: {
            /**
             * @description While it is `down`, a call that needs events gets 503 with the cause `storeDown`, and alerts can still be triaged. `partial`: it answers, but has lost events or cannot search them all.
             * @enum {string}
             */
            status: "ok" | "partial" | "down";
            /** @description Why, in English. */
            detail?: string;
            /** @description Events that it acknowledged and no longer has. */
            missingEvents?: components["schemas"]["Count"];
        };
        Coverage: {
            events: components["schemas"]["Count"];
            /** @description Files that gave events. */
            sources: components["schemas"]["Count"];
            /** @description Live sources that have fallen silent. */
            silentFeeds?: components["schemas"]["Count"];
            /** @description Why live events are not being stored, in English. */
            liveFailure?: string;
            /** @description Partial, interrupted or failed ones. */
            incompleteSources: components["schemas"]["Count"];
            firstEvent?: components["schemas"]["UnixMillis"];
            lastEvent?: components["schemas"]["UnixMillis"];
            /** @description Retention has removed events before this time, but for those that cases cite. */
            removedBefore?: components["schemas"]["UnixMillis"];
            /** @description Present while answers are still partial. */
            importing?: components["schemas"]["ImportProgress"];
            /** @description Why the last import stopped early, such as a full disk. */
            failure?: string;
            /** @description Present where events are kept in a cluster. */
            store?: components["schemas"]["StoreState"];
        };
        Overview: {
            /** @description Alerts by status, and those not closed by severity. */
            backlog: {
                new: components["schemas"]["Count"];
                inProgress: components["schemas"]["Count"];
                closed: components["schemas"]["Count"];
                high: components["schemas"]["Count"];
                medium: components["schemas"]["Count"];
                low: components["schemas"]["Count"];
            };
            /** @description Up to ten rules with alerts that are not closed, the worst first, then by alerts. */
            topRules: {
                rule: components["schemas"]["DetectionRule"];
                alerts: components["schemas"]["Count"];
                matches: components["schemas"]["Count"];
            }[];
            /** @description Up to ten hosts, in the same way. */
            topHosts: {
                host: components["schemas"]["ObjectRef"];
                alerts: components["schemas"]["Count"];
                /** @description Of its worst alert. */
                score: number;
                /** @description Of its worst alert. */
                level?: components["schemas"]["RuleLevel"];
            }[];
            /** @description Up to 200, those with the most events first. */
            logs: components["schemas"]["LogSpan"][];
            logsTotal: components["schemas"]["Count"];
            rules: components["schemas"]["RuleCoverage"];
        };
        SupportCase: {
            name: string;
            email: string;
            phoneNumber: string;
            /** @enum {string} */
            caseType: "technical" | "threat" | "licence" | "account" | "other";
            /** @enum {string} */
            severity: "critical" | "high" | "medium" | "low";
            memo: string;
            /** @enum {string} */
            contactMethod: "Phone" | "Email";
        };
        Partner: {
            name?: string;
            /** @description The support address. Sent only with `withemail`. */
            email?: string;
        };
        AlertGroup: {
            /** @description The `group` with which `listAlerts` gives its alerts. */
            id: string;
            /** @description Absent for the alerts that have no rule, host or user. */
            name?: string;
            count: number;
            open: number;
            /** @description That of its worst alert. */
            score: number;
            severity: components["schemas"]["AlertSeverity"];
            level?: components["schemas"]["RuleLevel"];
            lastSeen: components["schemas"]["UnixMillis"];
        };
        /** @description By name. */
        fields: {
            name: string;
            /** @description An Elastic Common Schema name. */
            common: boolean;
            /** @description False for a common field that no log supplies. */
            occurs: boolean;
        }[];
        AlertFieldList: {
            /** @description An alert's own fields. */
            facts: {
                name: string;
                values: string[];
            }[];
            fields: components["schemas"]["fields"];
        };
        TriageState: {
            status?: components["schemas"]["AlertStatus"];
            /** @description A name. */
            owner?: string;
            verdict?: components["schemas"]["AlertVerdict"];
            reason?: string;
        };
        AlertHistory: {
            /** @description The oldest first. */
            changes: {
                time: components["schemas"]["UnixMillis"];
                actor: string;
                before: components["schemas"]["TriageState"];
                after: components["schemas"]["TriageState"];
                isUndo?: boolean;
            }[];
            /** @description The verdicts that stand on the other alerts of its rule. */
            earlier: {
                counts: {
                    verdict: components["schemas"]["AlertVerdict"];
                    count: number;
                }[];
                /** @description Those on the same main object first, and then the last closed. */
                latest: components["schemas"]["AlertSummary"][];
            };
        };
        /** @description Every alert that a list held, by the parameters of `listAlerts`. Those that were raised, have grown or were changed after `asOf` are left alone. */
        MatchingAlerts: {
            asOf: components["schemas"]["AlertRevision"];
            /** @description How many the user selected. If more would be taken, the answer is 409. */
            count: number;
            /** @description Ids to leave out. */
            except?: string[];
            from?: components["schemas"]["UnixSeconds"];
            to?: components["schemas"]["UnixSeconds"];
            keyword?: string;
            severity?: components["schemas"]["AlertSeverity"][];
            status?: components["schemas"]["AlertStatus"][];
            owner?: string;
            verdict?: components["schemas"]["AlertVerdict"][];
            q?: string;
            group?: string;
        };
        /** @description An alert as the user saw it. One that has changed since is left alone. */
        SeenAlert: {
            id: string;
            version: number;
            /** @description An alert that has more by now is not closed. */
            matchCount?: number;
        };
        /** @description A field that is absent stays as it was. */
        AlertChange: {
            /** @description Reopening clears the verdict and its reason. */
            status?: components["schemas"]["AlertStatus"];
            /** @description Null leaves the alert unassigned. */
            ownerId?: string | null;
            /** @description It closes the alert. */
            verdict?: components["schemas"]["AlertVerdict"];
            /** @description Only with a verdict. Another verdict without one clears the reason. */
            reason?: string;
        };
        /** @description The five counts add up to the number of alerts that were selected. */
        TriageResult: {
            /** @description For `undoTriage`. Absent if there is nothing to undo. */
            changeId?: string;
            changed: number;
            /** @description They were so already. */
            unchanged: number;
            /** @description They have changed since they were seen. */
            outdated: number;
            /** @description Left open, since they have gained matches. */
            grown: number;
            /** @description They were merged or removed. */
            gone: number;
            /** @description Some of the alerts as they are now, beginning with those that were left alone. */
            items: components["schemas"]["AlertSummary"][];
        };
        /** @description `ready` accepts the token, `pong` answers a ping, and `clock` says that the time has jumped. */
        LiveSignal: {
            /** @enum {string} */
            type: "ready" | "pong" | "clock";
            serverTime: components["schemas"]["UnixMillis"];
        };
        /** @description A session was ended elsewhere. The console that holds its token signs out. */
        LiveRemoteLogout: {
            /** @constant */
            type: "remote-logout";
            serverTime: components["schemas"]["UnixMillis"];
            /** @description The `x-session-token` of the session that ends. */
            token: string;
        };
        /** @description An administrator changed what this user may do. */
        LiveAccessRightsUpdated: {
            /** @constant */
            type: "access-rights-updated";
            serverTime: components["schemas"]["UnixMillis"];
            /**
             * @description 1 asks to sign in again, 2 means the role changed, 3 that the account is disabled.
             * @enum {integer}
             */
            flag: 1 | 2 | 3;
        };
        /** @description A new entry for the bell. */
        LiveNotification: {
            /** @constant */
            type: "notification";
            serverTime: components["schemas"]["UnixMillis"];
            notification: components["schemas"]["Notification"];
        };
        /** @description A new alert is `{app: workbench, type: alert, subtype: created, data: {id}}`. Without an id, any number of alerts may have changed. After `{app: platform, type: reset}`, the console reads everything again. */
        LiveEvent: {
            app: string;
            type: string;
            subtype?: string;
            /** @description The provider's customer that the event is about. */
            customer?: string;
            data?: {
                [key: string]: unknown;
            };
        };
        /** @description An event for whichever screens and hosted modules listen to it. */
        LiveRelay: {
            /** @constant */
            type: "relay";
            serverTime: components["schemas"]["UnixMillis"];
            event: components["schemas"]["LiveEvent"];
        };
        /** @description The first message. A wrong token closes the socket with code 4401. */
        LiveAuth: {
            /** @constant */
            type: "auth";
            /** @description From the notification counts. */
            token: string;
        };
        /** @description Sent every 90 seconds. It does not count as activity. */
        LivePing: {
            /** @constant */
            type: "ping";
        };
    };
    responses: {
        /** @description The request breaks the contract. The message names the field and the rule. */
        BadRequest: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorBody"];
            };
        };
        /** @description The session is missing or over. Error number 4011403 means that the identity provider must end it too. */
        Unauthorized: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorBody"];
            };
        };
        /** @description The user lacks the right, or may not work for the target customer. */
        Forbidden: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorBody"];
            };
        };
        /** @description The platform refuses this session, and the console signs out. */
        SignedOut: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorBody"];
            };
        };
        /** @description The platform failed. */
        ServerError: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorBody"];
            };
        };
        /** @description Done; there is nothing to return. */
        Done: {
            headers: {
                [name: string]: unknown;
            };
            content?: never;
        };
        /** @description Nothing has this id. */
        NotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorBody"];
            };
        };
        /** @description Error number 409001: `version` is no longer the current one, and nothing was saved. */
        Conflict: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorBody"];
            };
        };
    };
    parameters: {
        /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
        TraceId: string;
        /** @description The customer that a service provider is working for. Absent for the user's own company. */
        TargetCustomer: string;
        /** @description How many matching rows to skip. */
        Offset: number;
        /** @description The most rows to return. Only the last page has fewer. */
        Limit: number;
        /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
        IdempotencyKey: string;
        /** @description Text that a row's names or descriptions must hold, in any case. */
        Keyword: string;
        /** @description Start of the period, inclusive. Absent means no lower bound. */
        From: components["schemas"]["UnixSeconds"];
        /** @description End of the period, inclusive. Absent means no upper bound. */
        To: components["schemas"]["UnixSeconds"];
        /** @description The direction of the sort. */
        Order: "asc" | "desc";
        /** @description With `triage`. Any of these. Repeat the parameter for each. */
        VerdictFilter: components["schemas"]["AlertVerdict"][];
        /** @description With `triage`. In the hunting language, such as `technique:T1003 and not user.name:svc-*`. A term holds if the alert's own fact, or any one of its events, answers to it. One that cannot be read gets 400 with the code 400600. */
        AlertQuery: string;
        /** @description With `triage`. The id of a group from `listAlertGroups`. */
        GroupFilter: string;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    listAccounts: {
        parameters: {
            query?: {
                /** @description Text in the name, address or role, in any case. */
                keyword?: string;
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of accounts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ConsoleAccounts"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    addAccount: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAccount"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    removeAccount: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The account's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    setAccountRole: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The account's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AccountRole"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            409: components["responses"]["Conflict"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    setAccountPassword: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The account's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPassword"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    signOutAccount: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The account's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    changeOwnPassword: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangedPassword"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getMfaPolicy: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MfaPolicy"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    saveMfaPolicy: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MfaPolicy"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            409: components["responses"]["Conflict"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listAuditLog: {
        parameters: {
            query?: {
                /** @description Text that a row's names or descriptions must hold, in any case. */
                keyword?: components["parameters"]["Keyword"];
                /** @description Start of the period, inclusive. Absent means no lower bound. */
                from?: components["parameters"]["From"];
                /** @description End of the period, inclusive. Absent means no upper bound. */
                to?: components["parameters"]["To"];
                /** @description The field to sort by, ascending unless `order` is given. */
                sort?: "time" | "actor" | "action";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of audit entries. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["AuditEntry"][];
                        /** @description Matches on all pages. */
                        total: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    recordExport: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ExportRecord"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listProducts: {
        parameters: {
            query?: {
                /** @description Text that a row's names or descriptions must hold, in any case. */
                keyword?: components["parameters"]["Keyword"];
                /** @description The field to sort by, ascending unless `order` is given. */
                sort?: "name" | "instanceCount";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of products. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Product"][];
                        /** @description Matches on all pages. */
                        total: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listProductInstances: {
        parameters: {
            query?: {
                /** @description Text that a row's names or descriptions must hold, in any case. */
                keyword?: components["parameters"]["Keyword"];
                /** @description Any of these. Repeat the parameter for each. */
                status?: components["schemas"]["InstanceStatus"][];
                /** @description Only instances of this product. */
                productId?: string;
                /** @description The field to sort by, ascending unless `order` is given. */
                sort?: "name" | "productName" | "assetCount";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of product instances. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["ProductInstance"][];
                        /** @description Matches on all pages. */
                        total: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    connectProduct: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewProductInstance"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getCompany: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The profile. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CompanyProfile"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    saveCompanyContact: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CompanyContact"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            409: components["responses"]["Conflict"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listLicences: {
        parameters: {
            query?: {
                /** @description Text that a row's names or descriptions must hold, in any case. */
                keyword?: components["parameters"]["Keyword"];
                /** @description The field to sort by, ascending unless `order` is given. */
                sort?: "name" | "used" | "expires";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of licences. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Licence"][];
                        /** @description Matches on all pages. */
                        total: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listCreditUsage: {
        parameters: {
            query?: {
                /** @description Text that a row's names or descriptions must hold, in any case. */
                keyword?: components["parameters"]["Keyword"];
                /** @description The field to sort by, ascending unless `order` is given. */
                sort?: "name" | "assetCount" | "credits";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of uses of credits. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["CreditUsage"][];
                        /** @description Matches on all pages. */
                        total: number;
                        balance?: components["schemas"]["CreditBalance"];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listRoles: {
        parameters: {
            query?: {
                /** @description Text that a row's names or descriptions must hold, in any case. */
                keyword?: components["parameters"]["Keyword"];
                /** @description The field to sort by, ascending unless `order` is given. */
                sort?: "name" | "accountCount";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of roles. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Role"][];
                        /** @description Matches on all pages. */
                        total: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listIdentityProviders: {
        parameters: {
            query?: {
                /** @description Text that a row's names or descriptions must hold, in any case. */
                keyword?: components["parameters"]["Keyword"];
                /** @description The field to sort by, ascending unless `order` is given. */
                sort?: "name" | "certificateExpires";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of identity providers. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["IdentityProvider"][];
                        /** @description Matches on all pages. */
                        total: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listApiKeys: {
        parameters: {
            query?: {
                /** @description Text that a row's names or descriptions must hold, in any case. */
                keyword?: components["parameters"]["Keyword"];
                /** @description The field to sort by, ascending unless `order` is given. */
                sort?: "name" | "role" | "lastUsed" | "expires";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of API keys. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["ApiKey"][];
                        /** @description Matches on all pages. */
                        total: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    createApiKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewApiKey"];
            };
        };
        responses: {
            /** @description The key's secret. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CreatedApiKey"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    revokeApiKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The key's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listAlerts: {
        parameters: {
            query?: {
                /** @description Start of the period, inclusive. Absent means no lower bound. */
                from?: components["parameters"]["From"];
                /** @description End of the period, inclusive. Absent means no upper bound. */
                to?: components["parameters"]["To"];
                /** @description Text in the alert's id or name, or in its main object's name, in any case. */
                keyword?: string;
                /** @description Any of these. Repeat the parameter for each. */
                severity?: components["schemas"]["AlertSeverity"][];
                /** @description Any of these. Repeat the parameter for each. */
                status?: components["schemas"]["AlertStatus"][];
                /** @description An owner's id, or `none` for unassigned alerts. With `triage`, `@me` is the caller. */
                owner?: string;
                /** @description With `triage`. Any of these. Repeat the parameter for each. */
                verdict?: components["parameters"]["VerdictFilter"];
                /** @description With `triage`. In the hunting language, such as `technique:T1003 and not user.name:svc-*`. A term holds if the alert's own fact, or any one of its events, answers to it. One that cannot be read gets 400 with the code 400600. */
                q?: components["parameters"]["AlertQuery"];
                /** @description With `triage`. The id of a group from `listAlertGroups`. */
                group?: components["parameters"]["GroupFilter"];
                /** @description With `triage`. Further columns to sort by, in the place of `sort`. Blanks come last. */
                sortBy?: "matchCount" | "firstSeen" | "closedAt" | "owner" | "host" | "user";
                /** @description The column to sort by: `score` when absent, and descending unless `order` is given. */
                sort?: "score" | "name" | "status" | "lastSeen";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of alerts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["AlertSummary"][];
                        /** @description Matches on all pages. */
                        total: number;
                        asOf?: components["schemas"]["AlertRevision"];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getAlertHistogram: {
        parameters: {
            query?: {
                /** @description Start of the period, inclusive. Absent means no lower bound. */
                from?: components["parameters"]["From"];
                /** @description End of the period, inclusive. Absent means no upper bound. */
                to?: components["parameters"]["To"];
                /** @description Text in the alert's id or name, or in its main object's name, in any case. */
                keyword?: string;
                /** @description Any of these. Repeat the parameter for each. */
                severity?: components["schemas"]["AlertSeverity"][];
                /** @description Any of these. Repeat the parameter for each. */
                status?: components["schemas"]["AlertStatus"][];
                /** @description An owner's id, or `none` for unassigned alerts. With `triage`, `@me` is the caller. */
                owner?: string;
                /** @description With `triage`. Any of these. Repeat the parameter for each. */
                verdict?: components["parameters"]["VerdictFilter"];
                /** @description With `triage`. In the hunting language, such as `technique:T1003 and not user.name:svc-*`. A term holds if the alert's own fact, or any one of its events, answers to it. One that cannot be read gets 400 with the code 400600. */
                q?: components["parameters"]["AlertQuery"];
                /** @description With `triage`. The id of a group from `listAlertGroups`. */
                group?: components["parameters"]["GroupFilter"];
                /** @description The most buckets to return: 48 when absent. */
                buckets?: number;
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The counts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AlertHistogram"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getAlert: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The alert id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The alert. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Alert"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    updateAlert: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The alert id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The version that the user was looking at. */
                    version: number;
                    status?: components["schemas"]["AlertStatus"];
                    /** @description Null leaves the alert unassigned. */
                    ownerId?: string | null;
                    /** @description The count that the user saw. An alert that has grown since is not closed. */
                    matchCount?: number;
                    /** @description With `triage`. It closes the alert, and reopening clears it. */
                    verdict?: components["schemas"]["AlertVerdict"];
                    /** @description Only with a verdict. */
                    reason?: string;
                };
            };
        };
        responses: {
            /** @description The alert as saved. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Alert"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            /** @description Error number 409001: someone else changed the alert first, and nothing was saved. Get it again to see their change. Error number 409002: it has gained matches. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": components["responses"]["ServerError"];
        };
    };
    addAlertNote: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The alert id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    text: string;
                };
            };
        };
        responses: {
            /** @description The alert, with the new note last. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Alert"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listAlertOwners: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The owners. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["AlertOwner"][];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getSandboxResult: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    objectType: "file" | "url";
                    /** @description A file's SHA-1, or the unpadded URL-safe base64 of a URL's UTF-8 bytes. */
                    searchId: string;
                    /** @description The language wanted for descriptions. */
                    lang?: string;
                };
            };
        };
        responses: {
            /** @description The state of the analysis. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SandboxResult"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getExternalReport: {
        parameters: {
            query?: {
                /** @description 1 fetches the report anew instead of using the platform's copy. */
                refresh?: 0 | 1;
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description What the id names. */
                type: "file" | "url" | "domain" | "ip_address";
                /** @description A hash, domain or address, or the unpadded URL-safe base64 of a URL's UTF-8 bytes. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The report. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ExternalReport"];
                    };
                };
            };
            /** @description Error number 400401: the service rejected the key. 400404: it has no report. 400429: the quota is used up. 400403: the indicator is internal, and was not sent. 400422: the service does not accept it. Any other number: the request breaks the contract. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getArtifactAnalysis: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    queryType: "sha1" | "artifactUniqueId" | "process";
                    /** @description Any hash of a file, or a process id. */
                    artifactUniqueId?: string;
                    sha1?: string;
                    xdrDeviceId?: string;
                    pid?: number;
                    fullPath?: string;
                    commandLine?: string;
                    eventTime?: components["schemas"]["UnixMillis"];
                };
            };
        };
        responses: {
            /** @description The state of the analysis. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ArtifactAnalysis"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    submitToSandbox: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description An http(s) URL, not encoded. */
                    url: string;
                };
            };
        };
        responses: {
            /** @description The analysis has started. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SandboxResult"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getHexSample: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The file's SHA-1. */
                sha1: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The sample. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HexSample"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getAssetRisk: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description A host id, ARN or user id. */
                id: string;
                /** @description What the id names. */
                type: components["schemas"]["AssetType"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The risk. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AssetRisk"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getWorkbenchAssetRisk: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The alert id. */
                id: string;
                /** @description A host id, ARN or user id. */
                uuid: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The risk. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AssetRisk"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getDeviceProfiles: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The host id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The profiles. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IdentityProfiles"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getUserProfiles: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The user id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The profiles. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IdentityProfiles"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    queryAssetTags: {
        parameters: {
            query: {
                /** @description 1 is a device. This is not the asset type of the risk overview. */
                assetType: 1;
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    assetIDs: string[];
                };
            };
        };
        responses: {
            /** @description The tags of each host. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["AssetTags"][];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listTags: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tags, by label. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Tag"][];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    setAssetTags: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The host id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The custom tags. */
                    tags?: components["schemas"]["Tag"][];
                    /** @description The names in the predefined group `DS`. */
                    predefinedTags?: string[];
                    /** @description Of the custom tags. */
                    version?: components["schemas"]["Version"];
                    /** @description The host's `predefined_tags_version`. */
                    predefinedVersion?: components["schemas"]["Version"];
                };
            };
        };
        responses: {
            /** @description The custom tags as saved. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AssetTags"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            409: components["responses"]["Conflict"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listCases: {
        parameters: {
            query?: {
                /** @description Text that a row's names or descriptions must hold, in any case. */
                keyword?: components["parameters"]["Keyword"];
                /** @description Any of these. Repeat the parameter for each. */
                status?: components["schemas"]["CaseStatus"][];
                /** @description Any of these owners' ids, or `none` for unassigned cases. Repeat the parameter for each. */
                owner?: string[];
                /** @description Only cases that hold this alert. */
                alertId?: string;
                /** @description Only cases in which this event is pinned. */
                eventId?: string;
                /** @description Only cases that hold this object, written `<kind>:<id>`. */
                object?: string;
                /** @description Only cases that cite an event which none but these sources hold. Repeat the parameter for each. */
                sourceId?: string[];
                /** @description The field to sort by, ascending unless `order` is given. */
                sort?: "name" | "score" | "alertCount" | "openTaskCount" | "createdAt" | "updatedAt";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of cases. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["CaseSummary"][];
                        /** @description Matches on all pages. */
                        total: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    createCase: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: components["schemas"]["CaseName"];
                    description?: string;
                    ownerId?: string | null;
                    alertIds?: components["schemas"]["CaseAlertIds"];
                };
            };
        };
        responses: {
            /** @description The case as it is now. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Case"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getCase: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The case id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The case as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Case"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    removeCase: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The case id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            /** @description The case holds alerts, or something that a person wrote. Close it instead. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": components["responses"]["ServerError"];
        };
    };
    updateCase: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The case id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    was?: {
                        name?: components["schemas"]["CaseName"];
                        description?: string;
                        status?: components["schemas"]["CaseStatus"];
                        /** @description Null leaves it unassigned. */
                        ownerId?: string | null;
                    };
                    name?: components["schemas"]["CaseName"];
                    description?: string;
                    status?: components["schemas"]["CaseStatus"];
                    /** @description Null leaves it unassigned. */
                    ownerId?: string | null;
                };
            };
        };
        responses: {
            /** @description The case as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Case"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            /** @description Error number 409001: someone else changed one of these fields first, and nothing was saved. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": components["responses"]["ServerError"];
        };
    };
    saveCaseConclusion: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The case id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    text: string;
                    /** @description The `conclusionVersion` that the user began on. */
                    version?: string;
                };
            };
        };
        responses: {
            /** @description The case as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Case"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listCaseAlerts: {
        parameters: {
            query?: {
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The case id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of alerts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["AlertSummary"][];
                        /** @description Matches on all pages. */
                        total: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    addCaseAlerts: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The case id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    alertIds: components["schemas"]["CaseAlertIds"];
                };
            };
        };
        responses: {
            /** @description What became of each. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description To undo, give these to `removeCaseAlerts`. */
                        added: string[];
                        /** @description How many the case held before. */
                        already: number;
                        /** @description Ids that lead to no alert. */
                        missing: string[];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    removeCaseAlerts: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The case id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    alertIds: components["schemas"]["CaseAlertIds"];
                };
            };
        };
        responses: {
            /** @description What was taken out. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description To undo, give these to `addCaseAlerts`. */
                        removed: string[];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listCaseTimeline: {
        parameters: {
            query?: {
                /** @description Text that a row's names or descriptions must hold, in any case. */
                keyword?: components["parameters"]["Keyword"];
                /** @description The id of a long alert that is to give up to 1,000 events. */
                unfold?: string;
                /** @description Only lines that are there for any of these reasons. Repeat the parameter for each. */
                cited?: ("alert" | "pin" | "entry")[];
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The case id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of lines. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CaseTimeline"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getCaseGraph: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The case id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The graph. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AlertGraph"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listCaseHistory: {
        parameters: {
            query?: {
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The case id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of changes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["CaseChange"][];
                        /** @description Matches on all pages. */
                        total: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    addCaseNote: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The case id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    text: components["schemas"]["CaseText"];
                };
            };
        };
        responses: {
            /** @description The case as it is now. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Case"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    addCaseTask: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The case id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    title: string;
                    ownerId?: string | null;
                    dueAt?: components["schemas"]["CaseTime"] | null;
                };
            };
        };
        responses: {
            /** @description The case as it is now. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Case"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    removeCaseTask: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The case id. */
                id: string;
                /** @description The id of the task, object, pin or entry. */
                itemId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The case as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Case"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    updateCaseTask: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The case id. */
                id: string;
                /** @description The id of the task, object, pin or entry. */
                itemId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CaseTaskChange"];
            };
        };
        responses: {
            /** @description The case as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Case"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            /** @description Error number 409001: someone else changed one of these fields first, and nothing was saved. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": components["responses"]["ServerError"];
        };
    };
    addCaseObject: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The case id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    object: {
                        kind: components["schemas"]["ObjectKind"];
                        id: string;
                        name: string;
                    };
                    comment?: components["schemas"]["CaseComment"];
                    indicator?: boolean;
                };
            };
        };
        responses: {
            /** @description The case as it is now. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Case"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    removeCaseObject: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The case id. */
                id: string;
                /** @description The id of the task, object, pin or entry. */
                itemId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The case as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Case"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    updateCaseObject: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The case id. */
                id: string;
                /** @description The id of the task, object, pin or entry. */
                itemId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    was?: {
                        comment?: components["schemas"]["CaseComment"];
                        indicator?: boolean;
                    };
                    comment?: components["schemas"]["CaseComment"];
                    indicator?: boolean;
                };
            };
        };
        responses: {
            /** @description The case as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Case"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            /** @description Error number 409001: someone else changed one of these fields first, and nothing was saved. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": components["responses"]["ServerError"];
        };
    };
    pinCaseEvent: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The case id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    eventId: string;
                    comment?: components["schemas"]["CaseComment"];
                };
            };
        };
        responses: {
            /** @description The case as it is now. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Case"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    removeCasePin: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The case id. */
                id: string;
                /** @description The id of the task, object, pin or entry. */
                itemId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The case as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Case"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    updateCasePin: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The case id. */
                id: string;
                /** @description The id of the task, object, pin or entry. */
                itemId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    was?: {
                        comment?: components["schemas"]["CaseComment"];
                    };
                    comment?: components["schemas"]["CaseComment"];
                };
            };
        };
        responses: {
            /** @description The case as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Case"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            /** @description Error number 409001: someone else changed one of these fields first, and nothing was saved. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": components["responses"]["ServerError"];
        };
    };
    addCaseEntry: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The case id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    time: components["schemas"]["CaseTime"];
                    text: components["schemas"]["CaseText"];
                };
            };
        };
        responses: {
            /** @description The case as it is now. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Case"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    removeCaseEntry: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The case id. */
                id: string;
                /** @description The id of the task, object, pin or entry. */
                itemId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The case as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Case"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    updateCaseEntry: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The case id. */
                id: string;
                /** @description The id of the task, object, pin or entry. */
                itemId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    was?: {
                        time?: components["schemas"]["CaseTime"];
                        text?: components["schemas"]["CaseText"];
                    };
                    time?: components["schemas"]["CaseTime"];
                    text?: components["schemas"]["CaseText"];
                };
            };
        };
        responses: {
            /** @description The case as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Case"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            /** @description Error number 409001: someone else changed one of these fields first, and nothing was saved. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": components["responses"]["ServerError"];
        };
    };
    getRiskOverview: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The scores. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RiskOverview"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listRiskyAssets: {
        parameters: {
            query?: {
                /** @description Only assets whose score is in this band. */
                band?: components["schemas"]["AlertSeverity"];
                /** @description Rank by the scores of this moment, and not by the latest. */
                at?: components["schemas"]["UnixSeconds"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of assets. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RiskyAssets"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getRiskSettings: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The settings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RiskSettings"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    saveRiskSettings: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RiskSettingsChange"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            409: components["responses"]["Conflict"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listAlertEvents: {
        parameters: {
            query?: {
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The alert id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of events. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getEvent: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The `eventId` of a timeline's line or a graph's edge. */
                eventId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The event. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventRecord"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getObjectEvidence: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    kind: components["schemas"]["ObjectKind"];
                    id: string;
                };
            };
        };
        responses: {
            /** @description What the events show. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ObjectEvidence"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listObjectEvents: {
        parameters: {
            query?: {
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    kind: components["schemas"]["ObjectKind"];
                    id: string;
                    part?: components["schemas"]["EventPart"];
                };
            };
        };
        responses: {
            /** @description One page of events. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    searchEventText: {
        parameters: {
            query?: {
                /** @description The text to look for. */
                keyword?: string;
                /** @description Start of the period, inclusive. Absent means no lower bound. */
                from?: components["parameters"]["From"];
                /** @description End of the period, inclusive. Absent means no upper bound. */
                to?: components["parameters"]["To"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of events. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listExceptions: {
        parameters: {
            query?: {
                /** @description Text that a row's names or descriptions must hold, in any case. */
                keyword?: components["parameters"]["Keyword"];
                /** @description Any of these. Repeat the parameter for each. */
                state?: components["schemas"]["ExceptionState"][];
                /** @description The field to sort by, ascending unless `order` is given. */
                sort?: "title" | "hidden" | "lastHidden" | "expiresAt" | "savedAt";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of exceptions. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Exception"][];
                        /** @description Matches on all pages. */
                        total: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    addException: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ExceptionInput"];
            };
        };
        responses: {
            /** @description The exception as saved. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Exception"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getException: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The exception's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The exception. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Exception"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    saveException: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The exception's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ExceptionInput"];
            };
        };
        responses: {
            /** @description The exception as saved. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Exception"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            409: components["responses"]["Conflict"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    removeException: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The exception's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listHiddenMatches: {
        parameters: {
            query?: {
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The exception's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of events. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getExceptionDraft: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The alert id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The draft. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ExceptionDraft"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    previewException: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ExceptionTrial"];
            };
        };
        responses: {
            /** @description What it would hide. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ExceptionPreview"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    exportExceptions: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A YAML document for each. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/yaml": string;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    importExceptions: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    sigma: components["schemas"]["SigmaFilters"];
                };
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getFeeds: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The feeds and the webhook. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        feeds: components["schemas"]["Feed"][];
                        webhook?: components["schemas"]["Webhook"];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    updateFeed: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The feed id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    silentAfterMs: components["schemas"]["SilentAfter"];
                };
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getHost: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The host id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The host. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Host"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getLegacyEndpoint: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The host id. */
                    computerId: string;
                };
            };
        };
        responses: {
            /** @description The legacy endpoint. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LegacyEndpoint"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    searchIpsRules: {
        parameters: {
            query: {
                /** @description The release of the rule set. */
                dsru_version: "latest";
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    filter?: {
                        /** @enum {string} */
                        field: "identifier" | "name";
                        /**
                         * @description `in` wants an equal value; `contains` a part, in any case.
                         * @enum {string}
                         */
                        operator: "in" | "contains";
                        values: string[];
                    }[];
                    /** @description 1,000 when absent. */
                    limit?: number;
                    offset?: number;
                    /** @description A leading minus reverses the order. */
                    order_by?: ("identifier" | "-identifier" | "name" | "-name")[];
                };
            };
        };
        responses: {
            /** @description One page of rules. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["IpsRule"][];
                        total?: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    huntEvents: {
        parameters: {
            query?: {
                /** @description In the hunting language, such as `process.name:powershell.exe and -enc`. Absent matches everything. One that cannot be read, or names an unknown field, gets 400 with the code 400600 and a message that says where. */
                q?: string;
                /** @description Start of the period, inclusive. Absent means no lower bound. */
                from?: components["parameters"]["From"];
                /** @description End of the period, inclusive. Absent means no upper bound. */
                to?: components["parameters"]["To"];
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of events, and how all of them fall over time. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HuntPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    countEvents: {
        parameters: {
            query: {
                /** @description In the hunting language, such as `process.name:powershell.exe and -enc`. Absent matches everything. One that cannot be read, or names an unknown field, gets 400 with the code 400600 and a message that says where. */
                q?: string;
                /**
                 * @description The fields to count by.
                 * @example [
                 *       "host.name"
                 *     ]
                 */
                by: string[];
                /** @description Start of the period, inclusive. Absent means no lower bound. */
                from?: components["parameters"]["From"];
                /** @description End of the period, inclusive. Absent means no upper bound. */
                to?: components["parameters"]["To"];
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of groups. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventGroupPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listEventFields: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The common fields, and those of the logs that were read. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventFieldList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    exportEvents: {
        parameters: {
            query?: {
                /** @description In the hunting language, such as `process.name:powershell.exe and -enc`. Absent matches everything. One that cannot be read, or names an unknown field, gets 400 with the code 400600 and a message that says where. */
                q?: string;
                /** @description CSV with a heading row, or a JSON object a line. */
                format?: "csv" | "jsonl";
                /** @description The fields of a CSV file, after time, id, log and description. Absent gives the host, the user, and the event's own fields as JSON. */
                columns?: string[];
                /** @description Start of the period, inclusive. Absent means no lower bound. */
                from?: components["parameters"]["From"];
                /** @description End of the period, inclusive. Absent means no upper bound. */
                to?: components["parameters"]["To"];
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The events, the newest first unless `order` is `asc`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": unknown;
                    "application/x-ndjson": unknown;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listSavedHunts: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All of them, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["SavedHunt"][];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    saveHunt: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewHunt"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    removeSavedHunt: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The saved hunt's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listSuggestedIncidents: {
        parameters: {
            query?: {
                /** @description Start of the period, inclusive. Absent means no lower bound. */
                from?: components["parameters"]["From"];
                /** @description End of the period, inclusive. Absent means no upper bound. */
                to?: components["parameters"]["To"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of incidents, and how much was compared to find them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SuggestedIncidentPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    acceptIncident: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: components["schemas"]["CaseName"];
                    description?: string;
                    alertIds: components["schemas"]["CaseAlertIds"];
                };
            };
        };
        responses: {
            /** @description The case that holds the incident. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        case: components["schemas"]["CaseRef"];
                        created: boolean;
                        /** @description Alerts that this request put in. */
                        added: number;
                        /** @description Alerts that no longer exist. */
                        missing: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listEndpoints: {
        parameters: {
            query?: {
                /** @description Text that a row's names or descriptions must hold, in any case. */
                keyword?: components["parameters"]["Keyword"];
                /** @description Any of these. Repeat the parameter for each. */
                verdict?: components["schemas"]["Verdict"][];
                /** @description Any of these. Repeat the parameter for each. */
                connectivity?: components["schemas"]["Connectivity"][];
                /** @description Any of these. Repeat the parameter for each. */
                type?: components["schemas"]["EndpointType"][];
                /** @description Only hosts with this custom tag, in any case. */
                tagLabel?: string;
                /** @description With `tagLabel`, only hosts where it has this value. */
                tagValue?: string;
                /** @description Only hosts whose address is in the network group of this name. */
                networkGroup?: string;
                /** @description The field to sort by, ascending unless `order` is given. */
                sort?: "name" | "os" | "address" | "user" | "riskScore" | "lastSeen" | "firstSeen" | "alertCount" | "eventCount";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of endpoints. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["EndpointRow"][];
                        /** @description Matches on all pages. */
                        total: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listMobileDevices: {
        parameters: {
            query?: {
                /** @description Text that a row's names or descriptions must hold, in any case. */
                keyword?: components["parameters"]["Keyword"];
                /** @description Any of these. Repeat the parameter for each. */
                verdict?: components["schemas"]["Verdict"][];
                /** @description Any of these. Repeat the parameter for each. */
                platform?: components["schemas"]["MobilePlatform"][];
                /** @description Only this device. */
                deviceId?: string;
                /** @description Only devices of this name, in any case. */
                deviceName?: string;
                /** @description The field to sort by, ascending unless `order` is given. */
                sort?: "name" | "model" | "user" | "lastSeen";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of mobile devices. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["MobileRow"][];
                        /** @description Matches on all pages. */
                        total: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listAssets: {
        parameters: {
            query?: {
                /** @description Text that a row's names or descriptions must hold, in any case. */
                keyword?: components["parameters"]["Keyword"];
                /** @description Any of these. Repeat the parameter for each. */
                assetType?: components["schemas"]["AssetCategory"][];
                /** @description Any of these. Repeat the parameter for each. */
                verdict?: components["schemas"]["Verdict"][];
                /** @description The field to sort by, ascending unless `order` is given. */
                sort?: "name" | "riskScore" | "alertCount" | "lastSeen";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of assets. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["AssetRow"][];
                        /** @description Matches on all pages. */
                        total: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listInsights: {
        parameters: {
            query?: {
                /** @description Text that a row's names or descriptions must hold, in any case. */
                keyword?: components["parameters"]["Keyword"];
                /** @description Any of these. Repeat the parameter for each. */
                type?: components["schemas"]["InsightType"][];
                /** @description Only the report of this name, or those about the threat of this name, in any case. */
                name?: string;
                /** @description The field to sort by, ascending unless `order` is given. */
                sort?: "name" | "alertCount" | "lastSeen";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of intelligence insights. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Insight"][];
                        /** @description Matches on all pages. */
                        total: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listNetworkGroups: {
        parameters: {
            query?: {
                /** @description Text that a row's names or descriptions must hold, in any case. */
                keyword?: components["parameters"]["Keyword"];
                /** @description The field to sort by, ascending unless `order` is given. */
                sort?: "name" | "hostCount";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of network groups. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["NetworkGroup"][];
                        /** @description Matches on all pages. */
                        total: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    addNetworkGroup: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewNetworkGroup"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    saveNetworkGroup: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The group's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangedNetworkGroup"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            409: components["responses"]["Conflict"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    removeNetworkGroup: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The group's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listTagValues: {
        parameters: {
            query?: {
                /** @description Text that a row's names or descriptions must hold, in any case. */
                keyword?: components["parameters"]["Keyword"];
                /** @description The field to sort by, ascending unless `order` is given. */
                sort?: "label" | "value" | "hostCount";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of tag values. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["TagUsage"][];
                        /** @description Matches on all pages. */
                        total: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    addTagValue: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TagValue"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    removeTagValue: {
        parameters: {
            query: {
                /** @description The tag's label. */
                label: string;
                /** @description The value to remove. */
                value: string;
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getLineageNodes: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    edge_ids: string[];
                };
            };
        };
        responses: {
            /** @description The nodes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        nodes: components["schemas"]["LineageNode"][];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getLineageEntries: {
        parameters: {
            query: {
                /** @description The edge. */
                edgeId: string;
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The original files. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        entries: components["schemas"]["LineageEntry"][];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getObjectGroup: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The group's id. */
                    payload: string;
                };
            };
        };
        responses: {
            /** @description The files. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ObjectGroup"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    lookUpIndicators: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    indicators: components["schemas"]["Indicator"][];
                    /** @description False when nothing will link to this list, so that it need not be kept. */
                    keep?: boolean;
                };
            };
        };
        responses: {
            /** @description One item for each indicator, in the order asked. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lookup"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getLookup: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description From the answer of `lookUpIndicators`. */
                lookupId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One item for each indicator, in the order first asked. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Lookup"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getNotificationCounts: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The counts and the way to the live channel. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NotificationStatus"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listNotifications: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The language of the texts, as a BCP 47 tag. */
                lang: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The notifications. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NotificationList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getBanners: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The banners. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Banners"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    dismissBanner: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The banner. */
                    pid: string;
                };
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    hideBanner: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The banner. */
                    pid: string;
                };
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getPromotion: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The offer, if there is one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Promotion"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getEmail: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    messageId: string;
                };
            };
        };
        responses: {
            /** @description The email message. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Email"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getFile: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The SHA-1. An MD5 or a SHA-256 finds the file too. */
                    sha1: string;
                };
            };
        };
        responses: {
            /** @description The file. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FileProfile"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getUrl: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @example https://cdn-sync.example/update/stage2.ps1 */
                    url: string;
                };
            };
        };
        responses: {
            /** @description The URL. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NetworkIndicator"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getDomain: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description In Unicode or Punycode, in any case.
                     * @example cdn-sync.example
                     */
                    domain: string;
                };
            };
        };
        responses: {
            /** @description The domain. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NetworkIndicator"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getIp: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description IPv4, or IPv6 in any spelling.
                     * @example 203.0.113.48
                     */
                    ip: string;
                };
            };
        };
        responses: {
            /** @description The IP address. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NetworkIndicator"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getMobileDevice: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    deviceId: string;
                };
            };
        };
        responses: {
            /** @description The mobile device. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MobileDevice"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getUserAccount: {
        parameters: {
            query: {
                /** @description The user id. */
                userId: string;
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The user. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserAccount"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getContainer: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    containerId: string;
                };
            };
        };
        responses: {
            /** @description The container. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Container"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getCloudAsset: {
        parameters: {
            query: {
                /** @description The provider's name for the resource. */
                arn: string;
                /** @description Always `cloudAsset`. */
                assetType: "cloudAsset";
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The asset. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CloudAsset"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getThreatInsight: {
        parameters: {
            query: {
                /** @description The part of the threat id after the first colon. */
                name: string;
                /** @description The part of the threat id before the first colon. */
                type: "malware" | "tool";
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The insight. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ThreatInsight"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listDataPolicies: {
        parameters: {
            query?: {
                /** @description Text that a row's names or descriptions must hold, in any case. */
                keyword?: components["parameters"]["Keyword"];
                /** @description The field to sort by, ascending unless `order` is given. */
                sort?: "name" | "matchCount" | "lastMatch";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of data policies. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["DataPolicy"][];
                        /** @description Matches on all pages. */
                        total: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getDataPolicy: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The policy's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DataPolicy"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    saveDataPolicy: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The policy's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DataPolicySettings"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            409: components["responses"]["Conflict"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getDataLineage: {
        parameters: {
            query?: {
                /** @description Any movement of the lineage, or an entry's `source_id`. */
                edgeId?: string;
                /** @description The original file's `entry_id`. */
                entryId?: string;
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The movements, the oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DataLineage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listEmailPolicies: {
        parameters: {
            query?: {
                /** @description Text that a row's names or descriptions must hold, in any case. */
                keyword?: components["parameters"]["Keyword"];
                /** @description Any of these. Repeat the parameter for each. */
                type?: components["schemas"]["EmailPolicyType"][];
                /** @description The field to sort by, ascending unless `order` is given. */
                sort?: "name" | "mailboxCount";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of email protection policies. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["EmailPolicy"][];
                        /** @description Matches on all pages. */
                        total: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getEmailPolicy: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The policy's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EmailPolicy"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    saveEmailPolicy: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The policy's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EmailPolicySettings"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            409: components["responses"]["Conflict"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getProcessLineage: {
        parameters: {
            query: {
                /** @description The id of a process, as in an `ObjectRef`. */
                processId: string;
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The process and its ancestors. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProcessLineage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listProcessChildren: {
        parameters: {
            query: {
                /** @description The id of a process, as in an `ObjectRef`. */
                processId: string;
                /** @description Words that must each be in the name, pid, user or whole command line, in any case. */
                keyword?: string;
                /** @description Only those with an alert, or if false those with none. */
                alerted?: boolean;
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of children. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProcessPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listProcessActivity: {
        parameters: {
            query: {
                /** @description The id of a process, as in an `ObjectRef`. */
                processId: string;
                kind?: components["schemas"]["ProcessActKind"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The process, and one page of its events. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProcessActivity"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getRemoteSupport: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The settings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RemoteSupport"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    saveRemoteSupport: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RemoteSupport"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listSupportRequests: {
        parameters: {
            query?: {
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of requests. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SupportRequests"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    decideSupportRequest: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The request's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SupportDecision"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getCaseReport: {
        parameters: {
            query?: {
                /** @description The most lines for one alert, which are its first events and its last. */
                eventsPerAlert?: number;
                /** @description Whether each record comes with its text. */
                raw?: boolean;
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The report's content. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CaseReport"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getShiftSummary: {
        parameters: {
            query?: {
                /** @description Start of the period, inclusive. Absent means no lower bound. */
                from?: components["parameters"]["From"];
                /** @description End of the period, inclusive. Absent means no upper bound. */
                to?: components["parameters"]["To"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The summary. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ShiftSummary"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listRules: {
        parameters: {
            query?: {
                /** @description Text that a row's names or descriptions must hold, in any case. */
                keyword?: components["parameters"]["Keyword"];
                /** @description Any of these. Repeat the parameter for each. */
                level?: components["schemas"]["RuleLevel"][];
                /** @description Any of these. Repeat the parameter for each. */
                state?: components["schemas"]["RuleState"][];
                /** @description Any of these. Repeat the parameter for each. */
                source?: components["schemas"]["RuleSource"][];
                /** @description An ATT&CK id. A technique includes its sub-techniques. */
                technique?: string;
                /** @description Only rules that lack this, in the words of their `needs`. */
                needs?: string;
                /** @description The field to sort by, ascending unless `order` is given. */
                sort?: "title" | "level" | "matches" | "falseShare";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of rules. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulePage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    addRule: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RuleText"];
            };
        };
        responses: {
            /** @description The rule that no other in the text refers to. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedRule"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getRule: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The rule's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The rule. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuleDetails"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    saveRule: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The rule's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RuleEdit"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            409: components["responses"]["Conflict"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    removeRule: {
        parameters: {
            query?: {
                /** @description The version that the user saw. */
                version?: string;
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The rule's id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            409: components["responses"]["Conflict"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    switchRules: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RuleSwitch"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getRuleMatrix: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The matrix. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuleMatrix"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    checkRule: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RuleDraft"];
            };
        };
        responses: {
            /** @description What the check found. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuleCheck"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    tryRule: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RuleDraft"];
            };
        };
        responses: {
            /** @description What was searched, and what matched. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuleTrial"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    explainRule: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RuleQuestion"];
            };
        };
        responses: {
            /** @description The conditions. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RuleExplanation"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getHuntAsRule: {
        parameters: {
            query?: {
                /** @description In the hunting language. */
                q?: string;
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The rule's text. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HuntAsRule"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    search: {
        parameters: {
            query?: {
                /** @description The text to look for. */
                keyword?: string;
                /** @description Return only this kind. The counts still cover every kind. */
                kind?: components["schemas"]["ObjectKind"];
                /** @description Start of the period, inclusive. Absent means no lower bound. */
                from?: components["parameters"]["From"];
                /** @description End of the period, inclusive. Absent means no upper bound. */
                to?: components["parameters"]["To"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of matches. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SearchResults"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getObjectSummary: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    kind: components["schemas"]["ObjectKind"];
                    id: string;
                };
            };
        };
        responses: {
            /** @description The object and what it touches. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ObjectRelations"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getAuth: {
        parameters: {
            query?: {
                /** @description The browser's language, used until the user saves one. */
                lang?: string;
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The signed-in account. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuthInfo"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getMenu: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The menu. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Menu"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getSession: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The time left. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SessionStatus"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    reportActivity: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    isActive: boolean;
                };
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    saveLanguage: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    lang: components["schemas"]["Language"];
                };
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getLandingPage: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The saved choice. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LandingPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    saveLandingPage: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LandingPage"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    saveTimeZone: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    timeZone: components["schemas"]["TimeZone"];
                    version?: components["schemas"]["Version"];
                };
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            409: components["responses"]["Conflict"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getPreRelease: {
        parameters: {
            query?: {
                /** @description The language of the texts, as a BCP 47 tag. */
                lang?: string;
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The pre-release feature, such as `platform-data-query-preview`. */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The feature. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PreRelease"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    setPreReleaseOptIn: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The pre-release feature, such as `platform-data-query-preview`. */
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    optIn: boolean;
                };
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getPreReleaseHtml: {
        parameters: {
            query?: {
                /** @description The language of the texts, as a BCP 47 tag. */
                lang?: string;
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The pre-release feature, such as `platform-data-query-preview`. */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The terms. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        html: string;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    enableAdvancedFunction: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    acceptTerms: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The value of `showMSPTermsPopup`. */
                    version: number;
                };
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    hideUpgradeBanner: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The account id. */
                    prefix: string;
                };
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getUpgradeUrl: {
        parameters: {
            query?: {
                /** @description The language of the texts, as a BCP 47 tag. */
                lang?: string;
                /** @description The console page to return to afterwards. */
                relayState?: string;
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The address, to open in a new window. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        upgradeUrl: components["schemas"]["Link"];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getNetworkSimulationStatus: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The SMS and its last simulation. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["NetworkSimulationStatus"];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    triggerNetworkSimulation: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    smsUUID: string;
                    smsIP: string;
                };
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            /** @description Too many simulations are waiting for their alert. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": components["responses"]["ServerError"];
        };
    };
    triggerSignInSimulation: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: components["responses"]["Done"];
            /**
             * @description | `error.code` | Cause |
             *     | --- | --- |
             *     | 7930101 | No cloud directory is connected. |
             *     | 7930201 | The directory has not granted the permission to read sign-ins. |
             *     | 7935401 | The directory's licence does not include sign-in logs. |
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            /** @description Too many simulations are waiting for their alert. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": components["responses"]["ServerError"];
        };
    };
    getDownloadUrls: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    objectKeys: components["schemas"]["DemoArchiveKey"][];
                    /**
                     * @description How long the links work. The console asks for 6000.
                     * @example 6000
                     */
                    signedUrlExpireSeconds: number;
                };
            };
        };
        responses: {
            /** @description The links. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DownloadItem"][];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getSimulationDevices: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The appliances. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            behavior_anomaly_device_list: components["schemas"]["SimulationDeviceList"];
                            threat_actor_simulation_device_list: components["schemas"]["SimulationDeviceList"];
                        };
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    triggerAnomalySimulation: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AnomalySimulationRequest"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            /**
             * @description | `info.number` | Cause |
             *     | --- | --- |
             *     | 132333 | The body is invalid, or names an unknown appliance. |
             *     | 132334 | A server address is not public. |
             *     | 132335 | The client address is not private. |
             *     | 132336 | The client address is not IPv4. |
             *     | 132337 | A server address is not IPv4. |
             *     | 132338 | An address is used twice. |
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SimulationTriggerError"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            /** @description Too many simulations are waiting for their alert. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": components["responses"]["ServerError"];
        };
    };
    triggerThreatActorSimulation: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ThreatActorSimulationRequest"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            /**
             * @description | `info.number` | Cause |
             *     | --- | --- |
             *     | 132333 | The body is invalid, names an unknown appliance, or lacks a host of the scenario. |
             *     | 132334 | A later host's address is one that no host can have, such as loopback or multicast. |
             *     | 132335 | The same, for the scenario's first host. |
             *     | 132336 | The first host's address is not IPv4. |
             *     | 132337 | A later host's address is not IPv4. |
             *     | 132338 | An address is used twice. |
             *     | 132124 | A threat actor simulation is still running. |
             *     | 132125 | The appliance did not answer in time. |
             *     | 132126 | The appliance could not start the replay. |
             */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SimulationTriggerError"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            /** @description Too many simulations are waiting for their alert. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": components["responses"]["ServerError"];
        };
    };
    listSimulationRuns: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The runs. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["SimulationRun"][];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    startMarkerSimulation: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The run. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SimulationRun"];
                };
            };
            /** @description Error number 400412: no rule that looks for the marker is on. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            /** @description Too many simulations are waiting for their alert. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": components["responses"]["ServerError"];
        };
    };
    listSimulationClusters: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The clusters. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["SimulationCluster"][];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    triggerContainerSimulation: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    clusterId: string;
                };
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            /** @description Too many simulations are waiting for their alert. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": components["responses"]["ServerError"];
        };
    };
    getSensorTestUrl: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The address. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uri */
                        url: string;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    downloadDemoArchive: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The signed part of an address that the platform issued. */
                ticket: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A ZIP archive with the password `parapet-demo`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/zip": unknown;
                };
            };
            400: components["responses"]["BadRequest"];
            /** @description The ticket is altered, expired or meant for something else. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": components["responses"]["ServerError"];
        };
    };
    reportSimulationRun: {
        parameters: {
            query?: {
                /** @description The machine that ran it. */
                hostname?: string;
            };
            header?: {
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The signed part of an address that the platform issued. */
                ticket: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            /** @description The ticket is altered, expired or meant for something else. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            /** @description Too many simulations are waiting for their alert. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": components["responses"]["ServerError"];
        };
    };
    listSources: {
        parameters: {
            query?: {
                /** @description Text that a row's names or descriptions must hold, in any case. */
                keyword?: components["parameters"]["Keyword"];
                /** @description Any of these. Repeat the parameter for each. */
                status?: components["schemas"]["SourceStatus"][];
                /** @description The field to sort by, ascending unless `order` is given. */
                sort?: "path" | "status" | "records" | "firstEvent" | "lastEvent" | "importedAt";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of sources. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Source"][];
                        /** @description Matches on all pages. */
                        total: number;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    uploadSource: {
        parameters: {
            query: {
                /** @description The file's name, which only labels it. */
                name: string;
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            /** @description The file is larger than the platform takes. The message has the limit. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": components["responses"]["ServerError"];
        };
    };
    removeSource: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The source id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            /** @description An import is running. Try again when it has ended. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": components["responses"]["ServerError"];
        };
    };
    getCoverage: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The coverage. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Coverage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getOverview: {
        parameters: {
            query?: {
                /** @description Start of the period, inclusive. Absent means no lower bound. */
                from?: components["parameters"]["From"];
                /** @description End of the period, inclusive. Absent means no upper bound. */
                to?: components["parameters"]["To"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The overview. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Overview"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getSsoStatus: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Where step 3 goes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        redirectUrl?: components["schemas"]["Link"];
                    };
                };
            };
            /** @description The request breaks the contract, or the company's single sign-on is not ready. Error number 4006031 means that it is not set up, and 4006032 that this account is not part of it. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    createSsoToken: {
        parameters: {
            query: {
                /** @description An id that the console makes up, the same in steps 2 and 3. */
                request_id: string;
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
                /** @description The application that asks. */
                "x-application-name"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @example 65 */
                    expiryMinutes: number;
                    /** @enum {string} */
                    page: "roleManagement";
                };
            };
        };
        responses: {
            /** @description The token. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        token: string;
                    };
                };
            };
            /** @description The request breaks the contract, or the company's single sign-on is not ready. Error number 4006031 means that it is not set up, and 4006032 that this account is not part of it. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getSsoUrl: {
        parameters: {
            query: {
                /** @description An id that the console makes up, the same in steps 2 and 3. */
                request_id: string;
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The address to open. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            url?: components["schemas"]["Link"];
                        };
                    };
                };
            };
            /** @description The request breaks the contract, or the company's single sign-on is not ready. Error number 4006031 means that it is not set up, and 4006032 that this account is not part of it. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    submitSupportCase: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SupportCase"];
            };
        };
        responses: {
            204: components["responses"]["Done"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getPartner: {
        parameters: {
            query?: {
                /** @description Include the support address. */
                withemail?: boolean;
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The partner. */
                partnerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The partner. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Partner"];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listAlertGroups: {
        parameters: {
            query: {
                /** @description What the alerts of a group share. */
                by: "rule" | "host" | "user";
                /** @description Start of the period, inclusive. Absent means no lower bound. */
                from?: components["parameters"]["From"];
                /** @description End of the period, inclusive. Absent means no upper bound. */
                to?: components["parameters"]["To"];
                /** @description As for `listAlerts`. */
                keyword?: string;
                /** @description As for `listAlerts`. */
                severity?: components["schemas"]["AlertSeverity"][];
                /** @description As for `listAlerts`. */
                status?: components["schemas"]["AlertStatus"][];
                /** @description As for `listAlerts`. */
                owner?: string;
                /** @description With `triage`. Any of these. Repeat the parameter for each. */
                verdict?: components["parameters"]["VerdictFilter"];
                /** @description With `triage`. In the hunting language, such as `technique:T1003 and not user.name:svc-*`. A term holds if the alert's own fact, or any one of its events, answers to it. One that cannot be read gets 400 with the code 400600. */
                q?: components["parameters"]["AlertQuery"];
                /** @description The column to sort by: `score` when absent, and descending unless `order` is given. */
                sort?: "score" | "count" | "lastSeen";
                /** @description The direction of the sort. */
                order?: components["parameters"]["Order"];
                /** @description How many matching rows to skip. */
                offset?: components["parameters"]["Offset"];
                /** @description The most rows to return. Only the last page has fewer. */
                limit?: components["parameters"]["Limit"];
            };
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of groups. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["AlertGroup"][];
                        /** @description Groups on all pages. */
                        total: number;
                        asOf: components["schemas"]["AlertRevision"];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    listAlertFields: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The fields. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AlertFieldList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    getAlertHistory: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path: {
                /** @description The alert id. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The history. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AlertHistory"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
    resolveAlertSelection: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MatchingAlerts"];
            };
        };
        responses: {
            /** @description The ids, the worst alert first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        ids: string[];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            /** @description Error number 409003: more alerts match than were selected. Nothing was changed. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": components["responses"]["ServerError"];
        };
    };
    triageAlerts: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    alerts?: components["schemas"]["SeenAlert"][];
                    matching?: components["schemas"]["MatchingAlerts"];
                    change: components["schemas"]["AlertChange"];
                };
            };
        };
        responses: {
            /** @description What became of the alerts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TriageResult"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            406: components["responses"]["SignedOut"];
            /** @description Error number 409003: more alerts match than were selected. Nothing was changed. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
            "5XX": components["responses"]["ServerError"];
        };
    };
    undoTriage: {
        parameters: {
            query?: never;
            header?: {
                /** @description A new id for each request. The platform echoes it, and errors show it to the user. */
                "x-trace-id"?: components["parameters"]["TraceId"];
                /** @description The customer that a service provider is working for. Absent for the user's own company. */
                "x-target-customer"?: components["parameters"]["TargetCustomer"];
                /** @description Makes a retry harmless. Once a request has succeeded, the same request with the same key, from the same user for the same customer, gets the first answer and changes nothing. Another request with that key gets 400, error number 400422. A failure is not remembered. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The `changeId`. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What became of the alerts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TriageResult"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["SignedOut"];
            "5XX": components["responses"]["ServerError"];
        };
    };
}
