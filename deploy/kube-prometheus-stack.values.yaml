# The values behind kube-prometheus-stack.yaml. `release` must be the name of your kube-prometheus-stack release.
platform: kubernetes
serviceMonitor:
  labels:
    release: kube-prometheus-stack
rules:
  labels:
    release: kube-prometheus-stack
dashboards:
  grafana: true
