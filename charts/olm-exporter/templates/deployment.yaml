apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "olm.metadata" . | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels:
      {{- include "olm.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "olm.selector" . | nindent 8 }}
    spec:
      serviceAccountName: {{ include "olm.name" . }}
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: exporter
          image: "{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}"
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args:
            - serve
            {{- if .Values.auth.enabled }}
            - --web.listen-address=127.0.0.1:8081
            {{- else if .Values.tls.enabled }}
            - --web.tls-cert-file=/etc/tls/tls.crt
            - --web.tls-key-file=/etc/tls/tls.key
            {{- end }}
            {{- if not .Values.prediction.readConfigMaps }}
            - --no-configmaps
            {{- end }}
          resources:
            {{- toYaml .Values.resources | nindent 12 }}
          securityContext:
            {{- include "olm.containerSecurity" . | nindent 12 }}
          {{- if .Values.auth.enabled }}
          # The kubelet cannot reach loopback, so it probes through the sidecar.
          livenessProbe:
            httpGet: {path: /healthz, port: 8080, scheme: HTTPS}
            timeoutSeconds: 5
            failureThreshold: 6
        - name: kube-rbac-proxy
          image: {{ required "auth.image must name a kube-rbac-proxy image" .Values.auth.image | quote }}
          args:
            - --secure-listen-address=:8080
            - --upstream=http://127.0.0.1:8081/
            - --ignore-paths=/healthz,/readyz
            - --tls-cert-file=/etc/tls/tls.crt
            - --tls-private-key-file=/etc/tls/tls.key
          resources:
            requests: {cpu: 5m, memory: 32Mi}
            limits: {memory: 128Mi}
          securityContext:
            {{- include "olm.containerSecurity" . | nindent 12 }}
          {{- end }}
          {{- include "olm.serving" . | nindent 10 }}
      {{- if .Values.tls.enabled }}
      volumes:
        - name: tls
          secret:
            secretName: {{ include "olm.tlsSecret" . }}
      {{- end }}
      {{- range $key, $value := dict "imagePullSecrets" .Values.image.pullSecrets "nodeSelector" .Values.nodeSelector "tolerations" .Values.tolerations "affinity" .Values.affinity "priorityClassName" .Values.priorityClassName }}
      {{- if $value }}
      {{- toYaml (dict $key $value) | nindent 6 }}
      {{- end }}
      {{- end }}
