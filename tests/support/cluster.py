"""A real kube-apiserver and etcd.

The API server overwrites UIDs and creation times and drops `status` on create, so objects go straight into etcd.
"""

import base64
import json
import time
import uuid

import yaml

from tests.support.cases import KINDS, SHARED
from tests.support.processes import ENV, Process, eventually, fetch, free_port, run, tool

ADMIN = "admin-token"
OLM_KINDS = [kind for kind in KINDS.values() if kind.group == "operators.coreos.com"]


def minimal_crd(name, group, version, plural, namespaced=True):
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.{group}"},
        "spec": {
            "group": group,
            "scope": "Namespaced" if namespaced else "Cluster",
            "names": {"kind": name, "plural": plural},
            "versions": [
                {"name": version, "served": True, "storage": True, "schema": schema, "subresources": {"status": {}}}
            ],
        },
    }


def certificate(folder, name):
    """Self-signed, so it is its own CA. As a client's, it is an administrator's."""
    cert, key = folder / f"{name}.crt", folder / f"{name}.key"
    run(
        tool("openssl"),
        "req",
        "-x509",
        "-newkey",
        "rsa:2048",
        "-nodes",
        "-days",
        "2",
        "-subj",
        f"/O=system:masters/CN={name}",
        "-addext",
        "subjectAltName=IP:127.0.0.1",
        "-keyout",
        key,
        "-out",
        cert,
    )
    return cert, key


def key_of(obj):
    meta, kind = obj["metadata"], KINDS.get(obj["kind"])
    if not kind:
        return f"/registry/namespaces/{meta['name']}"
    custom = kind.group.endswith((".coreos.com", ".openshift.io", "apiextensions.k8s.io"))
    return "/".join(
        filter(None, ["/registry", custom and kind.group, kind.plural, meta.get("namespace"), meta["name"]])
    )


def _b64(text):
    return base64.b64encode(text.encode()).decode()


class Cluster:
    def __init__(self, folder, *flags):
        self.folder, self.port, self.loaded = folder, free_port(), {}
        self.etcd_url, self.url = f"http://127.0.0.1:{free_port()}", f"https://127.0.0.1:{self.port}"
        self.cert, key = certificate(folder, "server")
        self.client_cert, self.client_key = certificate(folder, "client")
        (folder / "tokens.csv").write_text(f"{ADMIN},admin,1,system:masters\n")
        self.etcd = Process(
            [
                tool("etcd"),
                f"--data-dir={folder}/etcd",
                f"--listen-client-urls={self.etcd_url}",
                f"--advertise-client-urls={self.etcd_url}",
                f"--listen-peer-urls=http://127.0.0.1:{free_port()}",
                "--max-txn-ops=2000",
                "--max-request-bytes=10000000",
                "--quota-backend-bytes=8000000000",
            ],
            folder / "etcd.log",
        )
        self.server = Process(
            [
                tool("kube-apiserver"),
                f"--etcd-servers={self.etcd_url}",
                "--bind-address=127.0.0.1",
                "--advertise-address=127.0.0.1",
                "--endpoint-reconciler-type=none",
                f"--secure-port={self.port}",
                f"--tls-cert-file={self.cert}",
                f"--tls-private-key-file={key}",
                f"--client-ca-file={self.client_cert}",
                f"--token-auth-file={folder}/tokens.csv",
                "--authorization-mode=RBAC",
                "--service-account-issuer=tests",
                f"--service-account-key-file={key}",
                f"--service-account-signing-key-file={key}",
                "--service-cluster-ip-range=127.1.0.0/16",
                *flags,
            ],
            folder / "apiserver.log",
        )
        self.admin = self.kubeconfig()

    def __enter__(self):
        try:
            return self.wait()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.server.kill()
        self.etcd.kill()

    def wait(self):
        eventually(lambda: self.kubectl("get", "--raw=/readyz"), 300, 0.5)
        return self

    def kubeconfig(self, server=None, **user):
        path = self.folder / f"kubeconfig-{uuid.uuid4().hex}"
        cluster = {"server": server or self.url, "certificate-authority": str(self.cert)}
        config = {
            "apiVersion": "v1",
            "kind": "Config",
            "current-context": "test",
            "clusters": [{"name": "test", "cluster": cluster}],
            "users": [{"name": "test", "user": user or {"token": ADMIN}}],
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
        }
        path.write_text(yaml.safe_dump(config))
        return path

    @property
    def env(self):
        return {**ENV, "KUBECONFIG": str(self.admin), "KUBECACHEDIR": str(self.folder / "cache")}

    def kubectl(self, *arguments, **options):
        return run(tool("kubectl"), *arguments, env=self.env, **options).stdout

    def apply(self, *objects):
        self.kubectl("apply", "--server-side", "--force-conflicts", "-f", "-", input=yaml.safe_dump_all(objects))

    def install_olm(self, real=True):
        real = real and (SHARED / "crds").is_dir()
        if real:
            self.kubectl("create", "-f", SHARED / "crds")
        self.apply(*(minimal_crd(*kind) for kind in [*([] if real else OLM_KINDS), KINDS["ClusterVersion"]]))
        eventually(lambda: self.kubectl("get", "-A", ",".join(kind.resource for kind in OLM_KINDS)) is not None)

    def account(self, name, rules):
        """A token with only these rights."""
        rbac = {"apiVersion": "rbac.authorization.k8s.io/v1", "metadata": {"name": name}}
        self.apply(
            {"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": name, "namespace": "default"}},
            {**rbac, "kind": "ClusterRole", "rules": rules},
            {
                **rbac,
                "kind": "ClusterRoleBinding",
                "subjects": [{"kind": "ServiceAccount", "name": name, "namespace": "default"}],
                "roleRef": {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": name},
            },
        )
        return self.kubectl("create", "token", name).strip()

    def etcd_call(self, path, body):
        status, text = fetch(f"{self.etcd_url}/v3/kv/{path}", json.dumps(body).encode())
        assert status == 200, text
        return json.loads(text)

    def write(self, changes):
        """Sets each key to its JSON text, or deletes it for None."""
        batch, size = [], 0
        for number, (key, value) in enumerate(changes.items(), 1):
            put = value and {"requestPut": {"key": _b64(key), "value": _b64(value)}}
            batch.append(put or {"requestDeleteRange": {"key": _b64(key)}})
            size += len(value or "")
            if size > 2_000_000 or len(batch) == 2000 or number == len(changes):
                self.etcd_call("txn", {"success": batch})
                batch, size = [], 0
        self.loaded = {key: value for key, value in (self.loaded | changes).items() if value}

    def put(self, *objects):
        self.write(encoded(objects))

    def delete(self, *objects):
        self.write(dict.fromkeys(map(key_of, objects)))

    def show(self, case=None, shift=True):
        """Replaces what was loaded before with the case, as of now."""
        case = case.moved_to(time.time()) if case and shift else case
        wanted = encoded(o for o in (case.objects if case else ()) if key_of(o) != "/registry/namespaces/kube-system")
        self.write(dict.fromkeys(self.loaded) | wanted)
        return case

    def compact(self):
        revision = self.etcd_call("range", {"key": _b64("any")})["header"]["revision"]
        self.etcd_call("compaction", {"revision": revision})


def encoded(objects):
    def stored(obj):
        meta = {"uid": str(uuid.uuid5(uuid.NAMESPACE_URL, key_of(obj))), **obj["metadata"], "resourceVersion": ""}
        return json.dumps({**obj, "metadata": meta})

    return {key_of(obj): stored(obj) for obj in objects}
