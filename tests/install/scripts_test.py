"""Tests the scripts that set up, check and package waka, in a scratch checkout with mock programs."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

TOOLS = Path(__file__).resolve().parents[2] / "tools"


class Checkout(unittest.TestCase):
    """PATH holds only a few text tools and the mocks, so no real package manager can be reached."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="waka scripts ")
        self.addCleanup(scratch.cleanup)
        self.root = Path(scratch.name).resolve()
        for folder in ("bin", "installed", "offered", "tools/platforms"):
            (self.root / folder).mkdir(parents=True)
        for name in ("setup.sh", "play", "test", "check-platforms"):
            shutil.copy(TOOLS / name, self.root / "tools")
        # No readlink or nproc, as on an old macOS.
        for name in "awk bash dirname env grep mkdir sed tail tee touch tr".split():
            (self.root / "bin" / name).symlink_to(shutil.which(name))
        self.mock("bin/sudo", 'exec "$@"', logged=False)
        for name in ("bin/cmake", "bin/ctest", "build/release/waka"):
            self.mock(name)

    def mock(self, path, body="", logged=True):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        log = f'echo {file.name} "$@" >>calls\n' if logged else ""
        file.write_text(f'#!/usr/bin/env bash\ncd "$HOME"\n{log}{body}\n')
        file.chmod(0o755)

    def run_tool(self, name, *arguments, status=0):
        (self.root / "calls").write_text("")
        done = subprocess.run([f"tools/{name}", *arguments], cwd=self.root, capture_output=True, text=True,
                              env={"PATH": str(self.root / "bin"), "HOME": str(self.root)})
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        self.calls = (self.root / "calls").read_text().splitlines()
        return done.stdout + done.stderr

    def words_of(self, start):
        return [word for call in self.calls if call.startswith(start) for word in call.split()]


INSTALL = 'for name; do touch "installed/$name"; done'


class Packages(Checkout):
    def use_apt(self, *offered):
        (self.root / "installed/dpkg").touch()
        for name in ("hello", *offered):
            (self.root / "offered" / name).touch()
        self.mock("bin/dpkg-query", '[[ -e installed/$3 ]] && echo installed || echo not-installed', False)
        self.mock("bin/apt-cache", '[[ ! -e offered/$2 ]] || echo "Candidate: 1.0"', False)
        self.mock("bin/apt-get", INSTALL)

    def assert_installs_once(self, command, present, wanted):
        (self.root / "installed" / present).touch()
        self.run_tool("play", "my.zip")
        self.assertLessEqual(wanted, set(self.words_of(command)))
        self.assertNotIn(present, self.words_of(command))
        self.assertEqual(self.calls[-1], "waka play my.zip")
        self.run_tool("play")
        self.assertEqual([call.split()[0] for call in self.calls], ["cmake", "cmake", "waka"])

    def test_apt(self):
        self.use_apt()
        self.assert_installs_once("apt-get install", "cmake", {"g++", "libsdl2-dev", "libimgui-dev"})

    def test_dnf_even_beside_an_apt_that_owns_nothing(self):
        self.mock("bin/apt-get")
        self.mock("bin/rpm", '[[ -e installed/$3 ]]', False)
        self.mock("bin/dnf", INSTALL)
        self.assert_installs_once("dnf install -y", "cmake", {"gcc-c++", "SDL2-devel", "json-devel"})

    def test_pacman(self):
        self.mock("bin/pacman", f'[[ $1 != -T ]] || {{ [[ -e installed/$2 ]]; exit; }}\n'
                                f'echo pacman "$@" >>calls; {INSTALL}', False)
        self.assert_installs_once("pacman -S --needed", "cmake", {"gcc", "sdl2-compat", "nlohmann-json"})

    def test_homebrew_runs_without_sudo_and_its_hidden_libraries_are_found(self):
        self.mock("bin/sudo", "exit 1")
        self.mock("bin/cmake", 'echo "$CMAKE_PREFIX_PATH" >prefixes')
        self.mock("bin/brew", f'''case $1 in
            list) [[ -e installed/$3 ]] ;;
            --prefix) echo /opt/homebrew ;;
            install) echo brew "$@" >>calls; {INSTALL} ;;
            esac''', False)
        self.assert_installs_once("brew install", "cmake", {"icu4c", "sdl2", "nlohmann-json"})
        self.assertIn("/opt/homebrew/opt/libarchive", (self.root / "prefixes").read_text().split(":"))

    def test_an_unknown_system_is_told_what_to_install(self):
        self.assertRegex(self.run_tool("play"), "install what Debian calls: g\\+\\+ .* libsdl2-dev")
        self.assertEqual(self.calls[-1], "waka play")

    def test_a_failed_install_ends_the_run(self):
        self.use_apt()
        self.mock("bin/apt-get", "exit 100")
        self.run_tool("play", status=100)
        self.assertEqual(self.words_of("cmake"), [])

    def test_a_renamed_package_is_found_and_one_that_is_gone_is_asked_for_only_once(self):
        self.use_apt("7zip", "sdcc")
        self.assertIn("This system has no pasmo", self.run_tool("test"))
        asked = set(self.words_of("apt-get install"))
        self.assertEqual(asked & {"7zip", "p7zip-full", "sdcc", "pasmo", "zsh"}, {"7zip", "sdcc"})
        self.run_tool("test")
        self.assertEqual(self.words_of("apt-get"), [])

    def test_all_installs_more_and_is_not_handed_to_ctest(self):
        self.use_apt()
        self.run_tool("test", "-R", "board", "--all")
        self.assertIn("zsh", self.words_of("apt-get install"))
        self.assertRegex(self.calls[-1], r"^ctest .* \d+ -R board$")

    def test_without_a_package_dear_imgui_comes_from_its_sources(self):
        self.mock("bin/cmake", '[[ $1 == --build || $* == *WAKA_IMGUI_SOURCE_DIR=*/build/imgui ]]')
        self.assertIn("git clone", self.run_tool("play", status=1))
        (self.root / "build/imgui").mkdir()
        (self.root / "build/imgui/imgui.cpp").touch()
        self.run_tool("play")


