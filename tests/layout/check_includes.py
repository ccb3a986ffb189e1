"""Checks the layers of src from its #include lines. Usage: check_includes.py PROJECT"""

import re
import sys
from pathlib import Path

CORE = {"base", "z80", "board"}

# Headers in angle brackets. C++'s own have no dot or slash; any other is a library's or the system's.
STANDARD = r"[a-z_]+"
LIBRARIES = (r"(fmt|spdlog|CLI|toml\+\+|nlohmann|libxml|editline|z80ex|nanobind)/.*|\w+intrin\.h"
             r"|(zlib|lzma|png|gif_lib|archive|archive_entry|samplerate|libretro|SDL\w*|imgui\w*)\.h")
STANDARD_BUT_DIFFERS = r"csignal|clocale"
NOT_IN_CORE = r"filesystem|fstream|iostream|cstdio|thread|mutex|shared_mutex|future|condition_variable"
CORE_LIBRARIES = r"fmt/.*|zlib\.h|\w+intrin\.h"

# These need no header of the system's.
SYSTEM_CALLS = r"\b(getenv|setenv|isatty|fileno|popen|setlocale|localtime\w*|std::system)\(|\"/(dev|proc)/"


def fault_in_include(folder, order, bracket, header):
    if bracket == '"':
        other = header.partition("/")[0]
        if other in order and order.index(other) > order.index(folder):
            return f"{other} comes after {folder} in src/CMakeLists.txt"
        if other in order and folder in CORE and other not in CORE:
            return f"{folder} may use only {sorted(CORE)}"
    elif folder in CORE and (re.fullmatch(NOT_IN_CORE, header)
                             or not re.fullmatch(f"{STANDARD}|{CORE_LIBRARIES}", header)):
        return f"{folder} has no files, threads, logging or system calls"
    elif re.fullmatch(STANDARD_BUT_DIFFERS, header) or not re.fullmatch(f"{STANDARD}|{LIBRARIES}", header):
        return "it belongs in a .cpp file of src/host; if it is a new library's, add it to LIBRARIES"
    return None


def faults_in(file, folder, order):
    speaks_to_system = folder == "host" and file.suffix == ".cpp" or file.name == "no_icu.cpp"
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
        if include := re.match(r'\s*#\s*include\s*([<"])(.*?)[>"]', line):
            fault = fault_in_include(folder, order, *include.groups())
            if fault and not (speaks_to_system and include[1] == "<"):
                yield f"{file}:{number}: {include[2]}: {fault}"
        elif folder != "host" and (call := re.search(SYSTEM_CALLS, line)):
            yield f"{file}:{number}: {call[0]} differs by system, so it belongs in src/host"


def main():
    project = Path(sys.argv[1])
    src = project / "src"
    order = re.search(r"foreach\(folder ([^)]*)\)", (src / "CMakeLists.txt").read_text())[1].split()
    faults = [f"{path}: is not in src/CMakeLists.txt" for path in src.iterdir()
              if path.is_dir() and path.name not in order]
    for folder, path in [(name, src / name) for name in order] + [(order[-1], project / "tools/z80_checker")]:
        files = sorted(path.rglob("*.[ch]pp"))
        if not files:
            faults.append(f"{path}: has no C++ to check")
        for file in files:
            faults += faults_in(file, folder, order)
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
