"""A real Prometheus and Alertmanager."""

import json
import shutil
import urllib.parse
from contextlib import contextmanager

import yaml

from tests.support.cases import ROOT
from tests.support.processes import Process, eventually, fetch, free_port, tool
from tests.support.servers import mail_server, webhook


class Prometheus(Process):
    def __init__(self, folder, exporters, rules=None, alertmanager=None, labels=None):
        self.url = f"http://127.0.0.1:{free_port()}"
        targets = {"targets": [f"127.0.0.1:{exporter.port}" for exporter in exporters], "labels": labels or {}}
        config = {
            "global": {"scrape_interval": "500ms", "evaluation_interval": "1s"},
            "scrape_configs": [{"job_name": "olm-exporter", "static_configs": [targets]}],
        }
        if rules:
            (folder / "rules.yaml").write_text(rules)
            config |= {
                "rule_files": ["rules.yaml"],
                "alerting": {"alertmanagers": [{"static_configs": [{"targets": [alertmanager]}]}]},
            }
        (folder / "prometheus.yaml").write_text(yaml.safe_dump(config))
        flags = [
            "--config.file=prometheus.yaml",
            f"--storage.tsdb.path={folder}/tsdb",
            f"--web.listen-address={self.url[7:]}",
        ]
        super().__init__([tool("prometheus"), *flags, "--rules.alert.resend-delay=2s"], folder / "prometheus.log")

    def query(self, expression):
        status, text = fetch(f"{self.url}/api/v1/query", urllib.parse.urlencode({"query": expression}).encode())
        assert status == 200, (expression, text)
        return json.loads(text)["data"]["result"]

    def scraping(self):
        eventually(lambda: self.query("min(up) == 1"), 60, 0.2)
        return self


def _integrations(hook, smtp):
    receivers = yaml.safe_load((ROOT / "alerts/receivers.example.yaml").read_text())["receivers"]
    local = {
        "pagerduty_configs": {"url": hook},
        "slack_configs": {"api_url": hook},
        "email_configs": {"smarthost": smtp, "require_tls": False},
    }
    for receiver in receivers:
        (kind,) = receiver.keys() - {"name"}
        receiver[kind][0] |= local[kind]
    return [{"name": "default"}, *receivers]


@contextmanager
def alertmanager(folder, integrations=False):
    """Runs the example configuration with its times scaled down. Yields its address and the notifications.

    They go to a plain webhook, or to the example's integrations.
    """
    received, address = [], f"127.0.0.1:{free_port()}"
    config = yaml.safe_load((ROOT / "alerts/alertmanager.example.yaml").read_text())
    config["route"]["routes"][0] |= {"group_wait": "3s", "group_interval": "3s"}
    flags = ["--config.file=alertmanager.yaml", f"--storage.path={folder}/am", "--cluster.listen-address="]
    command = [tool("alertmanager", "prometheus-alertmanager"), *flags, f"--web.listen-address={address}"]
    with webhook(received) as hook, mail_server(received) as smtp:
        plain = [receiver | {"webhook_configs": [{"url": hook}]} for receiver in config["receivers"]]
        config["receivers"] = _integrations(hook, smtp) if integrations else plain
        (folder / "alertmanager.yaml").write_text(yaml.safe_dump(config))
        shutil.copy(ROOT / "alerts/olm-exporter.tmpl", folder)
        with Process(command, folder / "alertmanager.log"):
            eventually(lambda: fetch(f"http://{address}/-/ready")[0] == 200)
            yield address, received
