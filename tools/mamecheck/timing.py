"""What a program costs to run."""

import re
import resource
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from . import ToolError


@dataclass(frozen=True)
class Cost:
    cpu_seconds: float
    seconds: float
    peak_megabytes: float
    status: int
    output: str  # stdout and stderr


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def watch_memory(child: "subprocess.Popen[bytes]") -> float:
    """Until the child ends. The peak that `getrusage` gives would include this script's own memory."""
    kilobytes = 0
    while child.poll() is None:
        found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{child.pid}/status").read_text())
        kilobytes = int(found[1]) if found else kilobytes
        time.sleep(0.005)
    return kilobytes * 1024 / 1e6


def measure(
    command: Sequence[object],
    *,
    memory: bool = False,
    statuses: Sequence[int] = (0,),
    cwd: Path | None = None,
    env: dict[str, str] | None = None,
) -> Cost:
    words = [str(word) for word in command]
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        cpu_before, start = children_cpu_seconds(), time.perf_counter()
        with subprocess.Popen(words, cwd=cwd, env=env, stdout=log, stderr=log) as child:
            megabytes = watch_memory(child) if memory else 0
        seconds = time.perf_counter() - start
        log.seek(0)
        cost = Cost(children_cpu_seconds() - cpu_before, seconds, megabytes, child.returncode, log.read())
    if cost.status not in statuses:
        raise ToolError(f"`{' '.join(words)}` ended with status {cost.status}:\n{cost.output[-2000:]}")
    return cost
