"""A real Prometheus and Alertmanager, and a webhook that records what they send."""

import json
import threading
import urllib.parse
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import yaml

from tests.support.cases import ROOT
from tests.support.processes import Process, eventually, fetch, free_port, tool


class Prometheus(Process):
    def __init__(self, folder, exporters, rules=None, alertmanager=None, labels=None):
        self.url = f"http://127.0.0.1:{free_port()}"
        targets = {"targets": [f"127.0.0.1:{exporter.port}" for exporter in exporters], "labels": labels or {}}
        config = {
            "global": {"scrape_interval": "500ms", "evaluation_interval": "500ms"},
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


@contextmanager
def alertmanager(folder):
    """Runs the example configuration with its times scaled down. Yields its address and the notifications."""
    received = []

    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(200)
            self.end_headers()

    hook = HTTPServer(("127.0.0.1", 0), Hook)
    threading.Thread(target=hook.serve_forever, daemon=True).start()
    config = yaml.safe_load((ROOT / "alerts/alertmanager.example.yaml").read_text())
    config["route"]["routes"][0] |= {"group_wait": "3s", "group_interval": "3s"}
    for receiver in config["receivers"]:
        receiver["webhook_configs"] = [{"url": f"http://127.0.0.1:{hook.server_port}"}]
    (folder / "alertmanager.yaml").write_text(yaml.safe_dump(config))
    address = f"127.0.0.1:{free_port()}"
    flags = [
        "--config.file=alertmanager.yaml",
        f"--storage.path={folder}/am",
        f"--web.listen-address={address}",
        "--cluster.listen-address=",
    ]
    with hook, Process([tool("alertmanager", "prometheus-alertmanager"), *flags], folder / "alertmanager.log"):
        eventually(lambda: fetch(f"http://{address}/-/ready")[0] == 200)
        yield address, received
        hook.shutdown()
