"""Checks the benchmark's model against the original's profile. Usage: load_model_test.py WAKA TOOLS"""

import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

sys.path.insert(0, sys.argv[2])
from mamecheck import original_load as load  # noqa: E402
from mamecheck.code import Code  # noqa: E402

FRAMES = range(10, 30)


def trace_of(image):
    """The frame and the address of each instruction."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "load.bin").write_bytes(image)
        subprocess.run([sys.argv[1], "run", "load.bin", "--set", "builtin", "--frames", str(FRAMES.stop),
                        "--trace-cpu", "trace"], cwd=folder, check=True, capture_output=True)
        rows = (line.split() for line in Path(folder, "trace").read_text().splitlines())
        return [(int(row[0]), int(row[2], 16)) for row in rows if int(row[0]) in FRAMES]


def main():
    code = Code(Random(load.CASE))
    load.game_like(code)
    image = code.image[:0x4000]
    trace = trace_of(image)
    idle = {address for address, _ in Counter(address for _, address in trace).most_common(4)}
    busy = [step for step in trace if step[1] not in idle]
    opcodes = Counter(int.from_bytes(image[at:at + 1 + (image[at] in (0xCB, 0xDD, 0xED))], "big")
                      for _, at in busy)
    jumps = sum(not 0 < after - at <= 4 or (after - at == 3 and image[at] in (0x20, 0x28))
                for (_, at), (_, after) in zip(busy, busy[1:]))
    figures = [
        ("instructions", len(busy) / len(FRAMES), load.INSTRUCTIONS, 0.05),
        ("addresses", len(set(busy)) / len(FRAMES), load.ADDRESSES, 0.1),
        ("instructions for each jump", len(busy) / jumps, load.INSTRUCTIONS_PER_JUMP, 0.1),
        ("per cent in common", sum(min(100 * opcodes[opcode] / len(busy), share)
                                   for opcode, share in load.PER_CENT.items()),
         sum(load.PER_CENT.values()), 0.1),
    ]
    for name, found, wanted, _ in figures:
        print(f"{name}: {found:.1f}, for {wanted:.1f}")
    sys.exit(any(abs(found / wanted - 1) > margin for _, found, wanted, margin in figures))


if __name__ == "__main__":
    main()
