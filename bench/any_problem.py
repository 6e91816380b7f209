"""Judging a problem that is not built in. Usage: any_problem.py TAMSAEK stress|scale"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from processes import EXAMPLES, measure

FORMAT = "n:1..200; a[n]:-1000..1000"
GENERATOR = """import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(1, 200)
print(n)
print(*[random.randint(-1000, 1000) for _ in range(n)])
"""
LOOP = """g++ -O2 -o a a.cpp && g++ -O2 -o b b.cpp || exit
for ((i = 1; i <= $1; i++)); do
  /usr/bin/python3 gen.py $i >in && ./a <in >mine && ./b <in >right && diff mine right || exit
done
"""
ECHO = (
    "#include <stdio.h>\nchar b[1 << 16];\n"
    "int main(void) { for (int n; (n = fread(b, 1, sizeof b, stdin));) fwrite(b, 1, n, stdout); }\n"
)


def stress(tamsaek: str, folder: Path) -> None:
    """Both compile their two programs, and that time counts."""
    rounds = 2000
    right = (EXAMPLES / "stress/mine.cpp").read_text().replace("best = 0", "best = -1000")
    for name, text in [("a.cpp", right), ("b.cpp", right), ("gen.py", GENERATOR)]:
        (folder / name).write_text(text)
    ours = [tamsaek, "stress", "a.cpp", "--against=b.cpp", f"--format={FORMAT}", "--json"]
    ours.append(f"--rounds={rounds}")
    print("| Way | Inputs a second |")
    for way, command in [
        ("A shell loop with a Python generator and `diff`", ["bash", "-c", LOOP, "-", str(rounds)]),
        ("`stress --jobs 1`", [*ours, "--jobs=1"]),
        ("`stress`", ours),
    ]:
        start = time.perf_counter()
        printed = subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE).stdout
        seconds = time.perf_counter() - start
        tried = len(json.loads(printed)["results"][0]["tests"]) if printed else rounds
        print(f"| {way} | {tried / seconds:,.0f} |", flush=True)


def scale(tamsaek: str, folder: Path) -> None:
    (folder / "echo.c").write_text(ECHO)
    print("| Tests | Each input and answer | Time, ms | Memory, MB |")
    for count, size in [
        (100, 10),
        (1000, 10),
        (10_000, 10),
        (1, 10**6),
        (1, 10**7),
        (1, 10**8),
    ]:
        with tempfile.TemporaryDirectory() as tests:
            for name in (f"{number}.{end}" for number in range(count) for end in ("in", "out")):
                Path(tests, name).write_bytes(b"1234 6789\n" * (size // 10))
            milliseconds, memory = measure([tamsaek, "judge", tests, str(folder / "echo.c")])
        print(f"| {count:,} | {size:,} bytes | {milliseconds:,.0f} | {memory:,.0f} |", flush=True)


if __name__ == "__main__":
    TABLES = {"stress": stress, "scale": scale}
    if len(sys.argv) != 3 or sys.argv[2] not in TABLES:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        TABLES[sys.argv[2]](str(Path(sys.argv[1]).resolve()), Path(scratch))
