"""Slims Kubernetes' own kinds. A function returns None for an object that no check reads."""

import re
from typing import Any, TypeVar

from olm_exporter.model import objects as o
from olm_exporter.olm_v0.slim_csv import selector
from olm_exporter.parsing import fields as f

UNPACK_LABEL = "operatorframework.io/bundle-unpack-ref"
_TOKEN_SECRET = re.compile(r'secrets? "[^"]{1,253}-token-[^"]{1,63}" not found')
B = TypeVar("B", bound=o.RoleBinding)
R = TypeVar("R", bound=o.Role)


def slim_account(raw: f.Raw) -> o.ServiceAccount:
    owners = f.owners(raw, "ClusterServiceVersion")
    others = [owner for owner in f.entries(raw, "metadata", "ownerReferences") if owner not in owners] if owners else []
    return o.ServiceAccount(
        *f.identity(raw),
        csv_owners=tuple((f.word(owner, "name"), f.text(owner, "uid")) for owner in owners),
        other_owners=tuple(tuple((k, f.text(w, k)) for k in ("apiVersion", "kind", "name", "uid")) for w in others),
    )


def slim_role(kind: type[R], raw: f.Raw) -> R:
    return kind(*f.identity(raw), rules=tuple(map(f.rule, f.entries(raw, "rules"))))


def slim_binding(kind: type[B], raw: f.Raw) -> B:
    namespace, name, created = f.identity(raw)
    return kind(
        namespace,
        name,
        created,
        owner=f.word(raw, "metadata", "labels", "olm.owner"),
        role=f.text(raw, "roleRef", "name"),
        to_cluster_role=f.at(raw, "roleRef", "kind") == "ClusterRole",
        accounts=tuple(
            o.Ref(f.word(subject, "namespace") or namespace, f.word(subject, "name"))
            for subject in f.entries(raw, "subjects")
            if f.at(subject, "kind") == "ServiceAccount"
        ),
    )


def slim_deployment(raw: f.Raw) -> o.Deployment:
    conditions = f.entries(raw, "status", "conditions")
    stalled = f.find_condition(conditions, "Progressing", "False")
    containers = f.entries(raw, "spec", "template", "spec", "containers")
    return o.Deployment(
        *f.identity(raw),
        owner=f.word(raw, "metadata", "labels", "olm.owner"),
        selector=selector(raw),
        command=next((part for container in containers for part in f.words(container, "command")), ""),
        available_replicas=f.number(raw, "status", "availableReplicas"),
        unavailable=f.find_condition(conditions, "Available", "False"),
        rejected=f.find_condition(conditions, "ReplicaFailure", "True"),
        past_deadline=bool(stalled and stalled.reason == "ProgressDeadlineExceeded"),
    )


def slim_pod(raw: f.Raw) -> o.Pod | None:
    meta, spec, status = raw.get("metadata"), raw.get("spec"), raw.get("status")
    # A pod that was evicted, has finished or is being deleted says nothing of its operator's health.
    if f.at(status, "phase") in ("Succeeded", "Failed") or f.at(meta, "deletionTimestamp"):
        return None
    replica_set = next((f.text(owner, "name") for owner in f.owners(raw, "ReplicaSet")), "")
    if not replica_set and f.entries(meta, "ownerReferences"):
        return None
    deployment, _, revision = replica_set.rpartition("-")
    namespace, name, created = f.identity(raw)
    conditions = f.entries(status, "conditions")
    unready = f.find_condition(conditions, "Ready", "False")
    unscheduled = f.find_condition(conditions, "PodScheduled", "False")
    mounts_token = f.at(spec, "automountServiceAccountToken") is not False
    return o.Pod(
        namespace,
        name,
        created,
        uid=f.text(meta, "uid"),
        deployment=deployment,
        revision=revision,
        labels=f.pairs(meta, "labels"),
        from_olm="olm.operatorNamespace" in f.mapping(meta, "annotations"),
        account=f.word(spec, "serviceAccountName") if mounts_token else "",
        ready=f.find_condition(conditions, "Ready", "True") is not None,
        unready_since=(unready.since if unready else 0) or created,
        unschedulable=unscheduled if unscheduled and unscheduled.reason == "Unschedulable" else None,
        containers=_unready_containers(spec, status),
    )


