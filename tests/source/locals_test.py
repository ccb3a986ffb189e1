"""Checks every local that waka shows in random programs, built by SDCC.

Usage: locals_test.py WAKA [FIRST COUNT]"""

import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from random_c import Program

SKIPPED = 77
# The last three have a changed argument, inline code before its line, and two statements on a line.
USUAL_SEEDS = [*range(6), 1015, 1029, 1081]
BUILDS = {
    "default": [],
    "unoptimised": ["--no-peep", "--nogcse", "--nolospre", "--noinvariant", "--noinduction",
                    "--noloopreverse", "--max-allocs-per-node", "500"],
    "fast, no frame pointer": ["--opt-code-speed", "--fomit-frame-pointer"],
    "on the stack": ["--opt-code-size", "--sdcccall", "0", "--max-allocs-per-node", "500"],
}
STATE = " ".join(["{[mark]}", "{w[port]}", *(f"{{table[{index}]}}" for index in range(16))])
SCRIPT = f"watch mark do echo @{STATE}; locals; echo ^; locals 1; continue\nwatch done\ncontinue 200\n"


def values_in(text):
    return re.findall(r"^(\w+) = (<|-?\w+)", text, re.MULTILINE)


def check(waka, seed, build, folder, tally):
    program = Program(seed)
    (folder / "game.c").write_text(program.text)
    flags = ["-mz80", "--debug", "--less-pedantic", "--no-std-crt0",
             "--code-loc", "0x80", "--data-loc", "0x4c10"]
    for command in (["sdasz80", "-g", "-o", "start.rel", Path(__file__).with_name("start.s")],
                    ["sdcc", *flags, *BUILDS[build], "-c", "game.c"],
                    ["sdcc", *flags, "-o", "game.ihx", "start.rel", "game.rel"]):
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
    said = subprocess.run([waka, "debug", "game.ihx", "--set", "builtin", "--symbols", "game.cdb",
                           "--script", "-"],
                          cwd=folder, input=SCRIPT, check=True, capture_output=True, text=True).stdout
    stops = [stop.split("^\n") for stop in re.split(r"^@", said, flags=re.MULTILINE)[1:]]
    states = [[int(word) for word in stop[0].splitlines()[0].split()] for stop in stops]
    numbers = {state[0] for state in states}
    marks = [mark for mark in program.marks if mark[0][0] in numbers]  # SDCC drops the first of two in a row
    if states != [mark[0] for mark in marks]:
        tally["miscompiled"] += 1  # as SDCC 4.2 does to a few, so the model says nothing of them
        return
    for stop, (state, *truths) in zip(stops, marks):
        for call, truth in enumerate(truths):
            for name, shown in values_in(stop[call]):
                if name not in truth:
                    continue
                tally[build, shown != "<"] += 1
                if shown != "<" and int(shown, 0) != truth[name]:
                    place = f"seed {seed}, {build}, mark {state[0]}, #{call}"
                    yield f"{place}: {name} is {truth[name]}, not {shown}"


def main():
    if not shutil.which("sdcc"):
        print("needs sdcc")
        sys.exit(SKIPPED)
    waka = Path(sys.argv[1]).resolve()
    seeds = range(int(sys.argv[2]), int(sys.argv[2]) + int(sys.argv[3])) if sys.argv[2:] else USUAL_SEEDS
    count = len(seeds)
    tally, faults = Counter(), []
    with tempfile.TemporaryDirectory() as folder:
        for seed in seeds:
            try:
                faults += list(check(waka, seed, list(BUILDS)[seed % len(BUILDS)], Path(folder), tally))[:2]
            except subprocess.CalledProcessError as error:
                if error.cmd[0] == "sdcc":  # which writes an instruction that does not exist for a few
                    tally["miscompiled"] += 1
                    continue
                faults.append(f"seed {seed}: {error.stderr[-300:]}")
    for build in BUILDS:
        print(f"{build}: {tally[build, True]} values shown, {tally[build, False]} that cannot be told")
    print(f"{tally['miscompiled']} of {count} programs ran otherwise than their model")
    shown, hidden = (sum(tally[build, is_shown] for build in BUILDS) for is_shown in (True, False))
    if shown <= hidden / 2 or tally["miscompiled"] > count / 4:
        faults.append("too few values are shown")
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
