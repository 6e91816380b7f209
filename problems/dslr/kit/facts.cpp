#include "problem/problem.hpp"

namespace tamsaek::dslr {

extern constexpr Facts kFacts{
    .id = "dslr",
    .boj = 9019,
    .title = {"DSLR", "DSLR 계산기"},
    .boj_title = "DSLR",
    .aliases = "",
    .summary = {"the shortest commands from one register value to another",
                "레지스터의 값을 바꾸는 가장 짧은 명령어 나열"},
    .story = {"A register holds four decimal digits, leading zeros included. Four commands change "
              "it.\n\n"
              "D doubles the value and keeps the last four digits: 6000 becomes 2000.\n\n"
              "S subtracts one, and turns 0 into 9999.\n\n"
              "L moves the first digit to the end: 1234 becomes 2341, and 0001 becomes 0010.\n\n"
              "R moves the last digit to the front: 1234 becomes 4123, and 0001 becomes 1000.\n\n"
              "The register starts at A. Bring it to B with as few commands as you can.",
              "레지스터에는 십진수 네 자리가 들어 있고, 앞자리의 0도 한 자리로 칩니다. 값을 바꾸는 "
              "명령어는 네 가지입니다.\n\n"
              "D는 값을 두 배로 만든 뒤 마지막 네 자리만 남깁니다. 6000은 2000이 됩니다.\n\n"
              "S는 1을 뺍니다. 0은 9999가 됩니다.\n\n"
              "L은 첫 자리를 맨 뒤로 보냅니다. 1234는 2341이, 0001은 0010이 됩니다.\n\n"
              "R은 끝 자리를 맨 앞으로 보냅니다. 1234는 4123이, 0001은 1000이 됩니다.\n\n"
              "레지스터는 A에서 시작합니다. 명령어를 가장 적게 써서 B로 만드세요."},
    .input = {"The first line has T, the number of pairs. Each of the next T lines has A and B.",
              "첫 줄에 쌍의 개수 T가 옵니다. 이어지는 T개의 줄에 A와 B가 옵니다."},
    .output = {"For each pair, one line with a shortest command string from A to B. If there are "
               "several, any of them is right.",
               "쌍마다 한 줄에, A를 B로 만드는 가장 짧은 명령어 나열을 출력합니다. 여러 가지라면 "
               "어느 것이든 정답입니다."},
    .limits = {"1 ≤ T ≤ 10,000; 0 ≤ A, B ≤ 9,999; A and B differ.",
               "1 ≤ T ≤ 10,000, 0 ≤ A, B ≤ 9,999이고 A와 B는 서로 다릅니다."},
    .wide_limits = {"T ≤ 10,000,000; registers of 1 to 12 digits (--digits); A = B.",
                    "T ≤ 10,000,000, 1~12자리 레지스터(--digits), A = B인 쌍."},
    .input_shape = {"T, then T pairs 'A B'", "T, 이어서 T개의 쌍 'A B'"},
    .example = "3\n2026 404\n0 9998\n37 7003\n",
    .seconds = 6,
    .megabytes = 256,
};

}  // namespace tamsaek::dslr
