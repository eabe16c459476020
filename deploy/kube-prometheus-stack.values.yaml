# The values behind kube-prometheus-stack.yaml. `release` must be the name of your kube-prometheus-stack release.
platform: kubernetes
serviceMonitor:
  labels:
    release: kube-prometheus-stack
rules:
  noticeSeverity: notice  # The stack's InfoInhibitor would swallow `info`.
  labels:
    release: kube-prometheus-stack
dashboards:
  grafana: true
