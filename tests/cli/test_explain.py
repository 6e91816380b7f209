"""explain and compare, short of a browser."""

import unicodedata

from harness import EXAMPLES, PROBLEMS, ROOT, Case, read_screen

HARD = ROOT / "tests/cases/hard"


def width(text):
    return sum(2 if unicodedata.east_asian_width(letter) == "W" else 1 for letter in text)


class Explain(Case):
    def test_ends_at_what_solve_prints(self):
        for path in HARD.glob("*/*.in"):
            trace = self.json("explain", path.parent.name, path)
            self.assertEqual(trace["output"], path.with_suffix(".ans").read_text(), path)
            self.assertTrue(all(step["caption"] for step in trace["steps"]))

    def test_what_the_steps_say(self):
        shown = self.output("explain", "dslr", "--pair=2", stdin="2 1 2 123 1230")
        self.assertIn("│0│1│2│3│ ─L→ │1│2│3│0│", shown)
        shown = self.output("explain", "eggmold", stdin="2 1 1 0 0 1 2")
        self.assertIn("3 ÷ 3 gives 1", shown)
        for text, reason in [
            ("8 4 2 1 1 1 3 1 5 1 7", "At least 4 rungs would be needed and only 3"),
            ("2 1 1 1 1", "room for only 0"),
            ("3 2 3 1 1 2 2", "room for only 1"),
            ((HARD / "ladder/solvable-only-off-the-edge.in").read_text(), "The answer is -1"),
        ]:
            self.assertIn(
                reason, self.json("explain", "ladder", stdin=text)["steps"][-1]["caption"]
            )

    def test_wide_options(self):
        for problem, text, *flags in [
            ("ladder", "4 1 9 1 1", "--max-rungs=any", "--target=4 3 2 1"),
            ("ladder", "10 0 30", "--max-rungs=any", "--target=10 9 8 7 6 5 4 3 2 1"),
            ("dslr", "1 123456789 5", "--digits=9"),
            ("dslr", "1 3 3", "--digits=1"),
            ("dslr", "0"),
        ]:
            answer = self.output("solve", problem, *flags, stdin=text)
            self.assertEqual(self.json("explain", problem, *flags, stdin=text)["output"], answer)
            self.run_tool("explain", problem, *flags, stdin=text)

    def test_a_cut_trace_says_so_and_ends_right(self):
        for problem, kind, size in [
            ("eggmold", "snake", 60),
            ("eggmold", "busy", 90),
            ("ladder", "sparse", 500),
        ]:
            text = self.output("gen", problem, "--kind", kind, "--size", size)
            trace = self.json("explain", problem, stdin=text)
            self.assertTrue(trace["truncated"])
            self.assertEqual(trace["output"], self.output("solve", problem, stdin=text))
            self.assertIn("cut short", self.output("explain", problem, stdin=text))

    def test_the_snake_fits_whole_in_a_small_page(self):
        snake = HARD / "eggmold/snake-1999-rounds.in"
        self.assertFalse(self.json("explain", "eggmold", snake, "--html=a.html")["truncated"])
        self.assertLess((self.folder / "a.html").stat().st_size, 5_000_000)

    def test_mistake_beside_the_right_run(self):
        words = ["explain", "eggmold", self.file("in", "2 1 1 0 0 1 1"), "--mistake=counts-groups"]
        trace = self.json(*words)
        self.assertEqual((trace["output"], trace["mistake"]["output"]), ("1\n", "2\n"))
        self.assertEqual(trace["mistake"]["parts_at"], 3)
        shown = self.output(*words, "--lang=ko")
        self.assertIn("4/5단계 ≠", shown)
        self.assertEqual(
            len({width(line.split("┊")[0]) for line in shown.splitlines() if "┊" in line}), 1
        )
        harmless = self.output("explain", "ladder", "--mistake=fourth-rung", stdin="2 0 1")
        self.assertIn("changes nothing", harmless)
        self.assertIn("one of counts-groups", self.refusal("explain", "eggmold", "--mistake=x"))
        self.refusal("explain", "dslr", "--mistake=wraps-at-one", "--digits=5", stdin="1 1 2")

    def test_giving_up_is_json_too(self):
        words = ["explain", "eggmold", HARD / "eggmold/busy.in", "--max-rounds=5"]
        self.assertTrue(self.json(*words, code=3)["gave_up"])

    def test_the_same_errors_as_solve(self):
        for problem in PROBLEMS:
            for text in ("", "2 x", "99999999 1 1"):
                error = self.refusal("solve", problem, stdin=text)
                for command in ("explain", "compare"):
                    self.assertEqual(
                        self.refusal(command, problem, "--html=a.html", stdin=text), error
                    )
        self.assertFalse((self.folder / "a.html").exists())
        self.refusal("explain", "dslr", EXAMPLES / "dslr.txt", "--html=missing/a.html", code=4)


class Compare(Case):
    def test_all_agree(self):
        for problem, count in zip(PROBLEMS, (7, 5, 4)):
            approaches = self.json("compare", problem, EXAMPLES / f"{problem}.txt")["approaches"]
            self.assertEqual(
                [(a["finished"], a["agrees"]) for a in approaches], [(True, True)] * count
            )

    def test_work_is_counted(self):
        approaches = self.json("compare", "eggmold", stdin="2 1 1 0 0 0 1")["approaches"]
        self.assertEqual([a["work"] for a in approaches[:3]], [8, 8, 7])
        approaches = self.json("compare", "ladder", stdin="2 0 3")["approaches"]
        self.assertEqual([a["work"] for a in approaches], [8, 1, 1, 1, 1])

    def test_a_slow_approach_is_stopped(self):
        text = self.output("gen", "ladder", "--kind=sparse", "--size=1000")
        shown = self.output("compare", "ladder", "--time-limit=0.2", stdin=text)
        self.assertRegex(shown, r"every-set +> .*unfinished")

    def test_default_input_at_a_terminal(self):
        child, terminal = self.at_terminal("compare", "eggmold", "--time-limit=0.1")
        self.assertRegex(read_screen(terminal), r"(?s)--kind snake.*changed-cells")
        self.assertEqual(child.wait(), 0)
