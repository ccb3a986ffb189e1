"""What the tools' command lines share."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from . import PROJECT, ToolError

DEFAULT_WAKA = PROJECT / "build/release/waka"


def new_parser(description: str | None) -> argparse.ArgumentParser:
    as_written = argparse.RawDescriptionHelpFormatter
    return argparse.ArgumentParser(description=description, formatter_class=as_written)


def number_from(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text, 0) <= most:
            raise argparse.ArgumentTypeError(f"{text} is not from {least} to {most}")
        return int(text, 0)

    return number


def built_program(path: Path) -> Path:
    if not path.is_file():
        raise ToolError(
            f"{path}: is not there\n"
            "  Build it with `cmake --preset release && cmake --build --preset release`, or give --waka."
        )
    return path.resolve()


def run_tool(main: Callable[[], int]) -> NoReturn:
    try:
        sys.exit(main())
    except (ToolError, OSError) as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
