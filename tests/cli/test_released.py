"""What a release promised to scripts. Each file in tests/cases/released was recorded from one."""

import hashlib
import json
import re

from harness import ROOT, Case

RELEASES = [json.loads(path.read_text()) for path in ROOT.glob("tests/cases/released/*.json")]


def fields_of(value, path=""):
    """Each place in a JSON value that holds something, with its type."""
    if isinstance(value, dict):
        return {field for key, item in value.items() for field in fields_of(item, f"{path}.{key}")}
    if isinstance(value, list):
        return {field for item in value for field in fields_of(item, f"{path}[]")}
    kinds = {bool: "truth", str: "text", type(None): "null"}
    return {f"{path}:{kinds.get(type(value), 'number')}"}


def digest_of(text):
    return hashlib.sha256(text.encode()).hexdigest()[:12]


class Released(Case):
    def promised(self, part):
        entries = [entry for release in RELEASES for entry in release[part].items()]
        self.assertTrue(entries)
        return entries

    def call(self, line, **options):
        return self.run_tool(*line.replace("ROOT", str(ROOT)).split("|"), **options)

    def test_commands_and_flags(self):
        for command, flags in self.promised("flags"):
            offered = re.findall(r"--[\w-]+", self.output(command, "--help"))
            self.assertLessEqual(set(flags.split()), set(offered), command)

    def test_exit_codes(self):
        for line, code in self.promised("exit_codes"):
            self.call(line, code=code)

    def test_json_fields(self):
        for line, fields in self.promised("fields"):
            printed = json.loads(self.call(line + "|--json", code=None).stdout)
            self.assertLessEqual(set(fields.split()), fields_of(printed), line)

    def test_a_generator_and_a_seed_give_the_same_input(self):
        for line, digest in self.promised("generated"):
            self.assertEqual(digest_of(self.call(line).stdout), digest, line)

    def test_mistakes(self):
        for problem, names in self.promised("mistakes"):
            for name in names.split():
                words = ["explain", problem, ROOT / f"examples/{problem}.txt", "--mistake", name]
                self.assertEqual(self.json(*words)["mistake"]["id"], name)

    def test_headers(self):
        # scripts/test-install compiles tests/consumer against them.
        for header, folder in self.promised("headers"):
            self.assertTrue((ROOT / folder / header).exists(), header)
