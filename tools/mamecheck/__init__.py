"""Generates ROM sets, and runs them on waka and on MAME. Shared by compare-mame, mame-trace and benchmark."""

from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]


class ToolError(Exception):
    """Bad input, or a program that could not run. The tools print it and exit with 2."""
