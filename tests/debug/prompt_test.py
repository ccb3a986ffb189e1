#!/usr/bin/env python3
"""Types at the debugger's prompt in a terminal. Usage: prompt_test.py WAKA"""

import os
import pty
import subprocess
import sys
import tempfile
import unittest

WAKA = os.path.abspath(sys.argv.pop(1))


class PromptTest(unittest.TestCase):
    def test_a_name_is_saved_as_it_was_typed_in_any_locale(self) -> None:
        for locale in ("C", "C.UTF-8"):
            with self.subTest(locale), tempfile.TemporaryDirectory() as home:
                keyboard, terminal = pty.openpty()
                self.addCleanup(os.close, keyboard)
                with subprocess.Popen([WAKA, "debug"], stdin=terminal, stdout=terminal, cwd=home,
                                      env={"HOME": home, "TERM": "xterm", "LANG": locale}) as waka:
                    os.close(terminal)
                    for line in ("save café-迷路.state\n", "quit\n"):
                        shown = b""
                        while b"(waka) " not in shown:
                            shown += os.read(keyboard, 4096)
                        os.write(keyboard, line.encode())
                    self.assertEqual(waka.wait(), 0)
                self.assertIn("café-迷路.state".encode(), os.listdir(home.encode()))


if __name__ == "__main__":
    unittest.main()
