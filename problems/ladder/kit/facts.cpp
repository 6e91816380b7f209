#include "problem/problem.hpp"

namespace tamsaek::ladder {

extern constexpr Facts kFacts{
    .id = "ladder",
    .boj = 15684,
    .title = {"Ladder", "사다리"},
    .boj_title = "사다리 조작",
    .aliases = "디버깅",
    .summary = {"the fewest rungs that send every token back to its own line",
                "모든 말을 제자리로 보내는 최소 가로선 수"},
    .story =
        {"N vertical lines cross H rows. A rung lies in one row and joins two neighbouring "
         "lines. Two rungs in the same row may not share a line.\n\n"
         "A token starts at the top of each line and walks down. Whenever it meets a rung it "
         "crosses to the other end, and walks on down from there.\n\n"
         "M rungs are already in place. Add as few as you can, under the same rule, so that "
         "every token ends on the line where it began.",
         "세로선 N개가 H개의 행을 가로지릅니다. 가로선은 한 행에 놓여 이웃한 두 세로선을 "
         "잇습니다. 같은 행의 두 가로선은 한 세로선에 함께 닿을 수 없습니다.\n\n"
         "세로선마다 맨 위에서 말이 출발해 아래로 내려갑니다. 가로선을 만나면 반드시 건너간 뒤 "
         "그 자리에서 다시 내려갑니다.\n\n"
         "가로선 M개는 이미 놓여 있습니다. 같은 규칙을 지키며 가로선을 최소한으로 추가해서, 모든 "
         "말이 출발한 세로선에 도착하게 하세요."},
    .input =
        {"The first line has N, M and H. Each of the next M lines has a and b: a rung in row a "
         "between lines b and b + 1. Rows and lines are numbered from 1.",
         "첫 줄에 N, M, H가 옵니다. 이어지는 M개의 줄에 a와 b가 옵니다. a행에서 b번과 b + 1번 "
         "세로선을 잇는 가로선입니다. 행과 세로선은 1부터 셉니다."},
    .output =
        {"The fewest rungs to add, or -1 if that is more than 3 or it cannot be done.",
         "추가해야 하는 가로선의 최소 개수를 출력합니다. 3개를 넘거나 불가능하면 -1을 출력합니다."},
    .limits = {"2 ≤ N ≤ 10; 1 ≤ H ≤ 30; 0 ≤ M; no two given rungs touch.",
               "2 ≤ N ≤ 10, 1 ≤ H ≤ 30, 0 ≤ M이고 주어진 가로선은 서로 닿지 않습니다."},
    .wide_limits = {"N ≤ 1,000; H ≤ 10,000; any number of rungs (--max-rungs); any outcome "
                    "(--target).",
                    "N ≤ 1,000, H ≤ 10,000, 가로선 개수 제한 변경(--max-rungs), 원하는 도착 "
                    "위치(--target)."},
    .input_shape = {"'N M H', then M rungs 'row gap'", "'N M H', 이어서 M개의 가로선 '행 칸'"},
    .example = "4 4 5\n1 2\n2 1\n2 3\n4 1\n",
    .seconds = 2,
    .megabytes = 512,
};

}  // namespace tamsaek::ladder
