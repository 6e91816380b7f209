"""Stored inputs with known answers: the project's own, and those in ../shared where it exists."""

from harness import ROOT, Case

FOLDERS = [ROOT / "tests/cases", ROOT.parent / "shared/cases"]


def inputs(*groups):
    return [path for top in FOLDERS for group in groups for path in top.glob(f"{group}/*/*.in")]


class Stored(Case):
    def test_answers(self):
        self.assertTrue(inputs("hard"))
        for path in inputs("official", "hard"):
            for portable in ({}, {"TAMSAEK_PORTABLE": "1"}):
                answer = self.output("solve", path.parent.name, path, env=portable)
                self.assertEqual(answer, path.with_suffix(".ans").read_text(), path)
            self.run_tool("validate", path.parent.name, path)

    def test_invalid(self):
        self.assertTrue(inputs("invalid"))
        for path in inputs("invalid"):
            self.refusal("validate", path.parent.name, path, code=1)