class Platforms(Checkout):
    def setUp(self):
        super().setUp()
        self.mock("tools/platforms/bad", "exit 5")
        self.mock("tools/platforms/far", "echo there is no qemu; exit 77")
        self.mock("tools/platforms/good", 'echo "fresh=$WAKA_FRESH"')
        self.mock("tools/platforms/shared.sh")

    def test_all_are_run_even_after_a_failure(self):
        summary = self.run_tool("check-platforms", status=1).partition("Summary")[2]
        self.assertEqual(self.calls, ["bad", "far", "good"])
        self.assertRegex(summary, r"bad +FAILED.*\nfar +NOT RUN: there is no qemu\ngood +passed")

    def test_one_that_cannot_run_is_no_pass(self):
        self.run_tool("check-platforms", "far", "good", status=3)
        self.assertIn("fresh=\n", self.run_tool("check-platforms", "good"))
        self.assertIn("fresh=/", self.run_tool("check-platforms", "--fresh", "good"))

    def test_listing_or_a_wrong_name_runs_nothing(self):
        self.assertEqual(self.run_tool("check-platforms", "--list").split(), ["bad", "far", "good"])
        self.assertIn("Choose from: bad far good", self.run_tool("check-platforms", "good", "god", status=2))
        self.assertEqual(self.calls, [])


@unittest.skipUnless(os.path.exists("/usr/bin/dpkg-parsechangelog"), "needs dpkg-dev")
class Changelog(unittest.TestCase):
    PAGE = "## 2.0 (2027-01-02)\n\n- See [this](a.md),\n  too.\n\n## 1.0 (2027-01-02)\n\n- First.\n"

    def convert(self, version):
        with tempfile.NamedTemporaryFile("w") as page:
            page.write(self.PAGE)
            page.flush()
            command = [TOOLS / "packaging/debian-changelog", page.name, version, "Us <us@waka.invalid>"]
            return subprocess.run(command, capture_output=True, text=True)

    def test_dpkg_reads_each_release_as_later_than_the_one_before(self):
        text = self.convert("2.0").stdout
        self.assertIn("  * See this, too.\n", text)
        parsed = subprocess.run(["dpkg-parsechangelog", "-l-", "--all", "--format=rfc822", "-STimestamp"],
                                input=text, capture_output=True, text=True)
        self.assertEqual(parsed.stderr, "")
        newer, older = map(int, parsed.stdout.split())
        self.assertGreater(newer, older)

    def test_a_version_without_an_entry_is_refused(self):
        done = self.convert("2.1")
        self.assertEqual(done.returncode, 1)
        self.assertIn("Add a heading '## 2.1", done.stderr)


if __name__ == "__main__":
    unittest.main()
