"""Pastes a fix into a real API server. No OLM runs on it, so the waits are checked, and not waited for."""

import hashlib
import re
import tempfile
from contextlib import contextmanager

from tests.support.cases import options
from tests.support.processes import run

# What a wait says when it has understood its condition, or a command whose object only OLM or a kubelet makes.
_UNMET = re.compile(
    r"condition not met|timed out waiting|no host assigned|does not have a host|NotFound|"
    r"no matching resources|resource/name|must have a single resource and name"
)
_NEEDS_OLM = re.compile(r'^kubectl (wait|rollout status|logs|describe apiservices)|"\$\(kubectl')
_UNRECORDED = re.compile(r"kubectl get (services|secrets) (\S+) -n (\S+) -o yaml")
_WAITED_FOR = re.compile(r"(kubectl wait [\w.]+) \w[\w.-]*(?: -n [\w-]+)?(?= )")
_READS = re.compile(r"kubectl (wait|describe|logs) ")


def paste(cluster, steps):
    with tempfile.TemporaryDirectory() as folder:
        for command in (step["command"] for step in steps if step["command"]):
            if needed := _UNRECORDED.match(command):
                kind = {"services": "Service", "secrets": "Secret"}[needed[1]]
                cluster.put({"apiVersion": "v1", "kind": kind, "metadata": {"name": needed[2], "namespace": needed[3]}})
            result = run("bash", "-o", "pipefail", "-c", _hurried(command), env=cluster.env, cwd=folder, check=False)
            is_unmet = _NEEDS_OLM.search(command) and _UNMET.search(result.stderr)
            assert not result.returncode or is_unmet, (command, result.stderr)


def _hurried(command):
    command = command.replace("kubectl logs ", "kubectl logs --pod-running-timeout=1ms ")
    short = {"wait": "--timeout=0", "rollout": "--timeout=1ms"}.get(command.split()[1], "--wait=false")
    return re.sub(r"--timeout=\w+", short, command)


@contextmanager
def undone(cluster):
    """Removes what was created in the block, and puts back what was changed."""
    before = cluster.revisions()
    try:
        yield
    finally:
        after = cluster.revisions()
        changed = {key: value for key, value in cluster.loaded.items() if after.get(key) != before.get(key, "")}
        cluster.write(dict.fromkeys(after.keys() - before.keys()) | changed)


def is_accepted(cluster, findings, marks):
    """Each option starts from the same state. An option, or a read, that has a mark in that folder is not run again."""

    def mark(*commands):
        # A wait passes whether or not its object exists, so the name makes no difference.
        unnamed = [_WAITED_FOR.sub(r"\1", command) for command in commands]
        return marks / hashlib.sha256(repr(unnamed).encode()).hexdigest()

    for steps in (steps for finding in findings for steps in options(finding).values()):
        script = [step["command"] for step in steps if step["command"]]
        if script and not mark(*script).exists():
            with undone(cluster):
                paste(cluster, [s for s in steps if not (_READS.match(s["command"]) and mark(s["command"]).exists())])
            for path in [mark(*script), *map(mark, filter(_READS.match, script))]:
                path.touch()
