# Generated from the catalogue. `olm-exporter rules --help` shows how to change it.
groups:
- name: olm-exporter.operators
  rules:
  - alert: OLMOperatorStuck
    expr: |-
      label_replace(
      (max by (cluster, exported_namespace, package, issue) (last_over_time(olm_finding_duration_seconds{state="active",impact=~"down|stuck",issue!~"@ignoreIssues@",issue!~"InstallPlanFailed|ResolutionFailed|SubscriptionStuck|CSVStuck",exported_namespace!~"@ignoreNamespaces@"}[@bridge@]))
        or on (cluster, exported_namespace, package) max by (cluster, exported_namespace, package, issue) (last_over_time(olm_finding_duration_seconds{state="active",impact=~"down|stuck",issue!~"@ignoreIssues@",issue=~"InstallPlanFailed|ResolutionFailed|SubscriptionStuck|CSVStuck",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])))
      and on (cluster, exported_namespace, package) max by (cluster, exported_namespace, package) (last_over_time(olm_finding_duration_seconds{state="active",impact=~"down|stuck",issue!~"@ignoreIssues@",exported_namespace!~"@ignoreNamespaces@"}[@bridge@] offset @pageAfter@))
      and on (cluster, exported_namespace, package) count_over_time(max by (cluster, exported_namespace, package) (last_over_time(olm_finding_duration_seconds{state="active",impact=~"down|stuck",issue!~"@ignoreIssues@",exported_namespace!~"@ignoreNamespaces@"}[@bridge@]))[@pageAfter@:@step@])
        >= scalar(count_over_time(vector(1)[@pageAfter@:@step@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    labels:
      severity: critical
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }} is down or stuck: {{ $labels.issue }}.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }} has been down or stuck for over @pageAfter@. {{ if eq $labels.issue "RBACMissing" }}Cause: a role or binding that the operator''s finished plan had made is gone. First: rerun every step of the plan; deleting the CSV alone does not help.{{ end }}{{ if eq $labels.issue "RoleBindingConflict" }}Cause: OLM cannot see a binding that lacks its label, and fails to create it again. First: label the binding olm.managed=true.{{ end }}{{ if eq $labels.issue "ServiceAccountMissing" }}Cause: a ServiceAccount that the operator''s CSV names does not exist. First: create the account, then delete the operator''s pod.{{ end }}{{ if eq $labels.issue "ServiceAccountOwnerStale" }}Cause: only the old CSV owns the operator''s ServiceAccount, so OLM refuses it for the new one. First: change the account''s owner, and do not delete the old CSV.{{ end }}{{ if eq $labels.issue "ServiceAccountRecreated" }}Cause: the operator''s pod holds the token of a ServiceAccount that was deleted and recreated. First: delete the operator''s pod.{{ end }}{{ if eq $labels.issue "BundleUnpackFailed" }}Cause: OLM cannot unpack the operator''s bundle image. First: make the bundle image pullable, then delete the unpack Job and its ConfigMap.{{ end }}{{ if eq $labels.issue "CRDSchemaIncompatible" }}Cause: an existing custom resource fails the new CRD''s schema. First: correct the custom resource that the plan names, then rerun the plan.{{ end }}{{ if eq $labels.issue "CRDStoredVersionRemoved" }}Cause: the new CRD drops a version that the cluster still lists as stored. First: migrate the custom resources, then trim the CRD''s storedVersions.{{ end }}{{ if eq $labels.issue "ConversionWebhookDown" }}Cause: the plan cannot list a CRD''s objects, because its conversion webhook does not answer. First: restore the conversion webhook, then rerun the plan.{{ end }}{{ if eq $labels.issue "InstallPlanAPIRemoved" }}Cause: the operator''s bundle holds an object of an API that the cluster does not serve. First: get a newer release of the operator; rerunning the plan does not help.{{ end }}{{ if eq $labels.issue "InstallPlanFailed" }}Cause: the operator''s InstallPlan failed, and OLM never retries a failed plan. First: read the plan''s error, remove its cause, then rerun the plan.{{ end }}{{ if eq $labels.issue "InstallPlanForbidden" }}Cause: the API server refuses a step of the plan. First: grant the OperatorGroup''s account the right that the plan names, or lift the quota or policy.{{ end }}{{ if eq $labels.issue "InstallPlanMissing" }}Cause: the Subscription waits on an InstallPlan that was deleted. First: reset the Subscription''s status, so that OLM makes a new plan.{{ end }}{{ if eq $labels.issue "CatalogMissing" }}Cause: a CatalogSource that Subscriptions name does not exist. First: restore the CatalogSource, or point the Subscriptions at one that exists.{{ end }}{{ if eq $labels.issue "CatalogUnhealthy" }}Cause: a CatalogSource is not serving, which can block updates for operators that do not use it too. First: look at the catalog''s pod and image; if the catalog is retired, delete it.{{ end }}{{ if eq $labels.issue "ControllerDown" }}Cause: one of OLM''s own Deployments is unavailable, so nothing updates and every status is old. First: mend OLM''s Deployment before any operator.{{ end }}{{ if eq $labels.issue "DependencyUnsatisfied" }}Cause: a package or API that the operator requires is in no catalog. First: add a catalog that has the dependency, or add the dependency to the mirror.{{ end }}{{ if eq $labels.issue "DuplicateSubscription" }}Cause: two Subscriptions in one namespace name the same package. First: delete the Subscription that installed nothing.{{ end }}{{ if eq $labels.issue "InstalledCSVMissing" }}Cause: the Subscription''s CSV was deleted, and OLM does not install it again. First: recreate the Subscription, first deleting any CSV of the package that is left Replacing.{{ end }}{{ if eq $labels.issue "OrphanedCSV" }}Cause: a CSV that no Subscription references blocks a Subscription. First: confirm that no upgrade is under way, then delete that CSV; the operator is down until OLM reinstalls it.{{ end }}{{ if eq $labels.issue "ResolutionFailed" }}Cause: OLM''s resolver fails for the namespace, so nothing in it updates. First: read the ResolutionFailed condition; if its cause is gone, edit any Subscription there to resolve again.{{ end }}{{ if eq $labels.issue "SubscriptionBehindCSV" }}Cause: the Subscription names a CSV that a newer one has replaced, so updates have stopped. First: patch the Subscription''s status to name the CSV that exists.{{ end }}{{ if eq $labels.issue "SubscriptionStuck" }}Cause: the Subscription makes no progress, and OLM gives no reason. First: read the catalog-operator''s log for the namespace.{{ end }}{{ if eq $labels.issue "SubscriptionTargetNotFound" }}Cause: the Subscription names a package, channel or startingCSV that its catalog lacks. First: correct the Subscription; until then nothing in its namespace updates.{{ end }}{{ if eq $labels.issue "APIOwnerConflict" }}Cause: two operator installs own one API in overlapping namespaces. First: remove one install, or narrow the two OperatorGroups until they share no namespace.{{ end }}{{ if eq $labels.issue "InstallModeUnsupported" }}Cause: the operator does not support the target namespaces of its OperatorGroup. First: change the group''s targets to an install mode that the CSV supports.{{ end }}{{ if eq $labels.issue "OperatorGroupAccountMissing" }}Cause: the OperatorGroup names a ServiceAccount that does not exist. First: create the account that the group names, with the rights that the install needs.{{ end }}{{ if eq $labels.issue "OperatorGroupMissing" }}Cause: the namespace has no OperatorGroup, so OLM installs nothing in it. First: create one OperatorGroup in the namespace.{{ end }}{{ if eq $labels.issue "OperatorGroupMultiple" }}Cause: the namespace has more than one OperatorGroup. First: delete the OperatorGroup that was added last.{{ end }}{{ if eq $labels.issue "OperatorGroupNoTargets" }}Cause: the OperatorGroup''s selector matches no namespace. First: label a namespace to match, or correct the group''s selector.{{ end }}{{ if eq $labels.issue "CSVStuck" }}Cause: the operator''s CSV does not reach Succeeded, for no known cause. First: read the CSV''s status.conditions, newest Failed entry first.{{ end }}{{ if eq $labels.issue "ImagePullFailed" }}Cause: the operator''s image cannot be pulled. First: describe the operator''s pod, then mend the registry, mirror rule or pull secret.{{ end }}{{ if eq $labels.issue "KubeVersionTooOld" }}Cause: the operator''s version needs a newer Kubernetes than the cluster runs. First: update the cluster.{{ end }}{{ if eq $labels.issue "OperatorCrashLoop" }}Cause: the operator''s pod keeps crashing. First: read the log of the pod''s previous run.{{ end }}{{ if eq $labels.issue "OperatorNotReady" }}Cause: the operator''s pod does not become ready. First: describe the operator''s pod, and read its events and log.{{ end }}{{ if eq $labels.issue "OperatorNotUpgradeable" }}Cause: the operator holds its own upgrade with Upgradeable=False. First: finish what the operator''s OperatorCondition asks for.{{ end }}{{ if eq $labels.issue "OperatorOOMKilled" }}Cause: the operator''s pod is killed for using too much memory. First: raise the memory limit in the Subscription''s spec.config.{{ end }}{{ if eq $labels.issue "OperatorUnschedulable" }}Cause: no node can take the operator''s pod. First: read the scheduler''s message, then add capacity or change the Subscription''s spec.config.{{ end }}{{ if eq $labels.issue "PodRejected" }}Cause: Pod Security, an SCC or a quota refuses the operator''s pod. First: read the ReplicaFailure condition of the operator''s Deployment.{{ end }}{{ if eq $labels.issue "RequiredAPIMissing" }}Cause: a CRD or API that the operator needs is absent or not served. First: for the operator''s own CRD, rerun every step of its plan; else install what provides the API.{{ end }}{{ if eq $labels.issue "SelectorImmutable" }}Cause: the new version changes its Deployment''s selector, which Kubernetes does not allow. First: delete the operator''s Deployment; OLM creates the new one, after a short downtime.{{ end }} `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/{{ $labels.issue }}'
  - alert: OLMUpgradeAtRisk
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{state="latent",issue!~"@ignoreIssues@",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }} will fail its next upgrade or restart: {{ $labels.issue }}.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }} works now, but its next upgrade, restart or approval will fail. {{ if eq $labels.issue "ServiceAccountOwnerStale" }}Cause: only the old CSV owns the operator''s ServiceAccount, so OLM refuses it for the new one. First: change the account''s owner, and do not delete the old CSV.{{ end }}{{ if eq $labels.issue "ServiceAccountRecreated" }}Cause: the operator''s pod holds the token of a ServiceAccount that was deleted and recreated. First: delete the operator''s pod.{{ end }}{{ if eq $labels.issue "CRDStoredVersionRemoved" }}Cause: the new CRD drops a version that the cluster still lists as stored. First: migrate the custom resources, then trim the CRD''s storedVersions.{{ end }}{{ if eq $labels.issue "InstallPlanAPIRemoved" }}Cause: the operator''s bundle holds an object of an API that the cluster does not serve. First: get a newer release of the operator; rerunning the plan does not help.{{ end }}{{ if eq $labels.issue "RoleBindingContested" }}Cause: another install of the operator holds the auth-reader binding that both need. First: keep one install of the operator.{{ end }} The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/{{ $labels.issue }}'
  - alert: OLMRBACMissing
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="RBACMissing",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: a role or binding that the operator''s finished plan had made is gone.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: a role or binding that the operator''s finished plan had made is gone. First: rerun every step of the plan; deleting the CSV alone does not help. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/RBACMissing'
  - alert: OLMRoleBindingConflict
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="RoleBindingConflict",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: OLM cannot see a binding that lacks its label, and fails to create it again.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: OLM cannot see a binding that lacks its label, and fails to create it again. First: label the binding olm.managed=true. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/RoleBindingConflict'
  - alert: OLMServiceAccountMissing
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="ServiceAccountMissing",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: a ServiceAccount that the operator''s CSV names does not exist.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: a ServiceAccount that the operator''s CSV names does not exist. First: create the account, then delete the operator''s pod. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/ServiceAccountMissing'
  - alert: OLMServiceAccountOwnerStale
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="ServiceAccountOwnerStale",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: only the old CSV owns the operator''s ServiceAccount, so OLM refuses it for the new one.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: only the old CSV owns the operator''s ServiceAccount, so OLM refuses it for the new one. First: change the account''s owner, and do not delete the old CSV. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/ServiceAccountOwnerStale'
  - alert: OLMServiceAccountRecreated
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="ServiceAccountRecreated",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the operator''s pod holds the token of a ServiceAccount that was deleted and recreated.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the operator''s pod holds the token of a ServiceAccount that was deleted and recreated. First: delete the operator''s pod. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/ServiceAccountRecreated'
  - alert: OLMBundleUnpackFailed
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="BundleUnpackFailed",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: OLM cannot unpack the operator''s bundle image.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: OLM cannot unpack the operator''s bundle image. First: make the bundle image pullable, then delete the unpack Job and its ConfigMap. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/BundleUnpackFailed'
  - alert: OLMCRDSchemaIncompatible
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="CRDSchemaIncompatible",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: an existing custom resource fails the new CRD''s schema.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: an existing custom resource fails the new CRD''s schema. First: correct the custom resource that the plan names, then rerun the plan. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/CRDSchemaIncompatible'
  - alert: OLMCRDStoredVersionRemoved
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="CRDStoredVersionRemoved",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the new CRD drops a version that the cluster still lists as stored.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the new CRD drops a version that the cluster still lists as stored. First: migrate the custom resources, then trim the CRD''s storedVersions. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/CRDStoredVersionRemoved'
  - alert: OLMConversionWebhookDown
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="ConversionWebhookDown",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the plan cannot list a CRD''s objects, because its conversion webhook does not answer.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the plan cannot list a CRD''s objects, because its conversion webhook does not answer. First: restore the conversion webhook, then rerun the plan. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/ConversionWebhookDown'
  - alert: OLMInstallPlanAPIRemoved
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="InstallPlanAPIRemoved",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the operator''s bundle holds an object of an API that the cluster does not serve.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the operator''s bundle holds an object of an API that the cluster does not serve. First: get a newer release of the operator; rerunning the plan does not help. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/InstallPlanAPIRemoved'
  - alert: OLMInstallPlanFailed
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="InstallPlanFailed",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the operator''s InstallPlan failed, and OLM never retries a failed plan.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the operator''s InstallPlan failed, and OLM never retries a failed plan. First: read the plan''s error, remove its cause, then rerun the plan. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/InstallPlanFailed'
  - alert: OLMInstallPlanForbidden
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="InstallPlanForbidden",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the API server refuses a step of the plan.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the API server refuses a step of the plan. First: grant the OperatorGroup''s account the right that the plan names, or lift the quota or policy. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/InstallPlanForbidden'
  - alert: OLMInstallPlanMissing
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="InstallPlanMissing",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the Subscription waits on an InstallPlan that was deleted.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the Subscription waits on an InstallPlan that was deleted. First: reset the Subscription''s status, so that OLM makes a new plan. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/InstallPlanMissing'
  - alert: OLMCatalogMissing
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="CatalogMissing",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: a CatalogSource that Subscriptions name does not exist.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: a CatalogSource that Subscriptions name does not exist. First: restore the CatalogSource, or point the Subscriptions at one that exists. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/CatalogMissing'
  - alert: OLMCatalogUnhealthy
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="CatalogUnhealthy",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: a CatalogSource is not serving, which can block updates for operators that do not use it too.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: a CatalogSource is not serving, which can block updates for operators that do not use it too. First: look at the catalog''s pod and image; if the catalog is retired, delete it. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/CatalogUnhealthy'
  - alert: OLMControllerDown
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="ControllerDown",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: one of OLM''s own Deployments is unavailable, so nothing updates and every status is old.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: one of OLM''s own Deployments is unavailable, so nothing updates and every status is old. First: mend OLM''s Deployment before any operator. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/ControllerDown'
  - alert: OLMDependencyUnsatisfied
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="DependencyUnsatisfied",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: a package or API that the operator requires is in no catalog.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: a package or API that the operator requires is in no catalog. First: add a catalog that has the dependency, or add the dependency to the mirror. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/DependencyUnsatisfied'
  - alert: OLMDuplicateSubscription
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="DuplicateSubscription",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: two Subscriptions in one namespace name the same package.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: two Subscriptions in one namespace name the same package. First: delete the Subscription that installed nothing. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/DuplicateSubscription'
  - alert: OLMInstalledCSVMissing
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="InstalledCSVMissing",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the Subscription''s CSV was deleted, and OLM does not install it again.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the Subscription''s CSV was deleted, and OLM does not install it again. First: recreate the Subscription, first deleting any CSV of the package that is left Replacing. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/InstalledCSVMissing'
  - alert: OLMOrphanedCSV
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OrphanedCSV",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: a CSV that no Subscription references blocks a Subscription.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: a CSV that no Subscription references blocks a Subscription. First: confirm that no upgrade is under way, then delete that CSV; the operator is down until OLM reinstalls it. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/OrphanedCSV'
  - alert: OLMResolutionFailed
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="ResolutionFailed",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: OLM''s resolver fails for the namespace, so nothing in it updates.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: OLM''s resolver fails for the namespace, so nothing in it updates. First: read the ResolutionFailed condition; if its cause is gone, edit any Subscription there to resolve again. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/ResolutionFailed'
  - alert: OLMSubscriptionBehindCSV
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="SubscriptionBehindCSV",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the Subscription names a CSV that a newer one has replaced, so updates have stopped.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the Subscription names a CSV that a newer one has replaced, so updates have stopped. First: patch the Subscription''s status to name the CSV that exists. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/SubscriptionBehindCSV'
  - alert: OLMSubscriptionStuck
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="SubscriptionStuck",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the Subscription makes no progress, and OLM gives no reason.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the Subscription makes no progress, and OLM gives no reason. First: read the catalog-operator''s log for the namespace. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/SubscriptionStuck'
  - alert: OLMSubscriptionTargetNotFound
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="SubscriptionTargetNotFound",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the Subscription names a package, channel or startingCSV that its catalog lacks.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the Subscription names a package, channel or startingCSV that its catalog lacks. First: correct the Subscription; until then nothing in its namespace updates. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/SubscriptionTargetNotFound'
  - alert: OLMAPIOwnerConflict
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="APIOwnerConflict",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: two operator installs own one API in overlapping namespaces.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: two operator installs own one API in overlapping namespaces. First: remove one install, or narrow the two OperatorGroups until they share no namespace. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/APIOwnerConflict'
  - alert: OLMInstallModeUnsupported
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="InstallModeUnsupported",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the operator does not support the target namespaces of its OperatorGroup.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the operator does not support the target namespaces of its OperatorGroup. First: change the group''s targets to an install mode that the CSV supports. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/InstallModeUnsupported'
  - alert: OLMOperatorGroupAccountMissing
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OperatorGroupAccountMissing",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the OperatorGroup names a ServiceAccount that does not exist.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the OperatorGroup names a ServiceAccount that does not exist. First: create the account that the group names, with the rights that the install needs. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/OperatorGroupAccountMissing'
  - alert: OLMOperatorGroupMissing
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OperatorGroupMissing",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the namespace has no OperatorGroup, so OLM installs nothing in it.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the namespace has no OperatorGroup, so OLM installs nothing in it. First: create one OperatorGroup in the namespace. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/OperatorGroupMissing'
  - alert: OLMOperatorGroupMultiple
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OperatorGroupMultiple",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the namespace has more than one OperatorGroup.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the namespace has more than one OperatorGroup. First: delete the OperatorGroup that was added last. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/OperatorGroupMultiple'
  - alert: OLMOperatorGroupNoTargets
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OperatorGroupNoTargets",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the OperatorGroup''s selector matches no namespace.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the OperatorGroup''s selector matches no namespace. First: label a namespace to match, or correct the group''s selector. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/OperatorGroupNoTargets'
  - alert: OLMCSVStuck
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="CSVStuck",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the operator''s CSV does not reach Succeeded, for no known cause.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the operator''s CSV does not reach Succeeded, for no known cause. First: read the CSV''s status.conditions, newest Failed entry first. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/CSVStuck'
  - alert: OLMImagePullFailed
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="ImagePullFailed",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the operator''s image cannot be pulled.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the operator''s image cannot be pulled. First: describe the operator''s pod, then mend the registry, mirror rule or pull secret. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/ImagePullFailed'
  - alert: OLMKubeVersionTooOld
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="KubeVersionTooOld",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the operator''s version needs a newer Kubernetes than the cluster runs.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the operator''s version needs a newer Kubernetes than the cluster runs. First: update the cluster. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/KubeVersionTooOld'
  - alert: OLMOperatorCrashLoop
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OperatorCrashLoop",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the operator''s pod keeps crashing.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the operator''s pod keeps crashing. First: read the log of the pod''s previous run. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/OperatorCrashLoop'
  - alert: OLMOperatorNotReady
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OperatorNotReady",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the operator''s pod does not become ready.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the operator''s pod does not become ready. First: describe the operator''s pod, and read its events and log. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/OperatorNotReady'
  - alert: OLMOperatorNotUpgradeable
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OperatorNotUpgradeable",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the operator holds its own upgrade with Upgradeable=False.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the operator holds its own upgrade with Upgradeable=False. First: finish what the operator''s OperatorCondition asks for. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/OperatorNotUpgradeable'
  - alert: OLMOperatorOOMKilled
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OperatorOOMKilled",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the operator''s pod is killed for using too much memory.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the operator''s pod is killed for using too much memory. First: raise the memory limit in the Subscription''s spec.config. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/OperatorOOMKilled'
  - alert: OLMOperatorUnschedulable
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OperatorUnschedulable",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: no node can take the operator''s pod.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: no node can take the operator''s pod. First: read the scheduler''s message, then add capacity or change the Subscription''s spec.config. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/OperatorUnschedulable'
  - alert: OLMPodRejected
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="PodRejected",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: Pod Security, an SCC or a quota refuses the operator''s pod.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: Pod Security, an SCC or a quota refuses the operator''s pod. First: read the ReplicaFailure condition of the operator''s Deployment. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/PodRejected'
  - alert: OLMRequiredAPIMissing
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="RequiredAPIMissing",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: a CRD or API that the operator needs is absent or not served.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: a CRD or API that the operator needs is absent or not served. First: for the operator''s own CRD, rerun every step of its plan; else install what provides the API. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/RequiredAPIMissing'
  - alert: OLMSelectorImmutable
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="SelectorImmutable",state="active",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@warnAfter@'
    labels:
      severity: warning
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the new version changes its Deployment''s selector, which Kubernetes does not allow.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the new version changes its Deployment''s selector, which Kubernetes does not allow. First: delete the operator''s Deployment; OLM creates the new one, after a short downtime. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/SelectorImmutable'
  - alert: OLMApprovalHoldsAutomatic
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="ApprovalHoldsAutomatic",state="notice",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@approvalAfter@'
    labels:
      severity: info
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: an Automatic Subscription waits on a plan that a Manual neighbour made Manual.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: an Automatic Subscription waits on a plan that a Manual neighbour made Manual. First: approve the plan, then give each operator its own namespace. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/ApprovalHoldsAutomatic'
  - alert: OLMApprovalPending
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="ApprovalPending",state="notice",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@approvalAfter@'
    labels:
      severity: info
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: an InstallPlan waits for approval.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: an InstallPlan waits for approval. First: review all that the plan holds, then approve it; do not delete it. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/ApprovalPending'
  - alert: OLMDeprecated
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="Deprecated",state="notice",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@noticeAfter@'
    labels:
      severity: info
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the catalog deprecates the operator''s package, channel or bundle.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the catalog deprecates the operator''s package, channel or bundle. First: read the Subscription''s Deprecated condition, and move to what it names. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/Deprecated'
  - alert: OLMMaxOpenShiftVersion
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="MaxOpenShiftVersion",state="notice",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@noticeAfter@'
    labels:
      severity: info
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the operator''s maxOpenShiftVersion blocks the cluster''s next minor update.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the operator''s maxOpenShiftVersion blocks the cluster''s next minor update. First: update the operator before the cluster. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/MaxOpenShiftVersion'
  - alert: OLMOperatorNotUpgradeableNotice
    expr: |-
      label_replace(
      max by (cluster, exported_namespace, package, issue, kind, name) (last_over_time(olm_finding_duration_seconds{issue="OperatorNotUpgradeable",state="notice",exported_namespace!~"@ignoreNamespaces@"}[@bridge@])),
      "namespace", "$1", "exported_namespace", "(.*)")
    for: '@noticeAfter@'
    labels:
      severity: info
    annotations:
      summary: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}: the operator holds its own upgrade with Upgradeable=False.'
      description: '{{ if $labels.package }}Operator {{ $labels.package }} in{{ else }}Namespace{{ end }} {{ $labels.exported_namespace }}{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}. Cause: the operator holds its own upgrade with Upgradeable=False. First: finish what the operator''s OperatorCondition asks for. The object to mend is {{ $labels.kind }} {{ $labels.name }}. `olm-exporter diagnose` prints the evidence and the commands.'
      runbook_url: '@runbookUrl@/OperatorNotUpgradeable'
- name: olm-exporter.self
  rules:
  - alert: OLMExporterDown
    expr: |-
      (max by (cluster) (last_over_time(olm_exporter_build_info[@forgetAfter@]))
        or max by (cluster) (up{job=~".*olm-exporter.*"})
        or absent_over_time(olm_exporter_build_info[@forgetAfter@]))
      unless on (cluster) (max by (cluster) (last_over_time(olm_exporter_build_info[@bridge@])) or up{job=~".*olm-exporter.*"} == 1)
    for: '@exporterAfter@'
    labels:
      severity: warning
    annotations:
      summary: No replica of olm-exporter is up{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}.
      description: 'No replica of olm-exporter is up{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}, so no stuck operator alerts. First: look at its pods and its scrape target.'
      runbook_url: '@runbookUrl@/ExporterDown'
  - alert: OLMExporterBlind
    expr: max by (cluster, kind) (last_over_time(olm_exporter_synced[@bridge@])) == 0
    for: '@exporterAfter@'
    labels:
      severity: warning
    annotations:
      summary: olm-exporter cannot see {{ $labels.kind }} objects{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}.
      description: 'olm-exporter cannot list or watch {{ $labels.kind }} objects{{ if $labels.cluster }} on {{ $labels.cluster }}{{ end }}, so findings that need them are stale or skipped. First: read its log, which quotes the API server''s answer.'
      runbook_url: '@runbookUrl@/ExporterBlind'
