# Rendered from charts/olm-exporter by `make generate`.
# PLACEHOLDER: no image is published. Replace REPLACE-WITH-YOUR-IMAGE with one that you have built and pushed.
apiVersion: v1
kind: Namespace
metadata:
  name: olm-exporter
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
# Source: olm-exporter/templates/networkpolicy.yaml
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: olm-exporter
  namespace: "olm-exporter"
  labels:
    app.kubernetes.io/name: olm-exporter
    app.kubernetes.io/instance: "olm-exporter"
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: olm-exporter
      app.kubernetes.io/instance: "olm-exporter"
  policyTypes: [Ingress]
  ingress:
    - ports:
        - port: 8080
      from:
        - namespaceSelector:
            matchExpressions:
              - key: kubernetes.io/metadata.name
                operator: In
                values: ["monitoring"]

---
# Source: olm-exporter/templates/rbac.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: olm-exporter
  namespace: "olm-exporter"
  labels:
    app.kubernetes.io/name: olm-exporter
    app.kubernetes.io/instance: "olm-exporter"
---
# Source: olm-exporter/templates/dashboards.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: olm-exporter
  namespace: "olm-exporter"
  labels:
    app.kubernetes.io/name: olm-exporter
    app.kubernetes.io/instance: "olm-exporter"
    grafana_dashboard: "1"
