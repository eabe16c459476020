# openshift, or kubernetes. On OpenShift the SCC chooses the UID and the service CA issues the certificate.
platform: openshift

image:
  # PLACEHOLDER: no image is published. Build and push one, as the README shows.
  repository: REPLACE-WITH-YOUR-IMAGE
  tag: ""  # The chart's appVersion by default.
  pullPolicy: IfNotPresent
  pullSecrets: []

replicas: 1

resources:
  requests:
    cpu: 10m
    memory: 128Mi
  limits:
    memory: 384Mi

nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ""

prediction:
  # Lets the exporter get a ConfigMap by name, to read the bundle of a plan that awaits approval. RBAC cannot narrow
  # the right to bundles. Without it, only a removed API is predicted.
  readConfigMaps: true

tls:
  enabled: false
  # A kubernetes.io/tls Secret that is valid for <release>.<namespace>.svc, with its CA in ca.crt.
  # On OpenShift leave it empty, and the service CA issues one.
  secretName: ""

auth:
  # Puts a kube-rbac-proxy sidecar in front of every route but the probes. It needs tls.enabled and an image.
  enabled: false
  image: ""

networkPolicy:
  enabled: true
  # The namespaces that may connect. By default, OpenShift's user-workload monitoring, or `monitoring`.
  fromNamespaces: []

serviceMonitor:
  enabled: true
  interval: 30s
  labels: {}  # kube-prometheus-stack selects on `release`.

rules:
  enabled: true
  labels: {}  # On the PrometheusRule. kube-prometheus-stack selects on `release`.
  alertLabels: {}  # On every alert.
  runbookUrl: ""  # By default the exporter's own /runbooks, at its Service.
  ignoreNamespaces: []  # `.*` stands for any text.
  ignoreIssues: []
  warnAfter: 15m
  pageAfter: 1h
  noticeAfter: 1h
  approvalAfter: 3d
  exporterAfter: 10m
  bridge: 5m
  step: 1m
  forgetAfter: 1d

dashboards:
  grafana: false  # A ConfigMap for Grafana's sidecar.
  console: true  # On OpenShift, a ConfigMap in openshift-config-managed.
