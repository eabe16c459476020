# Integrations for the receivers of alertmanager.example.yaml, with the templates of olm-exporter.tmpl.
# Replace each REPLACE value.
receivers:
  - name: olm-page
    pagerduty_configs:
      - routing_key: REPLACE
        description: '{{ template "olm.title" . }}'
        details:
          firing: '{{ template "olm.text" . }}'
        links:
          - text: Finding and commands
            href: '{{ template "olm.link" . }}'
  - name: olm-ticket
    slack_configs:
      - api_url: https://REPLACE.example.com/
        send_resolved: true
        title: '{{ template "olm.title" . }}'
        title_link: '{{ template "olm.link" . }}'
        fallback: '{{ template "olm.title" . }}'
        text: '{{ template "olm.slack.text" . }}'
  - name: olm-digest
    email_configs:
      - to: REPLACE@example.com
        from: REPLACE@example.com
        smarthost: REPLACE.example.com:587
        headers:
          Subject: '{{ template "olm.title" . }}'
        text: '{{ template "olm.text" . }}'
        html: '{{ template "olm.email.html" . }}'
