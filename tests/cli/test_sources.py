"""Sources as people really save them. The right answer to the one input here is 0."""

import shutil

from harness import ROOT, OneInput

MAIN = "public static void main(String[] a) throws Exception"
STREAM = "#include <iostream>\nusing namespace std;\n"
READS = 'int n; scanf("%d", &n); printf("%d", n == 2 ? 0 : 1);'


class Accepted(OneInput):
    def test_javascript(self):
        for flags in ([], ["--isolate"]):
            for path in ("dev/stdin", "./dev/stdin", "/dev/stdin"):
                source = f"console.log(require('fs').readFileSync('{path}', 'utf8')[2])"
                self.assertEqual(self.verdict("a.js", source, *flags), "AC", path)
        module = "import fs from 'fs';\nconsole.log(fs.readFileSync(0, 'utf8')[2]);"
        self.assertEqual([self.verdict(name, module) for name in ("a.js", "a.mjs")], ["AC"] * 2)

    def test_encodings(self):
        for name, source in [
            ("a.py", "# 인구 이동\nprint(0)"),
            ("a.py", "# -*- coding: utf-8 -*-\n'''똠방각하'''\nprint(0)"),
            ("a.py", "# coding: cp949\n답 = len('가') - 1\nprint(답)"),
            ("a.java", f"class A {{ /* 계란 */ {MAIN} {{ System.out.println(0); }} }}"),
            ("a.rs", '// 사다리\nfn main() { println!("0"); }'),
            ("a.js", "console.log(0); // 출력"),
            ("a.cpp", STREAM + 'char s[5] = "가나"; int main() { cout << 0; }'),
        ]:
            self.assertEqual(self.verdict(name, source.encode("cp949")), "AC", source)

    def test_other_dialects_and_libraries(self):
        pair = "new javafx.util.Pair<>(0, 'a')"
        for name, source in [
            ("a.cpp", STREAM + 'int main() { cout << string("a").contains(\'b\'); }'),
            ("a.cpp", STREAM + "int next, hash; int main() { cout << next + hash; }"),
            ("a.rs", 'use std::convert::TryFrom; macro_rules! m { ($a:pat | $b:pat) => { 0 } }\n'
                     'async fn f() {} fn main() { println!("{}", m!(1 | 2)); }'),
            ("a.java", f"class A {{ {MAIN} {{ System.out.println({pair}.getKey()); }} }}"),
        ]:  # fmt: skip
            self.assertEqual(self.verdict(name, source), "AC", source)

    def test_print_and_format(self):
        pattern = "{{{}}} {:>4}|{:*^7}|{:+05}|{:#x} {:.2f} {:{}} {} {} {:<3}|"
        values = "1, 22, string(\"mid\"), 7, 255, 2.345678, 5, 3, true, 0.1, 'c'"
        source = f'#include <print>\n{STREAM}int main() {{ println("{pattern}", {values}); }}'
        printed = self.judge("a.cpp", source)["counterexample"]["actual"]
        self.assertEqual(printed, "{1}   22|**mid**|+0007|0xff 2.35   5 true 0.1 c  |\n")

    def test_missing_includes_are_noted(self):
        body = "vector<int> v(2); sort(v.begin(), v.end()); memset(&v[0], 0, 4); cout << v[0] % INT_MAX;"
        result = self.judge("a.cpp", f"{STREAM}int main() {{ {body} }}")
        noted = sorted(note.split()[2] for note in result["notes"])
        self.assertEqual(noted, ["<algorithm>.", "<climits>.", "<cstring>.", "<vector>."])
        self.assertEqual(result["verdict"], "AC")
        result = self.judge("a.cpp", STREAM + "char s[99]; int main() { cout << gets(s)[2]; }")
        self.assertEqual((result["verdict"], result["notes"][0][:6]), ("AC", "gets()"))
        self.assertEqual(self.verdict("a.cpp", STREAM + "queue<int> q; int main() {}"), "CE")

    def test_headers_beside_the_source(self):
        self.file("me/lib/zero.h", "const int kZero = 0;")
        self.file("me/all.hpp", STREAM + '#include "lib/zero.h"')
        source = '#include "all.hpp"\nint main() { cout << kZero; }'
        for flags in ([], ["--isolate"]):
            self.assertEqual(self.verdict("me/a.cpp", source, *flags), "AC")
        (self.folder / "me/link.h").symlink_to(self.file("secret", "int main() {}"))
        for name in ("a.cpp", "link.h"):
            self.assertEqual(self.verdict("me/b.cpp", f'#include "{name}"', "--isolate"), "CE")


