"""A problem of one's own, from `init` to an exported package."""

import shutil
import zipfile

from harness import EXAMPLES, ROOT, c_program
from test_folders import TESTLIB, TESTLIB_CHECKER, Folders

STORED = ROOT / "tests/cases/stored"
DOUBLES = c_program('long n; scanf("%ld", &n); printf("%ld\\n", 2 * n)')
SMALLEST = """version = 1
title = "Twice"
time_limit = 1
memory_limit = 64
solution = "twice.c"
format = "n:0..99"
"""


class Own(Folders):
    def own(self, settings=SMALLEST, **files):
        return self.files({"problem.toml": settings, "twice.c": DOUBLES, **files}, top="own")

    def test_what_init_writes_serves_every_command(self):
        self.run_tool("init", "새 문제")
        self.assertTrue(self.json("verify", "새 문제")["ok"])
        self.assertIn("-1,000 ≤ a ≤ 1,000", self.output("show", "새 문제"))
        self.assertIn("구간", self.output("show", "새 문제/problem.toml", "--lang=ko"))
        given = self.file("given", self.output("gen", "새 문제", "--size=5"))
        self.run_tool("validate", "새 문제", given)
        self.run_tool("validate", "새 문제", stdin="1\n1001\n", code=1)
        self.run_tool("check", "새 문제", given, "-", stdin=self.output("solve", "새 문제", given))
        result = self.json("judge", "새 문제", EXAMPLES / "stress/mine.cpp", code=1)["results"][0]
        self.assertEqual(result["counterexample"]["input"], "1\n-1\n")

    def test_init_overwrites_nothing(self):
        mine = self.file("own/solution.py", "mine")
        self.assertIn("solution.py is there already", self.refusal("init", "own"))
        self.assertEqual(list(mine.parent.iterdir()), [mine])
        self.assertEqual(mine.read_text(), "mine")

    def test_stored_version_1(self):
        self.assertTrue(self.json("verify", STORED / "problem-v1")["ok"])
        tests = self.judge(STORED / "problem-v1", "print(int(input()) // 2)", name="a.py")["tests"]
        self.assertEqual([test["name"] for test in tests[:3]], ["example", "1", "gen.py-1"])
        self.assertIn(
            "n is odd", self.refusal("validate", STORED / "problem-v1", stdin="3", code=1)
        )
        self.run_tool(
            "check", STORED / "problem-v1-small", self.file("n", "1"), "-", stdin="0.5000001"
        )

    def test_settings_as_people_save_them(self):
        saved = "\ufeff" + SMALLEST.replace("\n", "  \r\n").replace("Twice", "두 배")
        self.assertIn("두 배", self.output("show", self.own(saved.encode() + "# 주석".encode("cp949"))))

    def test_faulty_settings_are_located(self):
        for settings, said in [
            (SMALLEST + "time_limt = 2\n", "line 7: there is no key 'time_limt'"),
            (SMALLEST.replace("= 1\nt", "= 2\nnew = 1\nt", 1), "Upgrade"),
            (SMALLEST.replace("version = 1\n", ""), "'version' is missing"),
            (SMALLEST.replace("twice.c", "gone.c"), "line 5: cannot read"),
            (SMALLEST.replace("64", '"a lot"'), "line 4: 'memory_limit'"),
            (SMALLEST.replace("0..99", "0..m"), "line 6, column 16"),
            (SMALLEST.replace("solution", "# solution"), "'solution' is missing"),
            (SMALLEST + 'example = "100"', "line 7"),
            (SMALLEST + 'checker = "twice.c"\ntolerance = 1', "line 8"),
            (SMALLEST + "title = ", "line 7"),
        ]:
            self.assertIn(said, self.refusal("show", self.own(settings)))

    def test_verify_finds_what_does_not_agree(self):
        for files, said in [
            ({"tests/1.in": "100"}, "does not fit the format"),
            ({"tests/1.in": "1", "tests/1.ans": "3"}, "twice.c: it gets WA on 1"),
            ({"wrong_answer/right.c": DOUBLES}, "should get WA on some test"),
            ({"wrong_answer/crash.c": c_program("abort()")}, "it gets RE"),
            ({"accepted/broken.c": "int main("}, "does not compile"),
        ]:
            self.assertIn(said, self.output("verify", self.own(**files), code=1))
            shutil.rmtree(self.folder / "own")

    def test_verify_wants_room_in_the_time_limit(self):
        slow = DOUBLES.replace("printf", "while (clock() < 0.6 * CLOCKS_PER_SEC); printf")
        settings = SMALLEST + 'tests = [{ kind = "format" }]'
        problem = self.own(settings, **{"accepted/slow.c": "#include <time.h>\n" + slow})
        self.assertIn("too tight: accepted/slow.c", self.output("verify", problem, code=1))

    def test_a_solution_that_fails_is_no_verdict(self):
        result = self.judge(self.own(**{"twice.c": c_program("return 9")}), DOUBLES, code=4)
        self.assertIn("the problem's solution twice.c failed", result["error"])

    def test_a_user_s_text_stays_text_in_a_package(self):
        title = '<script>: #1 \\input{x} 50% "a"\x85'
        statement = "<img src=x onerror=y> \\input{z} $5\n\n```\n\\end{verbatim}\\input{z}\n```\n"
        settings = SMALLEST.replace('"Twice"', f"'{title}'")
        self.run_tool("export", self.own(settings, **{"en.md": statement}), "a.zip")
        with zipfile.ZipFile(self.folder / "a.zip") as archive:
            page = archive.read("problem_statement/problem.html").decode()
            tex = archive.read("problem_statement/problem.en.tex").decode()
        self.assertNotRegex(page, "<script|<img")
        self.assertEqual(tex.count("\\end{verbatim}"), 1)
        self.assertNotIn("\\input", tex.split("\\begin{verbatim}")[0])
        self.assertIn(title[:-1], self.output("show", "a.zip"))

    def test_a_package_judges_as_its_problem_does(self):
        settings = SMALLEST + 'checker = "check.cpp"\nvalidator = "small.c"\n'
        small = c_program('int n; return scanf("%d", &n) != 1 || n > 50')
        files = {"check.cpp": TESTLIB_CHECKER, "testlib.h": TESTLIB, "small.c": small}
        problem = self.own(settings, **files, **{"wrong_answer/없음.c": c_program('puts("0")')})
        for version in ["legacy", "2025-09"]:
            self.run_tool("export", problem, "own/a.zip", "--format", version)
            verified = self.json("verify", "own/a.zip", "--isolate")
            self.assertEqual([each["verdict"] for each in verified["solutions"]], ["AC", "WA"])
            self.run_tool("validate", "own/a.zip", stdin="51\n", code=1)
            self.run_tool("export", STORED / "problem-v1-small", "b.zip", "--format", version)
            self.judge("b.zip", c_program('int n; scanf("%d", &n); printf("%.9f", n / 2.0 + 1e-8)'))
        self.assertIn("would overwrite", self.refusal("export", problem, "own/twice.c"))
