"""For pytest: the `machine` fixture, waka's TOML tests as items, and what a failure leaves behind."""

from __future__ import annotations

import contextlib
import re
import warnings
import zlib
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any, cast

import pytest

from waka import _native
from waka.emulator import Emulator, as_list

_MOST_SAVED = 4


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("waka")
    group.addoption("--waka-roms", metavar="ROMS", help="what the `machine` fixture loads, over `waka_roms`")
    group.addoption("--waka-failures", metavar="DIR", default="waka-failures",
                    help="where failures leave recordings and screenshots; by default waka-failures")
    parser.addini("waka_roms", "what the `machine` fixture loads", default="builtin")
    parser.addini("waka_set", "the set of those ROMs, as for waka's --set", default="")
    parser.addini("waka_symbols", "symbol files for those ROMs", type="paths")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "waka(roms, **options): keywords of waka.Emulator, for `machine`")


def _roms_from(folder: Path, roms: Any) -> Any:
    """A path is relative to where it is written. What is no path is a set's name."""
    if not isinstance(roms, (str, Path)) or roms == "builtin":
        return roms
    is_name = isinstance(roms, str) and not re.search(r"[./\\]", roms)
    return roms if is_name and not (folder / roms).exists() else folder / roms


def _project_options(config: pytest.Config) -> dict[str, Any]:
    if given := config.getoption("--waka-roms"):
        roms = _roms_from(config.invocation_params.dir, given)
    else:
        roms = _roms_from(config.inipath.parent if config.inipath else config.rootpath,
                          config.getini("waka_roms"))
    return {"roms": roms, "set": config.getini("waka_set"), "symbols": config.getini("waka_symbols")}


@pytest.fixture
def machine(request: pytest.FixtureRequest) -> Emulator:
    """A waka.Emulator at power-on, with the ROMs of `waka_roms` or of the test's `waka` mark."""
    options: dict[str, Any] = {}
    for mark in reversed(list(request.node.iter_markers("waka"))):
        options |= dict(zip(["roms"], mark.args)) | mark.kwargs
    folder = request.path.parent
    for key in options.keys() & {"patches", "symbols"}:
        options[key] = [folder / file if isinstance(file, (str, Path)) else file
                        for file in as_list(options[key])]
    if "roms" in options:
        options["roms"] = _roms_from(folder, options["roms"])
    else:
        options = _project_options(request.config) | options
    try:
        game = Emulator(**options)
    except _native.SetNotFound:
        pytest.skip(f"the set {options['roms']} was not found")
    except _native.Error as error:
        message = str(error)
    else:
        return game
    pytest.fail(message, pytrace=False)


def _failure_folder(config: pytest.Config) -> Path:
    folder: Path = config.invocation_params.dir / config.getoption("--waka-failures")
    return folder


def _is_emulator(value: object) -> bool:
    """One whose constructor has failed is none, and nanobind warns of any use of it."""
    if not issubclass(type(value), Emulator):
        return False
    with warnings.catch_warnings(), contextlib.suppress(TypeError):
        warnings.simplefilter("ignore")
        return cast(Emulator, value).frame >= 0
    return False


def _emulators_of(item: pytest.Item, failure: pytest.ExceptionInfo[BaseException]) -> dict[str, Emulator]:
    """By name: the test's own variables, those of what it called, its fixtures, and its attributes."""
    found: dict[int, tuple[str, Emulator]] = {}
    scopes = [entry.locals for entry in failure.traceback]
    scopes.append(getattr(item, "funcargs", None) or {})
    scopes.append(getattr(getattr(item, "instance", None), "__dict__", {}))
    for variables in scopes:
        for name, value in list(variables.items()):
            if _is_emulator(value):
                found.setdefault(id(value), (name, value))
    named: dict[str, Emulator] = {}
    for name, game in list(found.values())[:_MOST_SAVED]:
        named[f"{name}{len(named) + 1}" if name in named else name] = game
    return named


def _save_failure(item: pytest.Item, name: str, game: Emulator) -> str:
    folder = _failure_folder(item.config)
    # The checksum tells apart tests whose names differ only in what is left out here.
    stem = re.sub(r"[^A-Za-z0-9_]+", "-", f"{item.name[:80]}-{name[:40]}")
    stem += f"-{zlib.crc32(item.nodeid.encode(errors='replace')):08x}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        command = game.save_recording(folder / f"{stem}.input")
        game.save_screenshot(folder / f"{stem}.png")
        return "\n".join([f"{name}: {game.set_name}, after {game.frame} frames",
                          *(f"  warning: {warning}" for warning in game.warnings),
                          f"  screenshot: {folder / stem}.png", f"  recording: {folder / stem}.input",
                          f"  {command}"])
    except (OSError, _native.Error) as error:
        return f"{name}: could not be saved: {error}"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: pytest.Item, call: pytest.CallInfo[None]
                              ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if report.failed and call.excinfo is not None:
        saved = [_save_failure(item, name, game) for name, game in _emulators_of(item, call.excinfo).items()]
        if saved:
            report.sections.append(("waka", "\n".join(saved)))
    return report


class TomlFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield TomlTest.from_parent(self, name=self.path.stem)


class TomlTest(pytest.Item):
    def runtest(self) -> None:
        result = _native.run_test(self.path, _failure_folder(self.config))
        for warning in result.warnings:
            warnings.warn_explicit(warning, UserWarning, str(self.path), 1)
        if result.status is result.Status.SKIPPED:
            raise pytest.skip.Exception(result.report, _use_item_location=True)
        if result.status is not result.Status.PASSED:
            pytest.fail(result.report.rstrip(), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.path.name


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    is_toml = file_path.suffix.lower() == ".toml" and not file_path.name.startswith(".")
    if is_toml and (parent.session.isinitpath(file_path) or _native.is_test_file(file_path)):
        return TomlFile.from_parent(parent, path=file_path)
    return None
