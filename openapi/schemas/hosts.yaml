Host:
  type: object
  description:
    An endpoint. A field that does not apply to its variant is absent; one that applies but
    is not known is null.
  required: [id, hostname]
  properties:
    id:
      type: string
      description: The host id, which every call about this host takes.
    hostname: { type: string }
    type: { type: [string, 'null'], enum: [desktop, server, null] }
    product_installed:
      type: array
      items:
        type: string
        enum:
          [
            saas_endpoint_protection,
            on_premises_endpoint_protection,
            workload_protection,
            endpoint_sensor,
          ]
      description: The products on the host. With only `endpoint_sensor` it is a standalone sensor.
    detail_profile:
      type: object
      description: Which variant of each tab applies.
      properties:
        basic:
          type: string
          enum: [saas_windows, saas_mac, on_premises, linux, unix, standalone_sensor]
        policy:
          type: string
          description:
            '`optin:unified-policy` and `uppreview:xes:all` mean the unified policy. Any other
            value, such as `saas_windows` or `on_premises`, means a classic one.'
    endpoint_connectivity:
      type: [string, 'null']
      description: '`connected`, `unknown`, or another state such as `disconnected`.'
    last_connected_time: { oneOf: [{ $ref: common.yaml#/UnixSeconds }, { type: 'null' }] }
    instance:
      type: object
      properties:
        name: { type: [string, 'null'] }
        is_opt_in_version_control_policies_feature: { type: boolean }
    group:
      type: object
      properties:
        name: { type: [string, 'null'] }
        xes_group_name: { type: [string, 'null'] }
    last_ip_used: { type: [string, 'null'] }
    last_scan_time: { oneOf: [{ $ref: common.yaml#/UnixSeconds }, { type: 'null' }] }
    engines: { type: array, items: { $ref: '#/HostComponent' } }
    patterns: { type: array, items: { $ref: '#/HostComponent' } }
    agent_version:
      type: object
      properties:
        endpoint_protection: { type: [string, 'null'] }
        endpoint_sensor: { type: [string, 'null'] }
    epp_component_module_status: { type: [string, 'null'], enum: [on, off, null] }
    epp_component_module_last_connected_time:
      { oneOf: [{ $ref: common.yaml#/UnixSeconds }, { type: 'null' }] }
    display_name: { type: [string, 'null'] }
    ring:
      type: [string, 'null']
      description: The deployment ring. Present only where ring deployment applies.
    components_update_setting:
      type: [string, 'null']
      enum: [n, n-1, n-2, n-3, n-4, n-5, n-6, n-7, n-8, null]
      description: How many versions behind the latest the patterns are held.
    service_gateway_proxy_info:
      type: object
      properties:
        value: { type: [string, 'null'] }
        fqdn: { type: [string, 'null'] }
        ips:
          type: array
          items: { type: string }
          description: The platform lists the first 20 at most.
    last_logged_on_user: { type: [string, 'null'] }
    last_logged_on_user_id:
      type: string
      description: The user id of `last_logged_on_user`, when it is known.
    cpu_arch: { type: [string, 'null'] }
    domain_hierarchy: { type: [string, 'null'] }
    tags: { type: array, items: { type: string } }
    predefined_tags:
      type: array
      items:
        type: object
        required: [id, tags]
        properties:
          id: { type: string }
          tags:
            type: array
            items:
              type: object
              required: [name]
              properties:
                name: { type: string }
      description: Tags by group. The console shows the group `DS`.
    predefined_tags_version: { $ref: 'common.yaml#/Version' }
    os:
      type: object
      properties:
        platform: { type: [string, 'null'], enum: [windows, mac, linux, unix, null] }
        name: { type: [string, 'null'] }
        arch: { type: [string, 'null'] }
        version: { type: [string, 'null'] }
        kernel_version: { type: [string, 'null'] }
    network_interfaces: { type: array, items: { $ref: '#/NetworkInterface' } }
    xdr_device_id: { type: [string, 'null'] }
    cloned:
      type: object
      properties:
        endpoint_type: { type: [string, 'null'] }
        agent_config_type: { type: [string, 'null'] }
    agent_ksp_version:
      type: [string, 'null']
      description: The agent's kernel module version, or two separated by a comma.
    sensor_ksp_version:
      type: [string, 'null']
      description: The sensor's kernel module version, or two separated by a comma.
    security_update_plan: { type: [string, 'null'] }
    agent_update_policy: { type: [string, 'null'] }
    program_update_status: { oneOf: [{ $ref: '#/HostUpdateStatus' }, { type: 'null' }] }
    agent_update_status: { oneOf: [{ $ref: '#/HostUpdateStatus' }, { type: 'null' }] }
    component_update_status: { oneOf: [{ $ref: '#/HostUpdateStatus' }, { type: 'null' }] }
    component_update_change:
      oneOf:
        - { $ref: common.yaml#/UnixSeconds }
        - { type: 'null' }
      description: When `component_update_status` last changed.
    gcp_network_tags: { type: array, items: { type: string } }
    docker_engine: { type: [string, 'null'] }
    virtual_machine_details:
      type: array
      items:
        type: object
        required: [key, value]
        properties:
          key: { type: string }
          value:
            type: [string, 'null']
            description: JSON text for the keys `customAttributes`, `labels`, `metadata` and `securityGroups`.
    description: { type: [string, 'null'] }
    isolation_status: { type: [string, 'null'], enum: [isolated, not_isolated, pending, null] }
    credit_allocation_status:
      type: array
      items: { type: string }
      description: The features for which this host uses credits.
    policy:
      type: object
      properties:
        name: { type: [string, 'null'] }
    sensor_policy:
      type: [string, 'null']
      description: The name of the endpoint sensor policy.
    sensor_policy_override: { type: [string, 'null'], enum: [enabled, disabled, null] }
    xes_features:
      type: array
      items:
        type: object
        required: [name]
        properties:
          name:
            type: string
            enum: [endpoint_sensor, data_sensor, advanced_risk_telemetry, browser_extension]
          summarized_status: { oneOf: [{ $ref: '#/FeatureStatus' }, { type: 'null' }] }
      description: The sensor's features.
    ad_sensor_status: { oneOf: [{ $ref: '#/FeatureStatus' }, { type: 'null' }] }
    epp_features:
      type: array
      items: { $ref: '#/ProtectionFeature' }
      description: The protection features that apply to this variant.
    ips_resource_ids:
      type: array
      items: { type: string }
      description: Identifiers of the intrusion prevention rules in force.
    unified_policy: { type: [string, 'null'], description: The name of the unified policy. }
    unified_policy_private_preview:
      type: boolean
      description: Whether private-preview features, such as the AD sensor, apply.
    unified_policy_assignments:
      type: object
      properties:
        assignment_name: { type: [string, 'null'] }
        priority_name: { type: [string, 'null'] }
    unified_policy_anti_malware_schedule_scan:
      type: [object, 'null']
      properties:
        id: { type: string }
        name: { type: string }
HostComponent:
  type: object
  description: A scan engine or a pattern.
  required: [type]
  properties:
    type: { type: string }
    version: { type: [string, 'null'] }
    last_update_time: { oneOf: [{ $ref: common.yaml#/UnixSeconds }, { type: 'null' }] }
HostUpdateStatus: { type: string, enum: [up_to_date, update_available, updating, failed] }
FeatureStatus: { type: string, enum: [enabled, disabled, not_compliant, not_supported] }
ProtectionFeature:
  type: object
  required: [name]
  properties:
    name:
      type: string
      enum:
        [
          anti_malware,
          behavior_monitoring,
          predictive_machine_learning,
          web_reputation,
          suspicious_connection,
          vulnerability_protection,
          device_control,
          application_control,
          firewall,
          smart_feedback,
          integrated_endpoint_sensor,
          data_loss_prevention,
          activity_monitoring,
          agent_self_protection,
          integrity_monitoring,
          intrusion_prevention,
          log_inspection,
          sap_scanner,
        ]
    status: { oneOf: [{ $ref: '#/FeatureStatus' }, { type: 'null' }] }
    not_compliant_sub_features:
      type: array
      items:
        type: object
        required: [name]
        properties:
          name: { type: string }
          status: { oneOf: [{ $ref: '#/FeatureStatus' }, { type: 'null' }] }
    pattern_outdated: { type: boolean }
NetworkInterface:
  type: object
  required: [name]
  properties:
    name: { type: string }
    display_name: { type: [string, 'null'] }
    mac: { type: [string, 'null'] }
    dhcp: { type: boolean }
    ips: { type: array, items: { type: string } }
LegacyEndpoint:
  type: object
  description: A host as the older endpoint service describes it.
  required: [hostname]
  properties:
    hostname:
      type: object
      required: [value]
      properties:
        value: { type: string }
    ip:
      type: object
      properties:
        value: { type: [string, 'null'] }
    macAddr:
      type: object
      properties:
        value: { type: [string, 'null'] }
    cloudMeta:
      type: object
      properties:
        instanceId: { type: [string, 'null'] }
        cloudProvider: { type: [string, 'null'] }
        vpcId: { type: [string, 'null'] }
        regionId: { type: [string, 'null'] }
    logonAccount:
      type: object
      properties:
        value: { type: array, items: { type: string } }
        userIds:
          type: array
          items: { type: string }
          description: The user ids of `value`, in the same order.
    osName: { type: [string, 'null'] }
    osVersion: { type: [string, 'null'] }
    agentList:
      type: array
      items: { type: string }
      description: Each installed agent, with its version.
IpsRule:
  type: object
  required: [identifier, name]
  properties:
    identifier: { type: string }
    name: { type: string }
