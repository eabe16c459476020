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
                values: ["openshift-user-workload-monitoring"]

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
  namespace: openshift-config-managed
  labels:
    app.kubernetes.io/name: olm-exporter
    app.kubernetes.io/instance: "olm-exporter"
    console.openshift.io/dashboard: "true"
data:
  olm-exporter.json: "{\"uid\": \"olm-exporter-console\", \"title\": \"OLM operators\", \"tags\": [\"olm-exporter\"], \"schemaVersion\": 14, \"time\": {\"from\": \"now-24h\", \"to\": \"now\"}, \"rows\": [{\"title\": \"Findings\", \"showTitle\": true, \"collapse\": false, \"panels\": [{\"id\": 1, \"type\": \"singlestat\", \"title\": \"Down\", \"description\": \"Findings. No pod of the operator is ready.\", \"span\": 2, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"count(max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{impact=\\\"down\\\"})) or 0 * count(olm_exporter_build_info{})\", \"instant\": true}], \"format\": \"none\", \"decimals\": 0}, {\"id\": 2, \"type\": \"singlestat\", \"title\": \"Stuck\", \"description\": \"Findings. An install or upgrade does not finish.\", \"span\": 2, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"count(max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{impact=\\\"stuck\\\"})) or 0 * count(olm_exporter_build_info{})\", \"instant\": true}], \"format\": \"none\", \"decimals\": 0}, {\"id\": 3, \"type\": \"singlestat\", \"title\": \"Blocked\", \"description\": \"Findings. Updates cannot arrive.\", \"span\": 2, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"count(max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{impact=\\\"blocked\\\"})) or 0 * count(olm_exporter_build_info{})\", \"instant\": true}], \"format\": \"none\", \"decimals\": 0}, {\"id\": 4, \"type\": \"singlestat\", \"title\": \"At risk\", \"description\": \"Findings. The next upgrade, restart or approval will fail.\", \"span\": 2, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"count(max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{state=\\\"latent\\\"})) or 0 * count(olm_exporter_build_info{})\", \"instant\": true}], \"format\": \"none\", \"decimals\": 0}, {\"id\": 5, \"type\": \"singlestat\", \"title\": \"Notices\", \"description\": \"Findings. A person has something to decide.\", \"span\": 2, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"count(max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{state=\\\"notice\\\"})) or 0 * count(olm_exporter_build_info{})\", \"instant\": true}], \"format\": \"none\", \"decimals\": 0}, {\"id\": 6, \"type\": \"singlestat\", \"title\": \"Kinds not seen\", \"description\": \"Above zero, the other counts may be incomplete or stale.\", \"span\": 2, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"count(max by (cluster, kind) (olm_exporter_synced{}) == 0) or 0 * count(olm_exporter_build_info{})\", \"instant\": true}], \"format\": \"none\", \"decimals\": 0}, {\"id\": 7, \"type\": \"table\", \"title\": \"Stuck now, and why\", \"description\": \"One row for each root cause.\", \"span\": 12, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{state=\\\"active\\\"})\", \"instant\": true, \"format\": \"table\"}], \"styles\": [{\"pattern\": \"impact\", \"alias\": \"Impact\", \"type\": \"string\"}, {\"pattern\": \"exported_namespace\", \"alias\": \"Namespace\", \"type\": \"string\"}, {\"pattern\": \"package\", \"alias\": \"Package\", \"type\": \"string\"}, {\"pattern\": \"issue\", \"alias\": \"Issue\", \"type\": \"string\"}, {\"pattern\": \"kind\", \"alias\": \"Kind\", \"type\": \"string\"}, {\"pattern\": \"name\", \"alias\": \"Name\", \"type\": \"string\"}, {\"pattern\": \"Value\", \"alias\": \"For\", \"type\": \"number\", \"unit\": \"s\"}]}, {\"id\": 8, \"type\": \"table\", \"title\": \"Upgrades at risk\", \"description\": \"These work now, and will fail.\", \"span\": 12, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{state=\\\"latent\\\"})\", \"instant\": true, \"format\": \"table\"}], \"styles\": [{\"pattern\": \"exported_namespace\", \"alias\": \"Namespace\", \"type\": \"string\"}, {\"pattern\": \"package\", \"alias\": \"Package\", \"type\": \"string\"}, {\"pattern\": \"issue\", \"alias\": \"Issue\", \"type\": \"string\"}, {\"pattern\": \"kind\", \"alias\": \"Kind\", \"type\": \"string\"}, {\"pattern\": \"name\", \"alias\": \"Name\", \"type\": \"string\"}, {\"pattern\": \"Value\", \"alias\": \"For\", \"type\": \"number\", \"unit\": \"s\"}]}, {\"id\": 9, \"type\": \"table\", \"title\": \"To decide\", \"description\": \"Nothing is broken.\", \"span\": 12, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{state=\\\"notice\\\"})\", \"instant\": true, \"format\": \"table\"}], \"styles\": [{\"pattern\": \"exported_namespace\", \"alias\": \"Namespace\", \"type\": \"string\"}, {\"pattern\": \"package\", \"alias\": \"Package\", \"type\": \"string\"}, {\"pattern\": \"issue\", \"alias\": \"Issue\", \"type\": \"string\"}, {\"pattern\": \"kind\", \"alias\": \"Kind\", \"type\": \"string\"}, {\"pattern\": \"name\", \"alias\": \"Name\", \"type\": \"string\"}, {\"pattern\": \"Value\", \"alias\": \"For\", \"type\": \"number\", \"unit\": \"s\"}]}]}, {\"title\": \"Raw state\", \"showTitle\": true, \"collapse\": false, \"panels\": [{\"id\": 10, \"type\": \"graph\", \"title\": \"CSVs outside Succeeded: time in phase\", \"description\": \"A flapping CSV resets this with each change of phase.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, csv, phase) (olm_csv_phase_duration_seconds{phase!=\\\"Succeeded\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{csv}} {{phase}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 11, \"type\": \"graph\", \"title\": \"CSVs outside Succeeded: time unhealthy\", \"description\": \"Time since the CSV left Succeeded, across flapping.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, csv) (olm_csv_unhealthy_duration_seconds{}) > 0\", \"legendFormat\": \"{{exported_namespace}}/{{csv}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 12, \"type\": \"graph\", \"title\": \"Age of unfinished InstallPlans\", \"description\": \"This includes old plans that no Subscription names.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, installplan, phase) (olm_installplan_age_seconds{phase!=\\\"Complete\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{installplan}} {{phase}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 13, \"type\": \"graph\", \"title\": \"Missing ServiceAccounts\", \"description\": \"An account that a CSV names does not exist.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, csv, serviceaccount) (olm_csv_serviceaccount_missing{}) > 0\", \"legendFormat\": \"{{exported_namespace}}/{{serviceaccount}}\"}], \"yaxes\": [{\"format\": \"short\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 14, \"type\": \"graph\", \"title\": \"RoleBinding conflicts\", \"description\": \"OLM fails to create a binding, or another install holds it.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, csv, reason) (olm_csv_rolebinding_conflicts{}) > 0\", \"legendFormat\": \"{{exported_namespace}}/{{csv}} {{reason}}\"}], \"yaxes\": [{\"format\": \"short\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 15, \"type\": \"graph\", \"title\": \"Subscription drift\", \"description\": \"currentCSV and installedCSV differ, or name a CSV that is gone. Normal during an upgrade.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, subscription) (olm_subscription_csv_drift{}) > 0\", \"legendFormat\": \"{{exported_namespace}}/{{subscription}}\"}], \"yaxes\": [{\"format\": \"short\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}]}, {\"title\": \"Known issues: Accounts and RBAC\", \"showTitle\": true, \"collapse\": true, \"panels\": [{\"id\": 16, \"type\": \"graph\", \"title\": \"RBACMissing\", \"description\": \"A role or binding that the operator's finished plan had made is gone. Rerun every step of the plan; deleting the CSV alone does not help.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"RBACMissing\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 17, \"type\": \"graph\", \"title\": \"RoleBindingConflict\", \"description\": \"OLM cannot see a binding that lacks its label, and fails to create it again. Label the binding olm.managed=true.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"RoleBindingConflict\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 18, \"type\": \"graph\", \"title\": \"ServiceAccountMissing\", \"description\": \"A ServiceAccount that the operator's CSV names does not exist. Create the account, then delete the operator's pod.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"ServiceAccountMissing\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 19, \"type\": \"graph\", \"title\": \"ServiceAccountOwnerStale\", \"description\": \"Only the old CSV owns the operator's ServiceAccount, so OLM refuses it for the new one. Change the account's owner, and do not delete the old CSV.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"ServiceAccountOwnerStale\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 20, \"type\": \"graph\", \"title\": \"ServiceAccountRecreated\", \"description\": \"The operator's pod holds the token of a ServiceAccount that was deleted and recreated. Delete the operator's pod.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"ServiceAccountRecreated\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}]}, {\"title\": \"Known issues: Plans\", \"showTitle\": true, \"collapse\": true, \"panels\": [{\"id\": 21, \"type\": \"graph\", \"title\": \"ApprovalHoldsAutomatic\", \"description\": \"An Automatic Subscription waits on a plan that a Manual neighbour made Manual. Approve the plan, then give each operator its own namespace.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"ApprovalHoldsAutomatic\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 22, \"type\": \"graph\", \"title\": \"ApprovalPending\", \"description\": \"An InstallPlan waits for approval. Review all that the plan holds, then approve it; do not delete it.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"ApprovalPending\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 23, \"type\": \"graph\", \"title\": \"BundleUnpackFailed\", \"description\": \"OLM cannot unpack the operator's bundle image. Make the bundle image pullable, then delete the unpack Job and its ConfigMap.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"BundleUnpackFailed\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 24, \"type\": \"graph\", \"title\": \"CRDSchemaIncompatible\", \"description\": \"An existing custom resource fails the new CRD's schema. Correct the custom resource that the plan names, then rerun the plan.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"CRDSchemaIncompatible\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 25, \"type\": \"graph\", \"title\": \"CRDStoredVersionRemoved\", \"description\": \"The new CRD drops a version that the cluster still lists as stored. Migrate the custom resources, then trim the CRD's storedVersions.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"CRDStoredVersionRemoved\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 26, \"type\": \"graph\", \"title\": \"ConversionWebhookDown\", \"description\": \"The plan cannot list a CRD's objects, because its conversion webhook does not answer. Restore the conversion webhook, then rerun the plan.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"ConversionWebhookDown\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 27, \"type\": \"graph\", \"title\": \"InstallPlanAPIRemoved\", \"description\": \"The operator's bundle holds an object of an API that the cluster does not serve. Get a newer release of the operator; rerunning the plan does not help.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"InstallPlanAPIRemoved\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 28, \"type\": \"graph\", \"title\": \"InstallPlanFailed\", \"description\": \"The operator's InstallPlan failed, and OLM never retries a failed plan. Read the plan's error, remove its cause, then rerun the plan.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"InstallPlanFailed\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 29, \"type\": \"graph\", \"title\": \"InstallPlanForbidden\", \"description\": \"The API server refuses a step of the plan. Grant the OperatorGroup's account the right that the plan names, or lift the quota or policy.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"InstallPlanForbidden\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 30, \"type\": \"graph\", \"title\": \"InstallPlanMissing\", \"description\": \"The Subscription waits on an InstallPlan that was deleted. Reset the Subscription's status, so that OLM makes a new plan.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"InstallPlanMissing\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}]}, {\"title\": \"Known issues: Resolution\", \"showTitle\": true, \"collapse\": true, \"panels\": [{\"id\": 31, \"type\": \"graph\", \"title\": \"CatalogMissing\", \"description\": \"A CatalogSource that Subscriptions name does not exist. Restore the CatalogSource, or point the Subscriptions at one that exists.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"CatalogMissing\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 32, \"type\": \"graph\", \"title\": \"CatalogUnhealthy\", \"description\": \"A CatalogSource is not serving, which can block updates for operators that do not use it too. Look at the catalog's pod and image; if the catalog is retired, delete it.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"CatalogUnhealthy\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 33, \"type\": \"graph\", \"title\": \"ControllerDown\", \"description\": \"One of OLM's own Deployments is unavailable, so nothing updates and every status is old. Mend OLM's Deployment before any operator.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"ControllerDown\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 34, \"type\": \"graph\", \"title\": \"DependencyUnsatisfied\", \"description\": \"A package or API that the operator requires is in no catalog. Add a catalog that has the dependency, or add the dependency to the mirror.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"DependencyUnsatisfied\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 35, \"type\": \"graph\", \"title\": \"DuplicateSubscription\", \"description\": \"Two Subscriptions in one namespace name the same package. Delete the Subscription that installed nothing.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"DuplicateSubscription\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 36, \"type\": \"graph\", \"title\": \"InstalledCSVMissing\", \"description\": \"The Subscription's CSV was deleted, and OLM does not install it again. Recreate the Subscription, first deleting any CSV of the package that is left Replacing.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"InstalledCSVMissing\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 37, \"type\": \"graph\", \"title\": \"OrphanedCSV\", \"description\": \"A CSV that no Subscription references blocks a Subscription. Confirm that no upgrade is under way, then delete that CSV; the operator is down until OLM reinstalls it.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"OrphanedCSV\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 38, \"type\": \"graph\", \"title\": \"ResolutionFailed\", \"description\": \"OLM's resolver fails for the namespace, so nothing in it updates. Read the ResolutionFailed condition; if its cause is gone, edit any Subscription there to resolve again.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"ResolutionFailed\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 39, \"type\": \"graph\", \"title\": \"SubscriptionBehindCSV\", \"description\": \"The Subscription names a CSV that a newer one has replaced, so updates have stopped. Patch the Subscription's status to name the CSV that exists.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"SubscriptionBehindCSV\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 40, \"type\": \"graph\", \"title\": \"SubscriptionStuck\", \"description\": \"The Subscription makes no progress, and OLM gives no reason. Read the catalog-operator's log for the namespace.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"SubscriptionStuck\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 41, \"type\": \"graph\", \"title\": \"SubscriptionTargetNotFound\", \"description\": \"The Subscription names a package, channel or startingCSV that its catalog lacks. Correct the Subscription; until then nothing in its namespace updates.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"SubscriptionTargetNotFound\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}]}, {\"title\": \"Known issues: Scope\", \"showTitle\": true, \"collapse\": true, \"panels\": [{\"id\": 42, \"type\": \"graph\", \"title\": \"APIOwnerConflict\", \"description\": \"Two operator installs own one API in overlapping namespaces. Remove one install, or narrow the two OperatorGroups until they share no namespace.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"APIOwnerConflict\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 43, \"type\": \"graph\", \"title\": \"InstallModeUnsupported\", \"description\": \"The operator does not support the target namespaces of its OperatorGroup. Change the group's targets to an install mode that the CSV supports.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"InstallModeUnsupported\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 44, \"type\": \"graph\", \"title\": \"OperatorGroupAccountMissing\", \"description\": \"The OperatorGroup names a ServiceAccount that does not exist. Create the account that the group names, with the rights that the install needs.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"OperatorGroupAccountMissing\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 45, \"type\": \"graph\", \"title\": \"OperatorGroupMissing\", \"description\": \"The namespace has no OperatorGroup, so OLM installs nothing in it. Create one OperatorGroup in the namespace.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"OperatorGroupMissing\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 46, \"type\": \"graph\", \"title\": \"OperatorGroupMultiple\", \"description\": \"The namespace has more than one OperatorGroup. Delete the OperatorGroup that was added last.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"OperatorGroupMultiple\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 47, \"type\": \"graph\", \"title\": \"OperatorGroupNoTargets\", \"description\": \"The OperatorGroup's selector matches no namespace. Label a namespace to match, or correct the group's selector.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"OperatorGroupNoTargets\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 48, \"type\": \"graph\", \"title\": \"RoleBindingContested\", \"description\": \"Another install of the operator holds the auth-reader binding that both need. Keep one install of the operator.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"RoleBindingContested\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}]}, {\"title\": \"Known issues: The operator itself\", \"showTitle\": true, \"collapse\": true, \"panels\": [{\"id\": 49, \"type\": \"graph\", \"title\": \"CSVStuck\", \"description\": \"The operator's CSV does not reach Succeeded, for no known cause. Read the CSV's status.conditions, newest Failed entry first.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"CSVStuck\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 50, \"type\": \"graph\", \"title\": \"Deprecated\", \"description\": \"The catalog deprecates the operator's package, channel or bundle. Read the Subscription's Deprecated condition, and move to what it names.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"Deprecated\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 51, \"type\": \"graph\", \"title\": \"ImagePullFailed\", \"description\": \"The operator's image cannot be pulled. Describe the operator's pod, then mend the registry, mirror rule or pull secret.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"ImagePullFailed\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 52, \"type\": \"graph\", \"title\": \"KubeVersionTooOld\", \"description\": \"The operator's version needs a newer Kubernetes than the cluster runs. Update the cluster.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"KubeVersionTooOld\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 53, \"type\": \"graph\", \"title\": \"MaxOpenShiftVersion\", \"description\": \"The operator's maxOpenShiftVersion blocks the cluster's next minor update. Update the operator before the cluster.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"MaxOpenShiftVersion\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 54, \"type\": \"graph\", \"title\": \"OperatorCrashLoop\", \"description\": \"The operator's pod keeps crashing. Read the log of the pod's previous run.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"OperatorCrashLoop\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 55, \"type\": \"graph\", \"title\": \"OperatorNotReady\", \"description\": \"The operator's pod does not become ready. Describe the operator's pod, and read its events and log.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"OperatorNotReady\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 56, \"type\": \"graph\", \"title\": \"OperatorNotUpgradeable\", \"description\": \"The operator holds its own upgrade with Upgradeable=False. Finish what the operator's OperatorCondition asks for.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"OperatorNotUpgradeable\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 57, \"type\": \"graph\", \"title\": \"OperatorOOMKilled\", \"description\": \"The operator's pod is killed for using too much memory. Raise the memory limit in the Subscription's spec.config.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"OperatorOOMKilled\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 58, \"type\": \"graph\", \"title\": \"OperatorUnschedulable\", \"description\": \"No node can take the operator's pod. Read the scheduler's message, then add capacity or change the Subscription's spec.config.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"OperatorUnschedulable\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 59, \"type\": \"graph\", \"title\": \"PodRejected\", \"description\": \"Pod Security, an SCC or a quota refuses the operator's pod. Read the ReplicaFailure condition of the operator's Deployment.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"PodRejected\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 60, \"type\": \"graph\", \"title\": \"RequiredAPIMissing\", \"description\": \"A CRD or API that the operator needs is absent or not served. For the operator's own CRD, rerun every step of its plan; else install what provides the API.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"RequiredAPIMissing\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 61, \"type\": \"graph\", \"title\": \"SelectorImmutable\", \"description\": \"The new version changes its Deployment's selector, which Kubernetes does not allow. Delete the operator's Deployment; OLM creates the new one, after a short downtime.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, exported_namespace, package, issue, state, impact, kind, name) (olm_finding_duration_seconds{issue=\\\"SelectorImmutable\\\"})\", \"legendFormat\": \"{{exported_namespace}}/{{name}} {{state}}\"}], \"yaxes\": [{\"format\": \"s\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}]}, {\"title\": \"The exporter\", \"showTitle\": true, \"collapse\": true, \"panels\": [{\"id\": 62, \"type\": \"graph\", \"title\": \"Kinds in sync\", \"description\": \"1 while a kind is listed and watched.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"min by (cluster, kind) (olm_exporter_synced{})\", \"legendFormat\": \"{{kind}}\"}], \"yaxes\": [{\"format\": \"short\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 63, \"type\": \"graph\", \"title\": \"Objects held\", \"description\": \"Slim objects in memory.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, kind) (olm_exporter_objects{})\", \"legendFormat\": \"{{kind}}\"}], \"yaxes\": [{\"format\": \"short\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 64, \"type\": \"graph\", \"title\": \"Failed requests\", \"description\": \"By kind, each second.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"sum by (cluster, kind) (rate(olm_exporter_errors_total{}[5m]))\", \"legendFormat\": \"{{kind}}\"}], \"yaxes\": [{\"format\": \"ops\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 65, \"type\": \"graph\", \"title\": \"Checks skipped\", \"description\": \"These cannot see all that they need.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"max by (cluster, check) (olm_exporter_check_skipped{})\", \"legendFormat\": \"{{check}}\"}], \"yaxes\": [{\"format\": \"short\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 66, \"type\": \"graph\", \"title\": \"Memory\", \"description\": \"Resident memory of each replica.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"process_resident_memory_bytes{} and on (cluster, job, instance) olm_exporter_build_info{}\", \"legendFormat\": \"{{instance}}\"}], \"yaxes\": [{\"format\": \"bytes\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}, {\"id\": 67, \"type\": \"graph\", \"title\": \"CPU\", \"description\": \"Share of one core.\", \"span\": 6, \"datasource\": \"$datasource\", \"targets\": [{\"refId\": \"A\", \"expr\": \"rate(process_cpu_seconds_total{}[5m]) and on (cluster, job, instance) olm_exporter_build_info{}\", \"legendFormat\": \"{{instance}}\"}], \"yaxes\": [{\"format\": \"percentunit\", \"min\": 0, \"show\": true}, {\"format\": \"short\", \"show\": false}], \"legend\": {\"show\": true}}]}], \"templating\": {\"list\": [{\"name\": \"datasource\", \"type\": \"datasource\", \"query\": \"prometheus\"}]}}\n"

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
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: olm-exporter
      app.kubernetes.io/instance: "olm-exporter"
  endpoints:
    - port: web
      interval: 30s
      scheme: http