def _unready_containers(spec: Any, status: Any) -> tuple[o.Container, ...]:
    declared = {f.text(c, "name"): c for c in f.entries(spec, "initContainers") + f.entries(spec, "containers")}
    initializing = [
        c for c in f.entries(status, "initContainerStatuses") if f.text(c, "state", "terminated", "exitCode") != "0"
    ]
    return tuple(
        o.Container(
            name=f.text(c, "name"),
            image=f.text(declared.get(f.text(c, "name")), "image") or f.text(c, "image"),
            waiting=f.word(c, "state", "waiting", "reason"),
            message=f.text(c, "state", "waiting", "message"),
            restarts=f.number(c, "restartCount"),
            exit=_exit(f.mapping(c, "state", "terminated") or f.mapping(c, "lastState", "terminated")),
            memory_limit=f.text(declared.get(f.text(c, "name")), "resources", "limits", "memory"),
        )
        for c in initializing + f.entries(status, "containerStatuses")
        if f.at(c, "ready") is not True
    )


def _exit(raw: f.Raw) -> o.Exit | None:
    if not raw:
        return None
    started = f.when(raw, "startedAt")
    return o.Exit(f.word(raw, "reason"), f.number(raw, "exitCode"), started and f.when(raw, "finishedAt") - started)


def slim_job(raw: f.Raw) -> o.Job | None:
    conditions = f.entries(raw, "status", "conditions")
    variables = [v for c in f.entries(raw, "spec", "template", "spec", "containers") for v in f.entries(c, "env")]
    image = next((f.text(v, "value") for v in variables if f.at(v, "name") == "CONTAINER_IMAGE"), "")
    # Old versions of OLM set no label.
    owner = next((f.text(owner, "name") for owner in f.owners(raw, "ConfigMap") if image), "")
    bundle = f.text(raw, "metadata", "labels", UNPACK_LABEL) or owner
    if not bundle or f.number(raw, "status", "succeeded") or f.find_condition(conditions, "Complete", "True"):
        return None
    return o.Job(*f.identity(raw), bundle, image, f.find_condition(conditions, "Failed", "True"))


def slim_event(raw: f.Raw) -> o.TokenMountFailure | None:
    subject = f.mapping(raw, "involvedObject") or f.mapping(raw, "regarding")
    message = f.text(raw, "message") or f.text(raw, "note")
    if f.at(raw, "reason") != "FailedMount" or not _TOKEN_SECRET.search(message):
        return None
    return o.TokenMountFailure(*f.identity(raw), f.text(subject, "name"), f.text(subject, "uid"), message)


def slim_crd(raw: f.Raw) -> o.CRD:
    versions = f.entries(raw, "spec", "versions")
    service = f.mapping(raw, "spec", "conversion", "webhook", "clientConfig", "service")
    detail = o.CRDDetail(
        served=tuple(f.word(version, "name") for version in versions if f.at(version, "served") is True),
        storage=next((f.word(version, "name") for version in versions if f.at(version, "storage") is True), ""),
        stored=f.words(raw, "status", "storedVersions"),
        established=f.find_condition(f.entries(raw, "status", "conditions"), "Established", "True") is not None,
        webhook=o.Ref(f.text(service, "namespace"), f.text(service, "name")) if service else None,
    )
    return o.CRD(*f.identity(raw), f.text(raw, "metadata", "resourceVersion"), detail if versions else None)


def slim_cluster_version(raw: f.Raw) -> o.ClusterVersion:
    past = next((f.text(entry, "version") for entry in f.entries(raw, "status", "history")), "")
    return o.ClusterVersion(*f.identity(raw), f.text(raw, "status", "desired", "version") or past)
