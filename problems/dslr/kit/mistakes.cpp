#include "dslr/kit/mistakes.hpp"

#include <array>

#include "dslr/kit/check.hpp"
#include "problem/problem.hpp"

namespace tamsaek::dslr {
namespace {

std::string run(std::string_view input, std::string_view mistake, int variant, Meter& meter) {
  Machine machine(rules_of(mistake, variant));
  std::string output;
  for (const Query query : parse(input)) output += machine.route(query, meter) + '\n';
  return output;
}

// With a wrong command, any string that is shortest under that command shows the mistake.
bool shortest_under_it(std::string_view input, std::string_view output, std::string_view mistake,
                       int variant) {
  const Rules rules = rules_of(mistake, variant);
  const std::vector<Query> queries = parse(input);
  const std::vector<std::string_view> lines = lines_of(output, queries.size());
  Machine machine(rules);
  Meter meter;
  for (std::size_t i = 0; i < queries.size(); ++i) {
    const std::string route = machine.route(queries[i], meter);
    // What a program prints for a target that it cannot reach tells nothing.
    if (route.empty()) continue;
    if (lines[i].size() != route.size()) return false;
    if (replay(queries[i].from, lines[i], kContestDigits, rules) != queries[i].to) return false;
  }
  return lines.size() == queries.size();
}

// Any shortest string will do where the path fits, but an overflow has to give the very same
// letters: a short buffer or a cap on the depth goes wrong on the same pairs.
bool wrong_once_it_overflows(std::string_view input, std::string_view output,
                             std::string_view mistake, int variant) {
  const std::vector<Query> queries = parse(input);
  const std::vector<std::string_view> lines = lines_of(output, queries.size());
  const Answers answers = solve(queries).commands;
  Machine machine(rules_of(mistake, variant));
  Meter meter;
  for (std::size_t i = 0; i < queries.size(); ++i) {
    const std::string stored = machine.route(queries[i], meter);
    const bool right = !check_pair(queries[i], answers[i], lines[i]);
    if (stored == answers[i] ? !right : stored != lines[i]) return false;
  }
  return true;
}

constexpr std::array kMistakes{
    Mistake{
        "no-leading-zeros",
        {"No leading zeros", "앞자리 0을 빼고 회전"},
        {"L or R rotates the number as it is written, without its leading zeros. 123 is 0123, so "
         "L gives 1230 and R gives 3012. Use n % 1000 * 10 + n / 1000 and n % 10 * 1000 + n / 10.",
         "L이나 R이 앞자리의 0을 빼고 회전합니다. 123은 0123이므로 L의 결과는 1230, R의 결과는 "
         "3012입니다. n % 1000 * 10 + n / 1000과 n % 10 * 1000 + n / 10을 쓰세요."},
        3,
        shortest_under_it},
    Mistake{
        "wraps-at-one",
        {"S wraps at one", "S 연산의 경계 착각"},
        {"S jumps to 9999 when the result would be 0. It should jump only from 0: S turns 1 into "
         "0, and 0 into 9999.",
         "S의 결과가 0일 때 9999로 넘어갑니다. 0에서 뺄 때만 넘어가야 합니다. S는 1을 0으로, 0을 "
         "9999로 바꿉니다."},
        2,
        shortest_under_it},
    Mistake{"swapped-rotations",
            {"L and R swapped", "L과 R 혼동"},
            {"L and R are swapped. L moves the first digit to the end: 1234 becomes 2341.",
             "L과 R이 뒤바뀌었습니다. L은 첫 자리를 맨 뒤로 보내므로 1234는 2341이 됩니다."},
            1,
            shortest_under_it},
    Mistake{
        "start-not-marked",
        {"The start is not marked", "시작 값 방문 처리 누락"},
        {"The start is not marked visited. D turns 0 into 0, so the start gets the path 'D' and "
         "answers from it are a command too long. Mark A before the search.",
         "시작 값을 방문 처리하지 않았습니다. 0에 D를 적용하면 다시 0이라서 경로 앞에 'D'가 붙고 "
         "답이 한 글자 길어집니다. BFS를 시작하기 전에 A를 방문 처리하세요."},
        1},
    Mistake{
        "state-not-cleared",
        {"State is not cleared", "테스트 케이스 사이 초기화 누락"},
        {"The visited marks or the queue carry over from one pair to the next. Reset both for "
         "every pair.",
         "이전 테스트 케이스의 방문 배열이나 큐가 남아 있습니다. 케이스마다 둘 다 초기화하세요."},
        2},
    Mistake{
        "path-overflow",
        {"The path overflows", "경로 저장 오버플로"},
        {"The path is packed into an integer that overflows. Answers have up to 14 commands: use "
         "64 bits, or keep each value's parent.",
         "경로를 담은 정수가 넘칩니다. 답은 명령어가 14개까지 되므로 64비트 정수를 쓰거나 값마다 "
         "부모를 저장하세요."},
        3,
        wrong_once_it_overflows},
};

}  // namespace

Rules rules_of(std::string_view mistake, int variant) {
  if (mistake == "no-leading-zeros") {
    return {.left_keeps_zeros = variant == 1, .right_keeps_zeros = variant == 2};
  }
  if (mistake == "wraps-at-one") return {.wraps_at_one = true, .wraps_at_zero = variant == 0};
  if (mistake == "swapped-rotations") return {.swaps_rotations = true};
  if (mistake == "start-not-marked") return {.marks_start = false};
  if (mistake == "state-not-cleared") {
    return {.clears_visited = variant != 0, .clears_queue = variant != 1};
  }
  constexpr std::array<std::uint64_t, 3> kBases{10, 8, 5};
  return {.path_base = kBases.at(variant), .path_bits = variant == 2 ? 16 : 32};
}

extern constexpr Diagnosing kDiagnosing{.mistakes = kMistakes, .run = run, .crashes = {}};

}  // namespace tamsaek::dslr
