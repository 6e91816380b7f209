#include "problem/problem.hpp"

namespace tamsaek::eggmold {

extern constexpr Facts kFacts{
    .id = "eggmold",
    .boj = 16234,
    .title = {"Egg mold", "계란틀"},
    .boj_title = "인구 이동",
    .aliases = "토스트 계란틀",
    .summary = {"how many rounds a grid of amounts takes to settle",
                "격자의 양이 더 움직이지 않을 때까지의 라운드 수"},
    .story =
        {"A mold is a square of n by n cells with walls between them. Each cell holds an amount "
         "of egg. The egg moves in rounds.\n\n"
         "First, each wall between two cells that share a side opens if their amounts differ "
         "by at least L and at most R. All walls are judged on the amounts at the start of the "
         "round.\n\n"
         "Then the cells joined through open walls form a group, and each cell of a group "
         "takes the group's mean, rounded down. The walls close again.\n\n"
         "This goes on until a round would open no wall. Count the rounds that open one.",
         "계란틀은 칸 사이마다 벽이 있는 n행 n열의 정사각형입니다. 칸마다 계란이 얼마씩 들어 "
         "있고, 계란은 라운드 단위로 움직입니다.\n\n"
         "먼저, 변을 맞댄 두 칸의 양의 차이가 L 이상 R 이하이면 그 사이의 벽이 열립니다. 모든 "
         "벽은 라운드를 시작할 때의 양으로 판단합니다.\n\n"
         "다음으로, 열린 벽으로 이어진 칸들이 한 그룹이 되고 그룹의 모든 칸이 평균을 내림한 "
         "값을 갖습니다. 그리고 벽이 다시 닫힙니다.\n\n"
         "열리는 벽이 없을 때까지 되풀이합니다. 벽이 하나라도 열린 라운드의 수를 구하세요."},
    .input = {"The first line has n, L and R. Each of the next n lines has the n amounts of a row.",
              "첫 줄에 n, L, R이 옵니다. 이어지는 n개의 줄에 한 행의 양이 n개씩 옵니다."},
    .output = {"The number of rounds in which at least one wall opens.",
               "벽이 하나라도 열린 라운드의 수를 출력합니다."},
    .limits = {"1 ≤ n ≤ 50; 1 ≤ L ≤ R ≤ 100; 0 ≤ amount ≤ 100; the answer is at most 2,000.",
               "1 ≤ n ≤ 50, 1 ≤ L ≤ R ≤ 100, 0 ≤ 양 ≤ 100이고 답은 2,000 이하입니다."},
    .wide_limits = {"n ≤ 8,192; amounts and R ≤ 1,000,000,000; any number of rounds.",
                    "n ≤ 8,192, 양과 R ≤ 1,000,000,000, 라운드 수 제한 없음."},
    .input_shape = {"'n L R', then n rows of n amounts", "'n L R', 이어서 양 n개씩 n줄"},
    .example = "4 10 25\n12 30 90 95\n60 44 70 20\n5 48 33 26\n80 85 10 64\n",
    .seconds = 2,
    .megabytes = 512,
};

}  // namespace tamsaek::eggmold
