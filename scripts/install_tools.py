"""Installs the programs that the tests run. Does nothing for those that are there."""

import asyncio
import os
import shutil
import subprocess
import sys
from pathlib import Path

from rattler import VirtualPackage, install, solve

TOOLS = Path(__file__).resolve().parent.parent / ".tools"
CONDA = {
    "kube-apiserver": "kubernetes-server 1.34.*",
    "kubectl": "kubernetes-client 1.34.*",
    "etcd": "etcd",
    "helm": "kubernetes-helm 4.*",
}
DEBIAN = {
    "prometheus": "prometheus",
    "promtool": "prometheus",
    "amtool": "prometheus-alertmanager",
    "chromium": "chromium",
    "openssl": "openssl",
    "git": "git",
}


async def from_conda_forge() -> None:
    records = await solve(["conda-forge"], list(CONDA.values()), virtual_packages=VirtualPackage.detect())
    await install(records, target_prefix=TOOLS, show_progress=False)


def from_debian(packages: list[str]) -> None:
    if not shutil.which("apt-get"):
        sys.exit(f"Install these and put them on PATH: {', '.join(packages)}")
    apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"], check=True)
    subprocess.run([*apt, "install", "-y", "--no-install-recommends", *packages], check=True)


if __name__ == "__main__":
    if not all((TOOLS / "bin" / program).exists() for program in CONDA):
        print(f"Installing {', '.join(CONDA)} from conda-forge")
        asyncio.run(from_conda_forge())
    if missing := sorted({package for program, package in DEBIAN.items() if not shutil.which(program)}):
        from_debian(missing)
