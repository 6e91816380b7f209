"""A problem is one folder: tests/toy gets every command without a line in the tools."""

import test_export
from harness import BUILD, ROOT


class Toy(test_export.Packages):
    program = BUILD / "tests/tamsaek_with_toy"

    def test_every_command(self):
        text = self.output("gen", "toy", "--size=4")
        answer = self.output("solve", "TOY", stdin=text)
        self.assertEqual(int(answer), sum(map(int, text.split()[1:])))
        self.assertIn("toy", self.output("list"))
        self.assertIn("Add up", self.output("show", "toy"))
        self.run_tool("validate", "toy", stdin=text)
        self.assertEqual(self.json("explain", "toy", "--html=a.html", stdin=text)["output"], answer)
        self.assertIn("has no approaches", self.refusal("compare", "toy", stdin=text))
        self.check_contents(self.unpack("toy"))

    def test_judge(self):
        solutions = ROOT / "tests/toy"
        self.run_tool("judge", "toy", solutions / "accepted/add.py", "--jobs=3")
        folders = solutions / "accepted", solutions / "wrong_answer"
        right, wrong = self.json("judge", "toy", *folders, "--jobs=2", code=1)["results"]
        self.assertEqual((right["verdict"], wrong["mistake"]["id"]), ("AC", "drops-last"))
        self.assertEqual(wrong["counterexample"]["input"].split()[0], "1")