data:
  olm-exporter.json: "{\"uid\": \"olm-exporter\", \"title\": \"OLM operators\", \"tags\": [\"olm\", \"olm-exporter\"], \"schemaVersion\": 39, \"time\": {\"from\": \"now-24h\", \"to\": \"now\"}, \"refresh\": \"1m\", \"templating\": {\"list\": [{\"name\": \"datasource\", \"type\": \"datasource\", \"query\": \"prometheus\"}, {\"name\": \"cluster\", \"type\": \"query\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"query\": \"label_values(olm_exporter_build_info, cluster)\", \"refresh\": 2, \"sort\": 1, \"multi\": true, \"includeAll\": true, \"allValue\": \".*\", \"current\": {\"text\": \"All\", \"value\": \"$__all\"}}, {\"name\": \"namespace\", \"type\": \"query\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"query\": \"label_values({__name__=~\\\"olm_(csv_info|subscription_info|finding_duration_seconds)\\\",cluster=~\\\"$cluster\\\"}, exported_namespace)\", \"refresh\": 2, \"sort\": 1, \"multi\": true, \"includeAll\": true, \"allValue\": \".*\", \"current\": {\"text\": \"All\", \"value\": \"$__all\"}}, {\"name\": \"runbooks\", \"label\": \"runbook URL\", \"type\": \"textbox\", \"query\": \"http://olm-exporter.olm-exporter.svc:8080/runbooks\"}]}, \"panels\": [{\"id\": 1, \"type\": \"stat\", \"title\": \"Down\", \"description\": \"Findings. No pod of the operator is ready.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"count(max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",impact=\\\"down\\\"})) or 0 * count(olm_exporter_build_info{cluster=~\\\"$cluster\\\"})\", \"instant\": true}], \"fieldConfig\": {\"defaults\": {\"unit\": \"short\", \"thresholds\": {\"mode\": \"absolute\", \"steps\": [{\"color\": \"green\", \"value\": null}, {\"color\": \"red\", \"value\": 1}]}, \"mappings\": [{\"type\": \"special\", \"options\": {\"match\": \"null\", \"result\": {\"text\": \"No exporter\", \"color\": \"orange\"}}}]}, \"overrides\": []}, \"options\": {\"colorMode\": \"value\", \"graphMode\": \"none\", \"reduceOptions\": {\"calcs\": [\"lastNotNull\"]}}, \"gridPos\": {\"x\": 0, \"y\": 0, \"w\": 4, \"h\": 4}}, {\"id\": 2, \"type\": \"stat\", \"title\": \"Stuck\", \"description\": \"Findings. An install or upgrade does not finish.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"count(max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",impact=\\\"stuck\\\"})) or 0 * count(olm_exporter_build_info{cluster=~\\\"$cluster\\\"})\", \"instant\": true}], \"fieldConfig\": {\"defaults\": {\"unit\": \"short\", \"thresholds\": {\"mode\": \"absolute\", \"steps\": [{\"color\": \"green\", \"value\": null}, {\"color\": \"red\", \"value\": 1}]}, \"mappings\": [{\"type\": \"special\", \"options\": {\"match\": \"null\", \"result\": {\"text\": \"No exporter\", \"color\": \"orange\"}}}]}, \"overrides\": []}, \"options\": {\"colorMode\": \"value\", \"graphMode\": \"none\", \"reduceOptions\": {\"calcs\": [\"lastNotNull\"]}}, \"gridPos\": {\"x\": 4, \"y\": 0, \"w\": 4, \"h\": 4}}, {\"id\": 3, \"type\": \"stat\", \"title\": \"Blocked\", \"description\": \"Findings. Updates cannot arrive.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"count(max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",impact=\\\"blocked\\\"})) or 0 * count(olm_exporter_build_info{cluster=~\\\"$cluster\\\"})\", \"instant\": true}], \"fieldConfig\": {\"defaults\": {\"unit\": \"short\", \"thresholds\": {\"mode\": \"absolute\", \"steps\": [{\"color\": \"green\", \"value\": null}, {\"color\": \"orange\", \"value\": 1}]}, \"mappings\": [{\"type\": \"special\", \"options\": {\"match\": \"null\", \"result\": {\"text\": \"No exporter\", \"color\": \"orange\"}}}]}, \"overrides\": []}, \"options\": {\"colorMode\": \"value\", \"graphMode\": \"none\", \"reduceOptions\": {\"calcs\": [\"lastNotNull\"]}}, \"gridPos\": {\"x\": 8, \"y\": 0, \"w\": 4, \"h\": 4}}, {\"id\": 4, \"type\": \"stat\", \"title\": \"At risk\", \"description\": \"Findings. The next upgrade, restart or approval will fail.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"count(max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",state=\\\"latent\\\"})) or 0 * count(olm_exporter_build_info{cluster=~\\\"$cluster\\\"})\", \"instant\": true}], \"fieldConfig\": {\"defaults\": {\"unit\": \"short\", \"thresholds\": {\"mode\": \"absolute\", \"steps\": [{\"color\": \"green\", \"value\": null}, {\"color\": \"orange\", \"value\": 1}]}, \"mappings\": [{\"type\": \"special\", \"options\": {\"match\": \"null\", \"result\": {\"text\": \"No exporter\", \"color\": \"orange\"}}}]}, \"overrides\": []}, \"options\": {\"colorMode\": \"value\", \"graphMode\": \"none\", \"reduceOptions\": {\"calcs\": [\"lastNotNull\"]}}, \"gridPos\": {\"x\": 12, \"y\": 0, \"w\": 4, \"h\": 4}}, {\"id\": 5, \"type\": \"stat\", \"title\": \"Notices\", \"description\": \"Findings. A person has something to decide.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"count(max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",state=\\\"notice\\\"})) or 0 * count(olm_exporter_build_info{cluster=~\\\"$cluster\\\"})\", \"instant\": true}], \"fieldConfig\": {\"defaults\": {\"unit\": \"short\", \"thresholds\": {\"mode\": \"absolute\", \"steps\": [{\"color\": \"green\", \"value\": null}, {\"color\": \"blue\", \"value\": 1}]}, \"mappings\": [{\"type\": \"special\", \"options\": {\"match\": \"null\", \"result\": {\"text\": \"No exporter\", \"color\": \"orange\"}}}]}, \"overrides\": []}, \"options\": {\"colorMode\": \"value\", \"graphMode\": \"none\", \"reduceOptions\": {\"calcs\": [\"lastNotNull\"]}}, \"gridPos\": {\"x\": 16, \"y\": 0, \"w\": 4, \"h\": 4}}, {\"id\": 6, \"type\": \"stat\", \"title\": \"Kinds not seen\", \"description\": \"Above zero, the other counts may be incomplete or stale.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"count(max by (cluster, kind) (olm_exporter_synced{cluster=~\\\"$cluster\\\"}) == 0) or 0 * count(olm_exporter_build_info{cluster=~\\\"$cluster\\\"})\", \"instant\": true}], \"fieldConfig\": {\"defaults\": {\"unit\": \"short\", \"thresholds\": {\"mode\": \"absolute\", \"steps\": [{\"color\": \"green\", \"value\": null}, {\"color\": \"orange\", \"value\": 1}]}, \"mappings\": [{\"type\": \"special\", \"options\": {\"match\": \"null\", \"result\": {\"text\": \"No exporter\", \"color\": \"orange\"}}}]}, \"overrides\": []}, \"options\": {\"colorMode\": \"value\", \"graphMode\": \"none\", \"reduceOptions\": {\"calcs\": [\"lastNotNull\"]}}, \"gridPos\": {\"x\": 20, \"y\": 0, \"w\": 4, \"h\": 4}}, {\"id\": 7, \"type\": \"table\", \"title\": \"Stuck now, and why\", \"description\": \"One row for each root cause.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",state=\\\"active\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": [{\"matcher\": {\"id\": \"byName\", \"options\": \"issue\"}, \"properties\": [{\"id\": \"links\", \"value\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/${__value.raw}\", \"targetBlank\": true}]}]}]}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"impact\", \"exported_namespace\", \"package\", \"issue\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"impact\": 0, \"exported_namespace\": 1, \"package\": 2, \"issue\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"gridPos\": {\"x\": 0, \"y\": 4, \"w\": 24, \"h\": 9}}, {\"id\": 8, \"type\": \"table\", \"title\": \"Upgrades at risk\", \"description\": \"These work now, and will fail.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",state=\\\"latent\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": [{\"matcher\": {\"id\": \"byName\", \"options\": \"issue\"}, \"properties\": [{\"id\": \"links\", \"value\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/${__value.raw}\", \"targetBlank\": true}]}]}]}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"issue\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"issue\": 2, \"kind\": 3, \"name\": 4, \"cluster\": 5, \"Value\": 6}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"gridPos\": {\"x\": 0, \"y\": 13, \"w\": 12, \"h\": 7}}, {\"id\": 9, \"type\": \"table\", \"title\": \"To decide\", \"description\": \"Nothing is broken.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",state=\\\"notice\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": [{\"matcher\": {\"id\": \"byName\", \"options\": \"issue\"}, \"properties\": [{\"id\": \"links\", \"value\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/${__value.raw}\", \"targetBlank\": true}]}]}]}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"issue\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"issue\": 2, \"kind\": 3, \"name\": 4, \"cluster\": 5, \"Value\": 6}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"gridPos\": {\"x\": 12, \"y\": 13, \"w\": 12, \"h\": 7}}, {\"id\": 10, \"type\": \"row\", \"title\": \"Raw state\", \"collapsed\": false, \"gridPos\": {\"x\": 0, \"y\": 20, \"w\": 24, \"h\": 1}, \"panels\": []}, {\"id\": 11, \"type\": \"timeseries\", \"title\": \"CSVs outside Succeeded: time in phase\", \"description\": \"A flapping CSV resets this with each change of phase.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, csv, phase) (olm_csv_phase_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",phase!=\\\"Succeeded\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{csv}} {{phase}} {{cluster}}\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"min\": 0, \"noValue\": \"None\"}, \"overrides\": []}, \"gridPos\": {\"x\": 0, \"y\": 21, \"w\": 8, \"h\": 8}}, {\"id\": 12, \"type\": \"timeseries\", \"title\": \"CSVs outside Succeeded: time unhealthy\", \"description\": \"Time since the CSV left Succeeded, across flapping.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, csv) (olm_csv_unhealthy_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\"}) > 0\", \"legendFormat\": \"{{exported_namespace}}/{{csv}} {{cluster}}\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"min\": 0, \"noValue\": \"None\"}, \"overrides\": []}, \"gridPos\": {\"x\": 8, \"y\": 21, \"w\": 8, \"h\": 8}}, {\"id\": 13, \"type\": \"timeseries\", \"title\": \"Age of unfinished InstallPlans\", \"description\": \"This includes old plans that no Subscription names.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, installplan, phase) (olm_installplan_age_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",phase!=\\\"Complete\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{installplan}} {{phase}} {{cluster}}\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"min\": 0, \"noValue\": \"None\"}, \"overrides\": []}, \"gridPos\": {\"x\": 16, \"y\": 21, \"w\": 8, \"h\": 8}}, {\"id\": 14, \"type\": \"timeseries\", \"title\": \"Missing ServiceAccounts\", \"description\": \"An account that a CSV names does not exist.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, csv, serviceaccount) (olm_csv_serviceaccount_missing{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\"}) > 0\", \"legendFormat\": \"{{exported_namespace}}/{{serviceaccount}} {{cluster}}\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"short\", \"min\": 0, \"noValue\": \"None\"}, \"overrides\": []}, \"gridPos\": {\"x\": 0, \"y\": 29, \"w\": 8, \"h\": 8}}, {\"id\": 15, \"type\": \"timeseries\", \"title\": \"RoleBinding conflicts\", \"description\": \"OLM fails to create a binding, or another install holds it.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, csv, reason) (olm_csv_rolebinding_conflicts{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\"}) > 0\", \"legendFormat\": \"{{exported_namespace}}/{{csv}} {{reason}} {{cluster}}\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"short\", \"min\": 0, \"noValue\": \"None\"}, \"overrides\": []}, \"gridPos\": {\"x\": 8, \"y\": 29, \"w\": 8, \"h\": 8}}, {\"id\": 16, \"type\": \"timeseries\", \"title\": \"Subscription drift\", \"description\": \"currentCSV and installedCSV differ, or name a CSV that is gone. Normal during an upgrade.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, subscription) (olm_subscription_csv_drift{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\"}) > 0\", \"legendFormat\": \"{{exported_namespace}}/{{subscription}} {{cluster}}\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"short\", \"min\": 0, \"noValue\": \"None\"}, \"overrides\": []}, \"gridPos\": {\"x\": 16, \"y\": 29, \"w\": 8, \"h\": 8}}, {\"id\": 17, \"type\": \"row\", \"title\": \"Known issues: Accounts and RBAC\", \"collapsed\": true, \"gridPos\": {\"x\": 0, \"y\": 37, \"w\": 24, \"h\": 1}, \"panels\": [{\"id\": 18, \"type\": \"table\", \"title\": \"RBACMissing\", \"description\": \"A role or binding that the operator's finished plan had made is gone. Rerun every step of the plan; deleting the CSV alone does not help.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"RBACMissing\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/RBACMissing\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 38, \"w\": 24, \"h\": 4}}, {\"id\": 19, \"type\": \"table\", \"title\": \"RoleBindingConflict\", \"description\": \"OLM cannot see a binding that lacks its label, and fails to create it again. Label the binding olm.managed=true.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"RoleBindingConflict\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/RoleBindingConflict\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 42, \"w\": 24, \"h\": 4}}, {\"id\": 20, \"type\": \"table\", \"title\": \"ServiceAccountMissing\", \"description\": \"A ServiceAccount that the operator's CSV names does not exist. Create the account, then delete the operator's pod.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"ServiceAccountMissing\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/ServiceAccountMissing\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 46, \"w\": 24, \"h\": 4}}, {\"id\": 21, \"type\": \"table\", \"title\": \"ServiceAccountOwnerStale\", \"description\": \"Only the old CSV owns the operator's ServiceAccount, so OLM refuses it for the new one. Change the account's owner, and do not delete the old CSV.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"ServiceAccountOwnerStale\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/ServiceAccountOwnerStale\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 50, \"w\": 24, \"h\": 4}}, {\"id\": 22, \"type\": \"table\", \"title\": \"ServiceAccountRecreated\", \"description\": \"The operator's pod holds the token of a ServiceAccount that was deleted and recreated. Delete the operator's pod.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"ServiceAccountRecreated\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/ServiceAccountRecreated\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 54, \"w\": 24, \"h\": 4}}]}, {\"id\": 23, \"type\": \"row\", \"title\": \"Known issues: Plans\", \"collapsed\": true, \"gridPos\": {\"x\": 0, \"y\": 38, \"w\": 24, \"h\": 1}, \"panels\": [{\"id\": 24, \"type\": \"table\", \"title\": \"ApprovalHoldsAutomatic\", \"description\": \"An Automatic Subscription waits on a plan that a Manual neighbour made Manual. Approve the plan, then give each operator its own namespace.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"ApprovalHoldsAutomatic\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/ApprovalHoldsAutomatic\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 39, \"w\": 24, \"h\": 4}}, {\"id\": 25, \"type\": \"table\", \"title\": \"ApprovalPending\", \"description\": \"An InstallPlan waits for approval. Review all that the plan holds, then approve it; do not delete it.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"ApprovalPending\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/ApprovalPending\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 43, \"w\": 24, \"h\": 4}}, {\"id\": 26, \"type\": \"table\", \"title\": \"BundleUnpackFailed\", \"description\": \"OLM cannot unpack the operator's bundle image. Make the bundle image pullable, then delete the unpack Job and its ConfigMap.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"BundleUnpackFailed\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/BundleUnpackFailed\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 47, \"w\": 24, \"h\": 4}}, {\"id\": 27, \"type\": \"table\", \"title\": \"CRDSchemaIncompatible\", \"description\": \"An existing custom resource fails the new CRD's schema. Correct the custom resource that the plan names, then rerun the plan.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"CRDSchemaIncompatible\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/CRDSchemaIncompatible\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 51, \"w\": 24, \"h\": 4}}, {\"id\": 28, \"type\": \"table\", \"title\": \"CRDStoredVersionRemoved\", \"description\": \"The new CRD drops a version that the cluster still lists as stored. Migrate the custom resources, then trim the CRD's storedVersions.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"CRDStoredVersionRemoved\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/CRDStoredVersionRemoved\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 55, \"w\": 24, \"h\": 4}}, {\"id\": 29, \"type\": \"table\", \"title\": \"ConversionWebhookDown\", \"description\": \"The plan cannot list a CRD's objects, because its conversion webhook does not answer. Restore the conversion webhook, then rerun the plan.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"ConversionWebhookDown\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/ConversionWebhookDown\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 59, \"w\": 24, \"h\": 4}}, {\"id\": 30, \"type\": \"table\", \"title\": \"InstallPlanAPIRemoved\", \"description\": \"The operator's bundle holds an object of an API that the cluster does not serve. Get a newer release of the operator; rerunning the plan does not help.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"InstallPlanAPIRemoved\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/InstallPlanAPIRemoved\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 63, \"w\": 24, \"h\": 4}}, {\"id\": 31, \"type\": \"table\", \"title\": \"InstallPlanFailed\", \"description\": \"The operator's InstallPlan failed, and OLM never retries a failed plan. Read the plan's error, remove its cause, then rerun the plan.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"InstallPlanFailed\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/InstallPlanFailed\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 67, \"w\": 24, \"h\": 4}}, {\"id\": 32, \"type\": \"table\", \"title\": \"InstallPlanForbidden\", \"description\": \"The API server refuses a step of the plan. Grant the OperatorGroup's account the right that the plan names, or lift the quota or policy.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"InstallPlanForbidden\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/InstallPlanForbidden\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 71, \"w\": 24, \"h\": 4}}, {\"id\": 33, \"type\": \"table\", \"title\": \"InstallPlanMissing\", \"description\": \"The Subscription waits on an InstallPlan that was deleted. Reset the Subscription's status, so that OLM makes a new plan.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"InstallPlanMissing\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/InstallPlanMissing\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 75, \"w\": 24, \"h\": 4}}]}, {\"id\": 34, \"type\": \"row\", \"title\": \"Known issues: Resolution\", \"collapsed\": true, \"gridPos\": {\"x\": 0, \"y\": 39, \"w\": 24, \"h\": 1}, \"panels\": [{\"id\": 35, \"type\": \"table\", \"title\": \"CatalogMissing\", \"description\": \"A CatalogSource that Subscriptions name does not exist. Restore the CatalogSource, or point the Subscriptions at one that exists.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"CatalogMissing\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/CatalogMissing\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 40, \"w\": 24, \"h\": 4}}, {\"id\": 36, \"type\": \"table\", \"title\": \"CatalogUnhealthy\", \"description\": \"A CatalogSource is not serving, which can block updates for operators that do not use it too. Look at the catalog's pod and image; if the catalog is retired, delete it.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"CatalogUnhealthy\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/CatalogUnhealthy\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 44, \"w\": 24, \"h\": 4}}, {\"id\": 37, \"type\": \"table\", \"title\": \"ControllerDown\", \"description\": \"One of OLM's own Deployments is unavailable, so nothing updates and every status is old. Mend OLM's Deployment before any operator.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"ControllerDown\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/ControllerDown\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 48, \"w\": 24, \"h\": 4}}, {\"id\": 38, \"type\": \"table\", \"title\": \"DependencyUnsatisfied\", \"description\": \"A package or API that the operator requires is in no catalog. Add a catalog that has the dependency, or add the dependency to the mirror.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"DependencyUnsatisfied\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/DependencyUnsatisfied\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 52, \"w\": 24, \"h\": 4}}, {\"id\": 39, \"type\": \"table\", \"title\": \"DuplicateSubscription\", \"description\": \"Two Subscriptions in one namespace name the same package. Delete the Subscription that installed nothing.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"DuplicateSubscription\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/DuplicateSubscription\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 56, \"w\": 24, \"h\": 4}}, {\"id\": 40, \"type\": \"table\", \"title\": \"InstalledCSVMissing\", \"description\": \"The Subscription's CSV was deleted, and OLM does not install it again. Recreate the Subscription, first deleting any CSV of the package that is left Replacing.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"InstalledCSVMissing\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/InstalledCSVMissing\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 60, \"w\": 24, \"h\": 4}}, {\"id\": 41, \"type\": \"table\", \"title\": \"OrphanedCSV\", \"description\": \"A CSV that no Subscription references blocks a Subscription. Confirm that no upgrade is under way, then delete that CSV; the operator is down until OLM reinstalls it.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"OrphanedCSV\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/OrphanedCSV\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 64, \"w\": 24, \"h\": 4}}, {\"id\": 42, \"type\": \"table\", \"title\": \"ResolutionFailed\", \"description\": \"OLM's resolver fails for the namespace, so nothing in it updates. Read the ResolutionFailed condition; if its cause is gone, edit any Subscription there to resolve again.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"ResolutionFailed\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/ResolutionFailed\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 68, \"w\": 24, \"h\": 4}}, {\"id\": 43, \"type\": \"table\", \"title\": \"SubscriptionBehindCSV\", \"description\": \"The Subscription names a CSV that a newer one has replaced, so updates have stopped. Patch the Subscription's status to name the CSV that exists.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"SubscriptionBehindCSV\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/SubscriptionBehindCSV\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 72, \"w\": 24, \"h\": 4}}, {\"id\": 44, \"type\": \"table\", \"title\": \"SubscriptionStuck\", \"description\": \"The Subscription makes no progress, and OLM gives no reason. Read the catalog-operator's log for the namespace.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"SubscriptionStuck\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/SubscriptionStuck\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 76, \"w\": 24, \"h\": 4}}, {\"id\": 45, \"type\": \"table\", \"title\": \"SubscriptionTargetNotFound\", \"description\": \"The Subscription names a package, channel or startingCSV that its catalog lacks. Correct the Subscription; until then nothing in its namespace updates.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"SubscriptionTargetNotFound\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/SubscriptionTargetNotFound\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 80, \"w\": 24, \"h\": 4}}]}, {\"id\": 46, \"type\": \"row\", \"title\": \"Known issues: Scope\", \"collapsed\": true, \"gridPos\": {\"x\": 0, \"y\": 40, \"w\": 24, \"h\": 1}, \"panels\": [{\"id\": 47, \"type\": \"table\", \"title\": \"APIOwnerConflict\", \"description\": \"Two operator installs own one API in overlapping namespaces. Remove one install, or narrow the two OperatorGroups until they share no namespace.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"APIOwnerConflict\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/APIOwnerConflict\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 41, \"w\": 24, \"h\": 4}}, {\"id\": 48, \"type\": \"table\", \"title\": \"InstallModeUnsupported\", \"description\": \"The operator does not support the target namespaces of its OperatorGroup. Change the group's targets to an install mode that the CSV supports.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"InstallModeUnsupported\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/InstallModeUnsupported\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 45, \"w\": 24, \"h\": 4}}, {\"id\": 49, \"type\": \"table\", \"title\": \"OperatorGroupAccountMissing\", \"description\": \"The OperatorGroup names a ServiceAccount that does not exist. Create the account that the group names, with the rights that the install needs.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"OperatorGroupAccountMissing\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/OperatorGroupAccountMissing\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 49, \"w\": 24, \"h\": 4}}, {\"id\": 50, \"type\": \"table\", \"title\": \"OperatorGroupMissing\", \"description\": \"The namespace has no OperatorGroup, so OLM installs nothing in it. Create one OperatorGroup in the namespace.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"OperatorGroupMissing\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/OperatorGroupMissing\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 53, \"w\": 24, \"h\": 4}}, {\"id\": 51, \"type\": \"table\", \"title\": \"OperatorGroupMultiple\", \"description\": \"The namespace has more than one OperatorGroup. Delete the OperatorGroup that was added last.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"OperatorGroupMultiple\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/OperatorGroupMultiple\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 57, \"w\": 24, \"h\": 4}}, {\"id\": 52, \"type\": \"table\", \"title\": \"OperatorGroupNoTargets\", \"description\": \"The OperatorGroup's selector matches no namespace. Label a namespace to match, or correct the group's selector.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"OperatorGroupNoTargets\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/OperatorGroupNoTargets\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 61, \"w\": 24, \"h\": 4}}, {\"id\": 53, \"type\": \"table\", \"title\": \"RoleBindingContested\", \"description\": \"Another install of the operator holds the auth-reader binding that both need. Keep one install of the operator.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"RoleBindingContested\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/RoleBindingContested\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 65, \"w\": 24, \"h\": 4}}]}, {\"id\": 54, \"type\": \"row\", \"title\": \"Known issues: The operator itself\", \"collapsed\": true, \"gridPos\": {\"x\": 0, \"y\": 41, \"w\": 24, \"h\": 1}, \"panels\": [{\"id\": 55, \"type\": \"table\", \"title\": \"CSVStuck\", \"description\": \"The operator's CSV does not reach Succeeded, for no known cause. Read the CSV's status.conditions, newest Failed entry first.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"CSVStuck\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/CSVStuck\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 42, \"w\": 24, \"h\": 4}}, {\"id\": 56, \"type\": \"table\", \"title\": \"Deprecated\", \"description\": \"The catalog deprecates the operator's package, channel or bundle. Read the Subscription's Deprecated condition, and move to what it names.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"Deprecated\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/Deprecated\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 46, \"w\": 24, \"h\": 4}}, {\"id\": 57, \"type\": \"table\", \"title\": \"ImagePullFailed\", \"description\": \"The operator's image cannot be pulled. Describe the operator's pod, then mend the registry, mirror rule or pull secret.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"ImagePullFailed\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/ImagePullFailed\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 50, \"w\": 24, \"h\": 4}}, {\"id\": 58, \"type\": \"table\", \"title\": \"KubeVersionTooOld\", \"description\": \"The operator's version needs a newer Kubernetes than the cluster runs. Update the cluster.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"KubeVersionTooOld\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/KubeVersionTooOld\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 54, \"w\": 24, \"h\": 4}}, {\"id\": 59, \"type\": \"table\", \"title\": \"MaxOpenShiftVersion\", \"description\": \"The operator's maxOpenShiftVersion blocks the cluster's next minor update. Update the operator before the cluster.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"MaxOpenShiftVersion\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/MaxOpenShiftVersion\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 58, \"w\": 24, \"h\": 4}}, {\"id\": 60, \"type\": \"table\", \"title\": \"OperatorCrashLoop\", \"description\": \"The operator's pod keeps crashing. Read the log of the pod's previous run.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"OperatorCrashLoop\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/OperatorCrashLoop\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 62, \"w\": 24, \"h\": 4}}, {\"id\": 61, \"type\": \"table\", \"title\": \"OperatorNotReady\", \"description\": \"The operator's pod does not become ready. Describe the operator's pod, and read its events and log.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"OperatorNotReady\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/OperatorNotReady\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 66, \"w\": 24, \"h\": 4}}, {\"id\": 62, \"type\": \"table\", \"title\": \"OperatorNotUpgradeable\", \"description\": \"The operator holds its own upgrade with Upgradeable=False. Finish what the operator's OperatorCondition asks for.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"OperatorNotUpgradeable\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/OperatorNotUpgradeable\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 70, \"w\": 24, \"h\": 4}}, {\"id\": 63, \"type\": \"table\", \"title\": \"OperatorOOMKilled\", \"description\": \"The operator's pod is killed for using too much memory. Raise the memory limit in the Subscription's spec.config.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"OperatorOOMKilled\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/OperatorOOMKilled\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 74, \"w\": 24, \"h\": 4}}, {\"id\": 64, \"type\": \"table\", \"title\": \"OperatorUnschedulable\", \"description\": \"No node can take the operator's pod. Read the scheduler's message, then add capacity or change the Subscription's spec.config.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"OperatorUnschedulable\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/OperatorUnschedulable\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 78, \"w\": 24, \"h\": 4}}, {\"id\": 65, \"type\": \"table\", \"title\": \"PodRejected\", \"description\": \"Pod Security, an SCC or a quota refuses the operator's pod. Read the ReplicaFailure condition of the operator's Deployment.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"PodRejected\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/PodRejected\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 82, \"w\": 24, \"h\": 4}}, {\"id\": 66, \"type\": \"table\", \"title\": \"RequiredAPIMissing\", \"description\": \"A CRD or API that the operator needs is absent or not served. For the operator's own CRD, rerun every step of its plan; else install what provides the API.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"RequiredAPIMissing\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/RequiredAPIMissing\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 86, \"w\": 24, \"h\": 4}}, {\"id\": 67, \"type\": \"table\", \"title\": \"SelectorImmutable\", \"description\": \"The new version changes its Deployment's selector, which Kubernetes does not allow. Delete the operator's Deployment; OLM creates the new one, after a short downtime.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{cluster=~\\\"$cluster\\\",exported_namespace=~\\\"$namespace\\\",issue=\\\"SelectorImmutable\\\"})\", \"instant\": true, \"format\": \"table\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"s\", \"noValue\": \"None\"}, \"overrides\": []}, \"options\": {\"showHeader\": true, \"sortBy\": [{\"displayName\": \"for\", \"desc\": true}]}, \"transformations\": [{\"id\": \"filterFieldsByName\", \"options\": {\"include\": {\"names\": [\"exported_namespace\", \"package\", \"state\", \"impact\", \"kind\", \"name\", \"cluster\", \"Value\"]}}}, {\"id\": \"organize\", \"options\": {\"indexByName\": {\"exported_namespace\": 0, \"package\": 1, \"state\": 2, \"impact\": 3, \"kind\": 4, \"name\": 5, \"cluster\": 6, \"Value\": 7}, \"renameByName\": {\"exported_namespace\": \"namespace\", \"Value\": \"for\"}}}], \"links\": [{\"title\": \"Runbook\", \"url\": \"${runbooks:raw}/SelectorImmutable\", \"targetBlank\": true}], \"gridPos\": {\"x\": 0, \"y\": 90, \"w\": 24, \"h\": 4}}]}, {\"id\": 68, \"type\": \"row\", \"title\": \"The exporter\", \"collapsed\": true, \"gridPos\": {\"x\": 0, \"y\": 42, \"w\": 24, \"h\": 1}, \"panels\": [{\"id\": 69, \"type\": \"timeseries\", \"title\": \"Kinds in sync\", \"description\": \"1 while a kind is listed and watched.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"min by (cluster, kind) (olm_exporter_synced{cluster=~\\\"$cluster\\\"})\", \"legendFormat\": \"{{kind}} {{cluster}}\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"short\", \"min\": 0, \"noValue\": \"None\"}, \"overrides\": []}, \"gridPos\": {\"x\": 0, \"y\": 43, \"w\": 8, \"h\": 8}}, {\"id\": 70, \"type\": \"timeseries\", \"title\": \"Objects held\", \"description\": \"Slim objects in memory.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, kind) (olm_exporter_objects{cluster=~\\\"$cluster\\\"})\", \"legendFormat\": \"{{kind}} {{cluster}}\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"short\", \"min\": 0, \"noValue\": \"None\"}, \"overrides\": []}, \"gridPos\": {\"x\": 8, \"y\": 43, \"w\": 8, \"h\": 8}}, {\"id\": 71, \"type\": \"timeseries\", \"title\": \"Failed requests\", \"description\": \"By kind, each second.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"sum by (cluster, kind) (rate(olm_exporter_errors_total{cluster=~\\\"$cluster\\\"}[5m]))\", \"legendFormat\": \"{{kind}} {{cluster}}\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"ops\", \"min\": 0, \"noValue\": \"None\"}, \"overrides\": []}, \"gridPos\": {\"x\": 16, \"y\": 43, \"w\": 8, \"h\": 8}}, {\"id\": 72, \"type\": \"timeseries\", \"title\": \"Checks skipped\", \"description\": \"These cannot see all that they need.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"max by (cluster, check) (olm_exporter_check_skipped{cluster=~\\\"$cluster\\\"})\", \"legendFormat\": \"{{check}} {{cluster}}\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"short\", \"min\": 0, \"noValue\": \"None\"}, \"overrides\": []}, \"gridPos\": {\"x\": 0, \"y\": 51, \"w\": 8, \"h\": 8}}, {\"id\": 73, \"type\": \"timeseries\", \"title\": \"Memory\", \"description\": \"Resident memory of each replica.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"process_resident_memory_bytes{cluster=~\\\"$cluster\\\"} and on (cluster, job, instance) olm_exporter_build_info{cluster=~\\\"$cluster\\\"}\", \"legendFormat\": \"{{instance}} {{cluster}}\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"bytes\", \"min\": 0, \"noValue\": \"None\"}, \"overrides\": []}, \"gridPos\": {\"x\": 8, \"y\": 51, \"w\": 8, \"h\": 8}}, {\"id\": 74, \"type\": \"timeseries\", \"title\": \"CPU\", \"description\": \"Share of one core.\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"targets\": [{\"refId\": \"A\", \"datasource\": {\"type\": \"prometheus\", \"uid\": \"${datasource}\"}, \"expr\": \"rate(process_cpu_seconds_total{cluster=~\\\"$cluster\\\"}[5m]) and on (cluster, job, instance) olm_exporter_build_info{cluster=~\\\"$cluster\\\"}\", \"legendFormat\": \"{{instance}} {{cluster}}\"}], \"fieldConfig\": {\"defaults\": {\"unit\": \"percentunit\", \"min\": 0, \"noValue\": \"None\"}, \"overrides\": []}, \"gridPos\": {\"x\": 16, \"y\": 51, \"w\": 8, \"h\": 8}}]}]}\n"

---
# Source: olm-exporter/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: olm-exporter
rules:
  - apiGroups: [operators.coreos.com]
    resources: [clusterserviceversions, subscriptions, installplans, catalogsources, operatorgroups, operatorconditions]
    verbs: [list, watch]
  - apiGroups: [""]
    resources: [serviceaccounts, pods, events]
    verbs: [list, watch]
  - apiGroups: [apps]
    resources: [deployments]
    verbs: [list, watch]
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [list, watch]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [roles, rolebindings, clusterroles, clusterrolebindings]
    verbs: [list, watch]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [get, list, watch]
  - apiGroups: [config.openshift.io]
    resources: [clusterversions]
    verbs: [list, watch]
  # For the bundle of a plan that awaits approval. Without it, pass --no-configmaps.
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get]
---
# Source: olm-exporter/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: olm-exporter
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: olm-exporter
subjects:
  - kind: ServiceAccount
    name: olm-exporter
    namespace: "olm-exporter"

---
# Source: olm-exporter/templates/service.yaml
apiVersion: v1
kind: Service
metadata:
  name: olm-exporter
  namespace: "olm-exporter"
  labels:
    app.kubernetes.io/name: olm-exporter
    app.kubernetes.io/instance: "olm-exporter"
spec:
  selector:
    app.kubernetes.io/name: olm-exporter
    app.kubernetes.io/instance: "olm-exporter"
  ports:
    - name: web
      port: 8080
      targetPort: web

---
# Source: olm-exporter/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: olm-exporter
  namespace: "olm-exporter"
  labels:
    app.kubernetes.io/name: olm-exporter
    app.kubernetes.io/instance: "olm-exporter"
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: olm-exporter
      app.kubernetes.io/instance: "olm-exporter"
  template:
    metadata:
      labels:
        app.kubernetes.io/name: olm-exporter
        app.kubernetes.io/instance: "olm-exporter"
    spec:
      serviceAccountName: olm-exporter
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: exporter
          image: "REPLACE-WITH-YOUR-IMAGE:0.1.0"
          imagePullPolicy: IfNotPresent
          args:
            - serve
          resources:
            limits:
              memory: 384Mi
            requests:
              cpu: 10m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          ports:
            - name: web
              containerPort: 8080
          livenessProbe:
            httpGet:
              path: /healthz
              port: web
              scheme: HTTP
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet:
              path: /readyz
              port: web
              scheme: HTTP
            timeoutSeconds: 5
            failureThreshold: 6

---
# Source: olm-exporter/templates/prometheusrule.yaml
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: olm-exporter
  namespace: "olm-exporter"
  labels:
    app.kubernetes.io/name: olm-exporter
    app.kubernetes.io/instance: "olm-exporter"
    release: kube-prometheus-stack
spec:
  groups:
    - name: olm-exporter.operators
      rules:
        - alert: OLMOperatorStuck
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }} has been down or stuck for over 1h. {{ if
              eq $labels.issue "RBACMissing" }}Cause: a role or binding that the operator''s
              finished plan had made is gone. First: rerun every step of the plan; deleting
              the CSV alone does not help.{{ end }}{{ if eq $labels.issue "RoleBindingConflict"
              }}Cause: OLM cannot see a binding that lacks its label, and fails to create
              it again. First: label the binding olm.managed=true.{{ end }}{{ if eq $labels.issue
              "ServiceAccountMissing" }}Cause: a ServiceAccount that the operator''s CSV names
              does not exist. First: create the account, then delete the operator''s pod.{{
              end }}{{ if eq $labels.issue "ServiceAccountOwnerStale" }}Cause: only the old
              CSV owns the operator''s ServiceAccount, so OLM refuses it for the new one.
              First: change the account''s owner, and do not delete the old CSV.{{ end }}{{
              if eq $labels.issue "ServiceAccountRecreated" }}Cause: the operator''s pod holds
              the token of a ServiceAccount that was deleted and recreated. First: delete
              the operator''s pod.{{ end }}{{ if eq $labels.issue "BundleUnpackFailed" }}Cause:
              OLM cannot unpack the operator''s bundle image. First: make the bundle image
              pullable, then delete the unpack Job and its ConfigMap.{{ end }}{{ if eq $labels.issue
              "CRDSchemaIncompatible" }}Cause: an existing custom resource fails the new CRD''s
              schema. First: correct the custom resource that the plan names, then rerun the
              plan.{{ end }}{{ if eq $labels.issue "CRDStoredVersionRemoved" }}Cause: the
              new CRD drops a version that the cluster still lists as stored. First: migrate
              the custom resources, then trim the CRD''s storedVersions.{{ end }}{{ if eq
              $labels.issue "ConversionWebhookDown" }}Cause: the plan cannot list a CRD''s
              objects, because its conversion webhook does not answer. First: restore the
              conversion webhook, then rerun the plan.{{ end }}{{ if eq $labels.issue "InstallPlanAPIRemoved"
              }}Cause: the operator''s bundle holds an object of an API that the cluster does
              not serve. First: get a newer release of the operator; rerunning the plan does
              not help.{{ end }}{{ if eq $labels.issue "InstallPlanFailed" }}Cause: the operator''s
              InstallPlan failed, and OLM never retries a failed plan. First: read the plan''s
              error, remove its cause, then rerun the plan.{{ end }}{{ if eq $labels.issue
              "InstallPlanForbidden" }}Cause: the API server refuses a step of the plan. First:
              grant the OperatorGroup''s account the right that the plan names, or lift the
              quota or policy.{{ end }}{{ if eq $labels.issue "InstallPlanMissing" }}Cause:
              the Subscription waits on an InstallPlan that was deleted. First: reset the
              Subscription''s status, so that OLM makes a new plan.{{ end }}{{ if eq $labels.issue
              "CatalogMissing" }}Cause: a CatalogSource that Subscriptions name does not exist.
              First: restore the CatalogSource, or point the Subscriptions at one that exists.{{
              end }}{{ if eq $labels.issue "CatalogUnhealthy" }}Cause: a CatalogSource is
              not serving, which can block updates for operators that do not use it too. First:
              look at the catalog''s pod and image; if the catalog is retired, delete it.{{
              end }}{{ if eq $labels.issue "ControllerDown" }}Cause: one of OLM''s own Deployments
              is unavailable, so nothing updates and every status is old. First: mend OLM''s
              Deployment before any operator.{{ end }}{{ if eq $labels.issue "DependencyUnsatisfied"
              }}Cause: a package or API that the operator requires is in no catalog. First:
              add a catalog that has the dependency, or add the dependency to the mirror.{{
              end }}{{ if eq $labels.issue "DuplicateSubscription" }}Cause: two Subscriptions
              in one namespace name the same package. First: delete the Subscription that
              installed nothing.{{ end }}{{ if eq $labels.issue "InstalledCSVMissing" }}Cause:
              the Subscription''s CSV was deleted, and OLM does not install it again. First:
              recreate the Subscription, first deleting any CSV of the package that is left
              Replacing.{{ end }}{{ if eq $labels.issue "OrphanedCSV" }}Cause: a CSV that
              no Subscription references blocks a Subscription. First: confirm that no upgrade
              is under way, then delete that CSV; the operator is down until OLM reinstalls
              it.{{ end }}{{ if eq $labels.issue "ResolutionFailed" }}Cause: OLM''s resolver
              fails for the namespace, so nothing in it updates. First: read the ResolutionFailed
              condition; if its cause is gone, edit any Subscription there to resolve again.{{
              end }}{{ if eq $labels.issue "SubscriptionBehindCSV" }}Cause: the Subscription
              names a CSV that a newer one has replaced, so updates have stopped. First: patch
              the Subscription''s status to name the CSV that exists.{{ end }}{{ if eq $labels.issue
              "SubscriptionStuck" }}Cause: the Subscription makes no progress, and OLM gives
              no reason. First: read the catalog-operator''s log for the namespace.{{ end
              }}{{ if eq $labels.issue "SubscriptionTargetNotFound" }}Cause: the Subscription
              names a package, channel or startingCSV that its catalog lacks. First: correct
              the Subscription; until then nothing in its namespace updates.{{ end }}{{ if
              eq $labels.issue "APIOwnerConflict" }}Cause: two operator installs own one API
              in overlapping namespaces. First: remove one install, or narrow the two OperatorGroups
              until they share no namespace.{{ end }}{{ if eq $labels.issue "InstallModeUnsupported"
              }}Cause: the operator does not support the target namespaces of its OperatorGroup.
              First: change the group''s targets to an install mode that the CSV supports.{{
              end }}{{ if eq $labels.issue "OperatorGroupAccountMissing" }}Cause: the OperatorGroup
              names a ServiceAccount that does not exist. First: create the account that the
              group names, with the rights that the install needs.{{ end }}{{ if eq $labels.issue
              "OperatorGroupMissing" }}Cause: the namespace has no OperatorGroup, so OLM installs
              nothing in it. First: create one OperatorGroup in the namespace.{{ end }}{{
              if eq $labels.issue "OperatorGroupMultiple" }}Cause: the namespace has more
              than one OperatorGroup. First: delete the OperatorGroup that was added last.{{
              end }}{{ if eq $labels.issue "OperatorGroupNoTargets" }}Cause: the OperatorGroup''s
              selector matches no namespace. First: label a namespace to match, or correct
              the group''s selector.{{ end }}{{ if eq $labels.issue "CSVStuck" }}Cause: the
              operator''s CSV does not reach Succeeded, for no known cause. First: read the
              CSV''s status.conditions, newest Failed entry first.{{ end }}{{ if eq $labels.issue
              "ImagePullFailed" }}Cause: the operator''s image cannot be pulled. First: describe
              the operator''s pod, then mend the registry, mirror rule or pull secret.{{ end
              }}{{ if eq $labels.issue "KubeVersionTooOld" }}Cause: the operator''s version
              needs a newer Kubernetes than the cluster runs. First: update the cluster.{{
              end }}{{ if eq $labels.issue "OperatorCrashLoop" }}Cause: the operator''s pod
              keeps crashing. First: read the log of the pod''s previous run.{{ end }}{{ if
              eq $labels.issue "OperatorNotReady" }}Cause: the operator''s pod does not become
              ready. First: describe the operator''s pod, and read its events and log.{{ end
              }}{{ if eq $labels.issue "OperatorNotUpgradeable" }}Cause: the operator holds
              its own upgrade with Upgradeable=False. First: finish what the operator''s OperatorCondition
              asks for.{{ end }}{{ if eq $labels.issue "OperatorOOMKilled" }}Cause: the operator''s
              pod is killed for using too much memory. First: raise the memory limit in the
              Subscription''s spec.config.{{ end }}{{ if eq $labels.issue "OperatorUnschedulable"
              }}Cause: no node can take the operator''s pod. First: read the scheduler''s
              message, then add capacity or change the Subscription''s spec.config.{{ end
              }}{{ if eq $labels.issue "PodRejected" }}Cause: Pod Security, an SCC or a quota
              refuses the operator''s pod. First: read the ReplicaFailure condition of the
              operator''s Deployment.{{ end }}{{ if eq $labels.issue "RequiredAPIMissing"
              }}Cause: a CRD or API that the operator needs is absent or not served. First:
              for the operator''s own CRD, rerun every step of its plan; else install what
              provides the API.{{ end }}{{ if eq $labels.issue "SelectorImmutable" }}Cause:
              the new version changes its Deployment''s selector, which Kubernetes does not
              allow. First: delete the operator''s Deployment; OLM creates the new one, after
              a short downtime.{{ end }} `olm-exporter diagnose` prints the evidence and the
              commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/{{ $labels.issue
              }}
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }} is down or stuck: {{ $labels.issue }}.'
          expr: |-
            label_replace(
            (max by (cluster, exported_namespace, package, issue) (last_over_time(olm_finding_duration_seconds{state="active",impact=~"down|stuck",issue!~"InstallPlanFailed|ResolutionFailed|SubscriptionStuck|CSVStuck"}[5m]))
              or on (cluster, exported_namespace, package) max by (cluster, exported_namespace, package, issue) (last_over_time(olm_finding_duration_seconds{state="active",impact=~"down|stuck",issue=~"InstallPlanFailed|ResolutionFailed|SubscriptionStuck|CSVStuck"}[5m])))
            and on (cluster, exported_namespace, package) max by (cluster, exported_namespace, package) (last_over_time(olm_finding_duration_seconds{state="active",impact=~"down|stuck"}[5m] offset 1h))
            and on (cluster, exported_namespace, package) count_over_time(max by (cluster, exported_namespace, package) (last_over_time(olm_finding_duration_seconds{state="active",impact=~"down|stuck"}[5m]))[1h:1m])
              >= scalar(count_over_time(vector(1)[1h:1m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          labels:
            severity: critical
        - alert: OLMUpgradeAtRisk
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }} works now, but its next upgrade, restart or
              approval will fail. {{ if eq $labels.issue "ServiceAccountOwnerStale" }}Cause:
              only the old CSV owns the operator''s ServiceAccount, so OLM refuses it for
              the new one. First: change the account''s owner, and do not delete the old CSV.{{
              end }}{{ if eq $labels.issue "ServiceAccountRecreated" }}Cause: the operator''s
              pod holds the token of a ServiceAccount that was deleted and recreated. First:
              delete the operator''s pod.{{ end }}{{ if eq $labels.issue "CRDStoredVersionRemoved"
              }}Cause: the new CRD drops a version that the cluster still lists as stored.
              First: migrate the custom resources, then trim the CRD''s storedVersions.{{
              end }}{{ if eq $labels.issue "InstallPlanAPIRemoved" }}Cause: the operator''s
              bundle holds an object of an API that the cluster does not serve. First: get
              a newer release of the operator; rerunning the plan does not help.{{ end }}{{
              if eq $labels.issue "RoleBindingContested" }}Cause: another install of the operator
              holds the auth-reader binding that both need. First: keep one install of the
              operator.{{ end }} The object to mend is {{ $labels.kind }} {{ $labels.name
              }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/{{ $labels.issue
              }}
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }} will fail its next upgrade or restart: {{ $labels.issue }}.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{state="latent"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMRBACMissing
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: a role or binding that the operator''s
              finished plan had made is gone. First: rerun every step of the plan; deleting
              the CSV alone does not help. The object to mend is {{ $labels.kind }} {{ $labels.name
              }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/RBACMissing
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: a role or binding that the operator''s finished plan had made is
              gone.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="RBACMissing",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMRoleBindingConflict
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: OLM cannot see a binding that lacks
              its label, and fails to create it again. First: label the binding olm.managed=true.
              The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose`
              prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/RoleBindingConflict
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: OLM cannot see a binding that lacks its label, and fails to create
              it again.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="RoleBindingConflict",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMServiceAccountMissing
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: a ServiceAccount that the operator''s
              CSV names does not exist. First: create the account, then delete the operator''s
              pod. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter
              diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/ServiceAccountMissing
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: a ServiceAccount that the operator''s CSV names does not exist.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="ServiceAccountMissing",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMServiceAccountOwnerStale
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: only the old CSV owns the operator''s
              ServiceAccount, so OLM refuses it for the new one. First: change the account''s
              owner, and do not delete the old CSV. The object to mend is {{ $labels.kind
              }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/ServiceAccountOwnerStale
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: only the old CSV owns the operator''s ServiceAccount, so OLM refuses
              it for the new one.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="ServiceAccountOwnerStale",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMServiceAccountRecreated
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the operator''s pod holds the token
              of a ServiceAccount that was deleted and recreated. First: delete the operator''s
              pod. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter
              diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/ServiceAccountRecreated
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the operator''s pod holds the token of a ServiceAccount that was
              deleted and recreated.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="ServiceAccountRecreated",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMBundleUnpackFailed
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: OLM cannot unpack the operator''s
              bundle image. First: make the bundle image pullable, then delete the unpack
              Job and its ConfigMap. The object to mend is {{ $labels.kind }} {{ $labels.name
              }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/BundleUnpackFailed
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: OLM cannot unpack the operator''s bundle image.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="BundleUnpackFailed",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMCRDSchemaIncompatible
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: an existing custom resource fails
              the new CRD''s schema. First: correct the custom resource that the plan names,
              then rerun the plan. The object to mend is {{ $labels.kind }} {{ $labels.name
              }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/CRDSchemaIncompatible
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: an existing custom resource fails the new CRD''s schema.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="CRDSchemaIncompatible",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMCRDStoredVersionRemoved
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the new CRD drops a version that the
              cluster still lists as stored. First: migrate the custom resources, then trim
              the CRD''s storedVersions. The object to mend is {{ $labels.kind }} {{ $labels.name
              }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/CRDStoredVersionRemoved
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the new CRD drops a version that the cluster still lists as stored.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="CRDStoredVersionRemoved",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMConversionWebhookDown
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the plan cannot list a CRD''s objects,
              because its conversion webhook does not answer. First: restore the conversion
              webhook, then rerun the plan. The object to mend is {{ $labels.kind }} {{ $labels.name
              }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/ConversionWebhookDown
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the plan cannot list a CRD''s objects, because its conversion webhook
              does not answer.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="ConversionWebhookDown",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMInstallPlanAPIRemoved
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the operator''s bundle holds an object
              of an API that the cluster does not serve. First: get a newer release of the
              operator; rerunning the plan does not help. The object to mend is {{ $labels.kind
              }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/InstallPlanAPIRemoved
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the operator''s bundle holds an object of an API that the cluster
              does not serve.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="InstallPlanAPIRemoved",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMInstallPlanFailed
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the operator''s InstallPlan failed,
              and OLM never retries a failed plan. First: read the plan''s error, remove its
              cause, then rerun the plan. The object to mend is {{ $labels.kind }} {{ $labels.name
              }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/InstallPlanFailed
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the operator''s InstallPlan failed, and OLM never retries a failed
              plan.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="InstallPlanFailed",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMInstallPlanForbidden
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the API server refuses a step of the
              plan. First: grant the OperatorGroup''s account the right that the plan names,
              or lift the quota or policy. The object to mend is {{ $labels.kind }} {{ $labels.name
              }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/InstallPlanForbidden
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the API server refuses a step of the plan.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="InstallPlanForbidden",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMInstallPlanMissing
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the Subscription waits on an InstallPlan
              that was deleted. First: reset the Subscription''s status, so that OLM makes
              a new plan. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter
              diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/InstallPlanMissing
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the Subscription waits on an InstallPlan that was deleted.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="InstallPlanMissing",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMCatalogMissing
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: a CatalogSource that Subscriptions
              name does not exist. First: restore the CatalogSource, or point the Subscriptions
              at one that exists. The object to mend is {{ $labels.kind }} {{ $labels.name
              }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/CatalogMissing
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: a CatalogSource that Subscriptions name does not exist.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="CatalogMissing",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMCatalogUnhealthy
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: a CatalogSource is not serving, which
              can block updates for operators that do not use it too. First: look at the catalog''s
              pod and image; if the catalog is retired, delete it. The object to mend is {{
              $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence
              and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/CatalogUnhealthy
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: a CatalogSource is not serving, which can block updates for operators
              that do not use it too.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="CatalogUnhealthy",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMControllerDown
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: one of OLM''s own Deployments is unavailable,
              so nothing updates and every status is old. First: mend OLM''s Deployment before
              any operator. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter
              diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/ControllerDown
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: one of OLM''s own Deployments is unavailable, so nothing updates
              and every status is old.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="ControllerDown",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMDependencyUnsatisfied
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: a package or API that the operator
              requires is in no catalog. First: add a catalog that has the dependency, or
              add the dependency to the mirror. The object to mend is {{ $labels.kind }} {{
              $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/DependencyUnsatisfied
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: a package or API that the operator requires is in no catalog.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="DependencyUnsatisfied",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMDuplicateSubscription
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: two Subscriptions in one namespace
              name the same package. First: delete the Subscription that installed nothing.
              The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose`
              prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/DuplicateSubscription
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: two Subscriptions in one namespace name the same package.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="DuplicateSubscription",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMInstalledCSVMissing
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the Subscription''s CSV was deleted,
              and OLM does not install it again. First: recreate the Subscription, first deleting
              any CSV of the package that is left Replacing. The object to mend is {{ $labels.kind
              }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/InstalledCSVMissing
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the Subscription''s CSV was deleted, and OLM does not install it
              again.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="InstalledCSVMissing",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMOrphanedCSV
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: a CSV that no Subscription references
              blocks a Subscription. First: confirm that no upgrade is under way, then delete
              that CSV; the operator is down until OLM reinstalls it. The object to mend is
              {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence
              and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/OrphanedCSV
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: a CSV that no Subscription references blocks a Subscription.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OrphanedCSV",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMResolutionFailed
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: OLM''s resolver fails for the namespace,
              so nothing in it updates. First: read the ResolutionFailed condition; if its
              cause is gone, edit any Subscription there to resolve again. The object to mend
              is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the
              evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/ResolutionFailed
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: OLM''s resolver fails for the namespace, so nothing in it updates.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="ResolutionFailed",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMSubscriptionBehindCSV
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the Subscription names a CSV that
              a newer one has replaced, so updates have stopped. First: patch the Subscription''s
              status to name the CSV that exists. The object to mend is {{ $labels.kind }}
              {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/SubscriptionBehindCSV
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the Subscription names a CSV that a newer one has replaced, so
              updates have stopped.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="SubscriptionBehindCSV",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMSubscriptionStuck
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the Subscription makes no progress,
              and OLM gives no reason. First: read the catalog-operator''s log for the namespace.
              The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose`
              prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/SubscriptionStuck
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the Subscription makes no progress, and OLM gives no reason.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="SubscriptionStuck",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMSubscriptionTargetNotFound
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the Subscription names a package,
              channel or startingCSV that its catalog lacks. First: correct the Subscription;
              until then nothing in its namespace updates. The object to mend is {{ $labels.kind
              }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/SubscriptionTargetNotFound
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the Subscription names a package, channel or startingCSV that its
              catalog lacks.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="SubscriptionTargetNotFound",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMAPIOwnerConflict
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: two operator installs own one API
              in overlapping namespaces. First: remove one install, or narrow the two OperatorGroups
              until they share no namespace. The object to mend is {{ $labels.kind }} {{ $labels.name
              }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/APIOwnerConflict
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: two operator installs own one API in overlapping namespaces.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="APIOwnerConflict",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMInstallModeUnsupported
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the operator does not support the
              target namespaces of its OperatorGroup. First: change the group''s targets to
              an install mode that the CSV supports. The object to mend is {{ $labels.kind
              }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/InstallModeUnsupported
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the operator does not support the target namespaces of its OperatorGroup.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="InstallModeUnsupported",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMOperatorGroupAccountMissing
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the OperatorGroup names a ServiceAccount
              that does not exist. First: create the account that the group names, with the
              rights that the install needs. The object to mend is {{ $labels.kind }} {{ $labels.name
              }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/OperatorGroupAccountMissing
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the OperatorGroup names a ServiceAccount that does not exist.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OperatorGroupAccountMissing",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMOperatorGroupMissing
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the namespace has no OperatorGroup,
              so OLM installs nothing in it. First: create one OperatorGroup in the namespace.
              The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose`
              prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/OperatorGroupMissing
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the namespace has no OperatorGroup, so OLM installs nothing in
              it.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OperatorGroupMissing",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMOperatorGroupMultiple
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the namespace has more than one OperatorGroup.
              First: delete the OperatorGroup that was added last. The object to mend is {{
              $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence
              and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/OperatorGroupMultiple
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the namespace has more than one OperatorGroup.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OperatorGroupMultiple",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMOperatorGroupNoTargets
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the OperatorGroup''s selector matches
              no namespace. First: label a namespace to match, or correct the group''s selector.
              The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose`
              prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/OperatorGroupNoTargets
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the OperatorGroup''s selector matches no namespace.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OperatorGroupNoTargets",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMCSVStuck
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the operator''s CSV does not reach
              Succeeded, for no known cause. First: read the CSV''s status.conditions, newest
              Failed entry first. The object to mend is {{ $labels.kind }} {{ $labels.name
              }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/CSVStuck
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the operator''s CSV does not reach Succeeded, for no known cause.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="CSVStuck",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMImagePullFailed
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the operator''s image cannot be pulled.
              First: describe the operator''s pod, then mend the registry, mirror rule or
              pull secret. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter
              diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/ImagePullFailed
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the operator''s image cannot be pulled.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="ImagePullFailed",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMKubeVersionTooOld
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the operator''s version needs a newer
              Kubernetes than the cluster runs. First: update the cluster. The object to mend
              is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the
              evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/KubeVersionTooOld
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the operator''s version needs a newer Kubernetes than the cluster
              runs.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="KubeVersionTooOld",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMOperatorCrashLoop
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the operator''s pod keeps crashing.
              First: read the log of the pod''s previous run. The object to mend is {{ $labels.kind
              }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/OperatorCrashLoop
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the operator''s pod keeps crashing.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OperatorCrashLoop",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMOperatorNotReady
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the operator''s pod does not become
              ready. First: describe the operator''s pod, and read its events and log. The
              object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose`
              prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/OperatorNotReady
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the operator''s pod does not become ready.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OperatorNotReady",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMOperatorNotUpgradeable
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the operator holds its own upgrade
              with Upgradeable=False. First: finish what the operator''s OperatorCondition
              asks for. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter
              diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/OperatorNotUpgradeable
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the operator holds its own upgrade with Upgradeable=False.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OperatorNotUpgradeable",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMOperatorOOMKilled
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the operator''s pod is killed for
              using too much memory. First: raise the memory limit in the Subscription''s
              spec.config. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter
              diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/OperatorOOMKilled
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the operator''s pod is killed for using too much memory.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OperatorOOMKilled",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMOperatorUnschedulable
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: no node can take the operator''s pod.
              First: read the scheduler''s message, then add capacity or change the Subscription''s
              spec.config. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter
              diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/OperatorUnschedulable
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: no node can take the operator''s pod.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OperatorUnschedulable",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMPodRejected
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: Pod Security, an SCC or a quota refuses
              the operator''s pod. First: read the ReplicaFailure condition of the operator''s
              Deployment. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter
              diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/PodRejected
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: Pod Security, an SCC or a quota refuses the operator''s pod.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="PodRejected",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMRequiredAPIMissing
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: a CRD or API that the operator needs
              is absent or not served. First: for the operator''s own CRD, rerun every step
              of its plan; else install what provides the API. The object to mend is {{ $labels.kind
              }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/RequiredAPIMissing
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: a CRD or API that the operator needs is absent or not served.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="RequiredAPIMissing",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMSelectorImmutable
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the new version changes its Deployment''s
              selector, which Kubernetes does not allow. First: delete the operator''s Deployment;
              OLM creates the new one, after a short downtime. The object to mend is {{ $labels.kind
              }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/SelectorImmutable
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the new version changes its Deployment''s selector, which Kubernetes
              does not allow.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="SelectorImmutable",state="active"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 15m
          labels:
            severity: warning
        - alert: OLMApprovalHoldsAutomatic
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: an Automatic Subscription waits on
              a plan that a Manual neighbour made Manual. First: approve the plan, then give
              each operator its own namespace. The object to mend is {{ $labels.kind }} {{
              $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/ApprovalHoldsAutomatic
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: an Automatic Subscription waits on a plan that a Manual neighbour
              made Manual.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="ApprovalHoldsAutomatic",state="notice"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 3d
          labels:
            severity: info
        - alert: OLMApprovalPending
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: an InstallPlan waits for approval.
              First: review all that the plan holds, then approve it; do not delete it. The
              object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose`
              prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/ApprovalPending
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: an InstallPlan waits for approval.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="ApprovalPending",state="notice"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 3d
          labels:
            severity: info
        - alert: OLMDeprecated
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the catalog deprecates the operator''s
              package, channel or bundle. First: read the Subscription''s Deprecated condition,
              and move to what it names. The object to mend is {{ $labels.kind }} {{ $labels.name
              }}. `olm-exporter diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/Deprecated
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the catalog deprecates the operator''s package, channel or bundle.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="Deprecated",state="notice"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 1h
          labels:
            severity: info
        - alert: OLMMaxOpenShiftVersion
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the operator''s maxOpenShiftVersion
              blocks the cluster''s next minor update. First: update the operator before the
              cluster. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter
              diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/MaxOpenShiftVersion
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the operator''s maxOpenShiftVersion blocks the cluster''s next
              minor update.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="MaxOpenShiftVersion",state="notice"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 1h
          labels:
            severity: info
        - alert: OLMOperatorNotUpgradeableNotice
          annotations:
            description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else
              }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }}
              on {{ $labels.cluster }}{{ end }}. Cause: the operator holds its own upgrade
              with Upgradeable=False. First: finish what the operator''s OperatorCondition
              asks for. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter
              diagnose` prints the evidence and the commands.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/OperatorNotUpgradeable
            summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{
              end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}: the operator holds its own upgrade with Upgradeable=False.'
          expr: |-
            label_replace(
            max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OperatorNotUpgradeable",state="notice"}[5m])),
            "namespace", "$1", "exported_namespace", "(.*)")
          for: 1h
          labels:
            severity: info
    - name: olm-exporter.self
      rules:
        - alert: OLMExporterDown
          annotations:
            description: 'No replica of olm-exporter is up{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}, so no stuck operator alerts. First: look at its pods and its scrape
              target.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/ExporterDown
            summary: No replica of olm-exporter is up{{ if $labels.cluster }} on {{ $labels.cluster
              }}{{ end }}.
          expr: |-
            (max by (cluster) (last_over_time(olm_exporter_build_info[1d]))
              or max by (cluster) (up{job=~".*olm-exporter.*"})
              or absent_over_time(olm_exporter_build_info[1d]))
            unless on (cluster) (max by (cluster) (last_over_time(olm_exporter_build_info[5m])) or up{job=~".*olm-exporter.*"} == 1)
          for: 10m
          labels:
            severity: warning
        - alert: OLMExporterBlind
          annotations:
            description: 'olm-exporter cannot list or watch {{ $labels.kind }} objects{{ if
              $labels.cluster }} on {{ $labels.cluster }}{{ end }}, so findings that need
              them are stale or skipped. First: read its log, which quotes the API server''s
              answer.'
            runbook_url: http://olm-exporter.olm-exporter.svc:8080/runbooks/ExporterBlind
            summary: olm-exporter cannot see {{ $labels.kind }} objects{{ if $labels.cluster
              }} on {{ $labels.cluster }}{{ end }}.
          expr: max by (cluster, kind) (last_over_time(olm_exporter_synced[5m])) == 0
          for: 10m
          labels:
            severity: warning

---
# Source: olm-exporter/templates/servicemonitor.yaml
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: olm-exporter
  namespace: "olm-exporter"
  labels:
    app.kubernetes.io/name: olm-exporter
    app.kubernetes.io/instance: "olm-exporter"
    release: kube-prometheus-stack
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: olm-exporter
      app.kubernetes.io/instance: "olm-exporter"
  endpoints:
    - port: web
      interval: 30s
      scheme: http
