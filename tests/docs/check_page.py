"""Checks one page of the manual: check_page.py PAGE WAKA

Its links and the paths that it names must exist, and its `sh` blocks must run, in order, in a scratch copy
of the checkout. Blocks that need a ROM, a display or a build are marked `console`; of those, only the
commands and flags given to waka are checked, against its --help.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_references(page, prose):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"broken link: {link}"
    for path in re.findall(r"`((?:src|tests|tools|docs|include|cmake)/[a-z0-9_./-]*)[` ]", prose):
        if not (ROOT / path).exists():
            yield f"no such path: {path}"


def unknown_flags(commands, waka):
    lines = commands.replace("\\\n", " ")
    for name, rest in re.findall(r"(?:^|\$ )waka ((?:lab )?\w+) (.*)", lines, re.MULTILINE):
        help_text = subprocess.run([waka, *name.split(), "--help"], capture_output=True, text=True).stdout
        for flag in re.findall(r" (--[a-z][a-z-]+)", re.split(r" [|#] ", rest)[0]):
            if help_text and flag not in help_text:
                yield f"`waka {name}` has no {flag}"


def failing_commands(script, waka):
    with tempfile.TemporaryDirectory() as scratch:
        for folder in ("src/builtin", "tests", "tools", "docs"):
            shutil.copytree(ROOT / folder, Path(scratch, folder))
        environment = {"PATH": f"{waka.parent}:{os.environ['PATH']}", "HOME": scratch}
        result = subprocess.run(
            ["bash", "-exc", script], cwd=scratch, env=environment, stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace",
        )
        if result.returncode != 0:
            yield f"a command ended with status {result.returncode}:\n{result.stdout[-3000:]}"


def main():
    page, waka = Path(sys.argv[1]), Path(sys.argv[2]).resolve()
    text = page.read_text()
    blocks = BLOCK.findall(text)
    script = "".join(body for kind, body in blocks if kind == "sh")
    problems = list(broken_references(page, BLOCK.sub("", text)))
    problems += unknown_flags("".join(body for kind, body in blocks if kind == "console"), waka)
    if script:
        problems += failing_commands(script, waka)
    for problem in problems:
        print(f"{page.name}: {problem}")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