class Causes(OneInput):
    def cause(self, verdict, *words, **options):
        result = self.judge(*words, **options)
        self.assertEqual(result["verdict"], verdict, words)
        return " ".join(result["causes"])

    def test_utf16(self):
        for name, encoding in [("a.cpp", "utf-16"), ("a.py", "utf-16-le"), ("a.java", "utf-16-be")]:
            self.assertIn("UTF-16", self.cause("CE", name, "print(0)".encode(encoding)))

    def test_pasted_characters(self):
        for name, source, words in [
            ("a.cpp", "// a\u00a0b\nint\u00a0main() {}", "U+00A0, on line 2"),
            ("a.py", "x = '“'\n\nprint(“0”)", "U+201C, on line 3"),
            ("a.py", "x = 1\n\u200bprint(0)", "U+200B, on line 2"),
            ("a.java", "class A {\n int a = 1 – 1; }", "U+2013, on line 2"),
            ("a.js", "let\u00a0a；", "U+FF1B, on line 1"),
            ("a.rs", "fn main() {\n let a = ‘a’; }", "U+2018, on line 2"),
        ]:
            self.assertIn(words, self.cause("CE", name, source))
        self.assertEqual(self.cause("CE", "a.js", "let\u00a0a = ; // ‘"), "")
        self.assertIn("Use scanf", self.cause("CE", "a.c", 'int main() { scanf_s(""); }'))

    def test_a_long_compile_error_is_cut(self):
        source = STREAM + "struct A {};\nint main() {\n" + "  cout << A();\n" * 40 + "}"
        said = self.judge("a.cpp", source)["compiler_output"]
        self.assertIn("a.cpp:5:8: error: no match", said)
        self.assertLess(len(said.splitlines()), 22)

    def test_the_error_is_that_of_the_nearest_dialect(self):
        source = STREAM + "bool b = string().starts_with('a');\nint main() { oops; }"
        self.assertNotIn("starts_with", self.judge("a.cpp", source)["compiler_output"])
        said = self.judge("a.js", "import fs from 'fs';\nlet = = 1;")["compiler_output"]
        self.assertIn("a.js:2", said)

    def test_leftover_files(self):
        scanner = 'new java.util.Scanner(new java.io.FileInputStream("src/input.txt"))'
        for verdict, name, source in [
            ("WA", "a.c", f'#include <stdio.h>\nint main() {{ freopen("input.txt", "r", stdin); {READS} }}'),
            ("WA", "a.c", f'#include <stdio.h>\nint main() {{ freopen("o", "w", stdout); {READS} }}'),
            ("RE", "a.py", "import sys\nsys.stdin = open(r'C:\\Users\\a\\in.txt')\nprint(input()[2])"),
            ("RE", "a.java", f"class A {{ {MAIN} {{\n{scanner}.next(); }} }}"),
            ("RE", "a.js", "\nconst path = './input.txt';\nrequire('fs').readFileSync(path);"),
        ]:  # fmt: skip
            self.assertRegex(self.cause(verdict, name, source), "^Line 2 has .*file")
        shown = self.output("judge", "ladder", "a.c", code=1)
        self.assertIn("freopen", shown)
        self.assertNotRegex(shown, "Why:|your output|known mistakes")

    def test_a_file_that_is_not_opened_is_not_blamed(self):
        opening = 'freopen("input.txt", "r", stdin);'
        for dead in (f"// {opening}", f"#ifndef ONLINE_JUDGE\n{opening}\n#endif"):
            source = f'#include <stdio.h>\nint main() {{\n{dead}\nputs("7"); }}'
            self.assertEqual(self.cause("WA", "a.c", source), "")

    def test_a_right_answer_and_a_bad_exit(self):
        said = self.cause("RE", "a.c", 'void main() { printf("0\\n%s", ""); exit(2); }')
        self.assertRegex(said, "answer was right.*exit with 0.*return 0")
        self.assertIn("crashed after", self.cause("RE", "a.py", "print(0); 1 / 0"))
        self.assertEqual(self.cause("RE", "a.py", "exit(3)"), "")

    def test_standard_error_is_shown_and_saved(self):
        for ending in ("print(9)", "while 1: pass", "while 1: print(9)", "exit(1)"):
            source = self.file("a.py", f"import os\nos.write(2, b'clue\\n' * 500)\n{ending}")
            words = ["judge", "ladder", source, "--input=-", "--time-limit=0.5", "--save=out"]
            self.assertIn(self.output(*words, stdin="2 0 1", code=1).count("clue"), range(1, 20))
            self.assertEqual((self.folder / "out/stderr.txt").read_text(), "clue\n" * 500)
            shutil.rmtree(self.folder / "out")

    def test_a_crash_in_a_thread(self):
        source = "import threading\nthreading.Thread(target=lambda: [][0]).start()"
        self.assertIn("thread crashed with IndexError", self.cause("WA", "a.py", source))
        self.assertIn("Traceback", self.output("judge", "ladder", "a.py", code=1))
        source = f"class A {{ {MAIN} {{ new Thread(() -> a[0].trim()).start(); }} }}"
        self.assertIn("ArrayIndexOutOfBounds", self.cause("WA", "a.java", source))


class Shared(OneInput):
    def test_the_collected_sources(self):
        folder = ROOT.parent / "shared/cases/sources"
        if not folder.exists():
            self.skipTest("no ../shared")
        for name, verdict, words in [
            ("relative-stdin.js", "AC", ""),
            ("cp949-comment.java", "AC", ""),
            ("cp949-comment.py", "AC", ""),
            ("gets.cpp", "AC", ""),
            ("cpp23.cpp", "AC", ""),
            ("javafx-pair.java", "AC", ""),
            ("missing-include.cpp", "AC", "<cstring>"),
            ("utf16.cpp", "CE", "UTF-16"),
            ("freopen-left-in.cpp", "WA", "freopen"),
            ("void-main.c", "RE", "return 0"),
            ("no-break-space.cpp", "CE", "U+00A0, on line 28"),
            ("thread-crash.py", "WA", "Traceback"),
            ("quotes-memoryerror.py", "RE", "IndexError"),
        ]:
            call = ["judge", "eggmold", folder / name, "--input", ROOT / "examples/eggmold.txt"]
            shown = " ".join(self.output(*call, code=None).split())
            self.assertTrue(shown.startswith(verdict) and words in shown, name + shown)
