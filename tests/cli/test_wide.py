"""The options that go past the contest's problem."""

import signal
import struct

from harness import Case, read_screen

REVERSE = ["--max-rungs=any", "--target", "10 9 8 7 6 5 4 3 2 1"]


class Wide(Case):
    def test_ladder(self):
        self.assertEqual(self.output("solve", "ladder", *REVERSE, stdin="10 0 30"), "45\n")
        self.assertEqual(self.output("solve", "ladder", *REVERSE, stdin="10 0 9"), "-1\n")
        for most, answer in [("0", "-1\n"), ("1", "1\n"), ("any", "1\n")]:
            words = ["solve", "ladder", "--target=2,1,3", "--max-rungs", most]
            self.assertEqual(self.output(*words, stdin="3 0 1"), answer)
        for flag in ("--target=1 2", "--target=1 1 2", "--target=1 2 4", "--max-rungs=-1"):
            self.refusal("solve", "ladder", flag, stdin="3 0 1")

    def test_giving_up_is_never_an_answer(self):
        words = ["solve", "ladder", *REVERSE, "--max-nodes=5"]
        self.assertRegex(self.refusal(*words, stdin="10 0 30", code=3), r"at least \d+ and at most")
        self.assertNotIn("answer", self.json(*words, stdin="10 0 30", code=3))
        words = ["solve", "dslr", "--digits=12", "--max-memory=4"]
        self.assertIn("4 MB", self.refusal(*words, stdin="1 123456789012 918273645546", code=3))
        grid = "2 1 1 0 0 1 2"
        self.refusal("solve", "eggmold", "--max-rounds=2", stdin=grid, code=3)
        self.assertEqual(self.output("solve", "eggmold", "--max-rounds=3", stdin=grid), "3\n")

    def test_digits(self):
        self.assertEqual(self.output("solve", "dslr", "--digits=1", stdin="1 0 8"), "SD\n")
        self.assertEqual(
            self.output("solve", "dslr", "--digits=12", stdin="1 0 999999999999"), "S\n"
        )
        self.refusal("solve", "dslr", "--digits=12", stdin="1 0 1000000000000")
        for digits in (0, 13):
            self.refusal("solve", "dslr", "--digits", digits, stdin="1 0 1")

    def test_threads_change_nothing(self):
        for problem, *flags in [("eggmold", "--kind=busy", "--size=330"), ("dslr", "--size=20000")]:
            text = self.output("gen", problem, *flags)
            outputs = {
                self.output("solve", problem, "--json", "--threads", n, stdin=text)
                for n in (1, 2, 3)
            }
            self.assertEqual(len(outputs), 1)

    def test_png(self):
        grid = "3 1000000000 1000000000 0 0 0 0 1000000000 0 0 0 0"
        self.assertEqual(self.output("solve", "eggmold", "--png=a.png", stdin=grid), "1\n")
        picture = (self.folder / "a.png").read_bytes()
        self.assertEqual((picture[1:4], struct.unpack(">II", picture[16:24])), (b"PNG", (513, 513)))
        self.refusal("solve", "eggmold", "--png=/dev/full", stdin=grid, code=4)

    def test_progress_and_ctrl_c(self):
        pairs = self.file("in", self.output("gen", "dslr", "--digits=8", "--size=50000"))
        before = signal.signal(signal.SIGINT, signal.default_int_handler)
        self.addCleanup(signal.signal, signal.SIGINT, before)
        child, terminal = self.at_terminal("solve", "dslr", "--digits=8", pairs)
        self.assertIn("░", read_screen(terminal, until="answered"))
        child.send_signal(signal.SIGINT)
        self.assertEqual(child.wait(timeout=60), -signal.SIGINT)
