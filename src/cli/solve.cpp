// `solve`, `validate` and `check`.

#include <array>

#include "cli/command.hpp"
#include "cli/messages.hpp"
#include "problem/inputs.hpp"

namespace tamsaek::cli {
namespace {

Exit solve(const Call& call) {
  const SolveRequest request{call.flags, call.execution(), call.flags.has("json")};
  call.outputs.prepare();
  Reader input = call.open_input();
  const Solution solution = call.problem->solving.solve(input, request);
  for (const auto& [flag, bytes] : solution.files)
    call.outputs.write(*call.flags.text(flag), bytes);
  call.console.print(solution.output);
  if (solution.gave_up) call.console.note(*solution.gave_up);
  return solution.gave_up ? Exit::gave_up : Exit::done;
}

Exit validate(const Call& call) {
  Reader input = call.open_input();
  try {
    call.problem->solving.tidy(input, Limits::contest, call.flags);
  } catch (const OutOfLimits& error) {
    call.console.note(say::kInvalid(error.text()));
    return Exit::wrong;
  }
  call.console.paragraph(say::kValid());
  return Exit::done;
}

Exit check(const Call& call) {
  constexpr std::size_t kLargestOutputMegabytes = 256;
  if (call.operands[0] == "-" && call.operands[1] == "-") {
    throw Error(Exit::bad_input, say::kOneStandardInput());
  }
  const Solving& solving = call.problem->solving;
  const std::string input = call.read_input();
  const std::string saved = read_file(call.operands[1], kLargestOutputMegabytes);
  const std::string_view output = without_byte_order_mark(saved);
  const std::optional<Text> fault = solving.check(input, answer_to(*call.problem, input), output);
  call.console.print(call.console.words(fault ? say::kWrong(*fault) : say::kRight()) + '\n');
  if (fault && solving.evidence != nullptr) call.console.paragraph(solving.evidence(input));
  return fault ? Exit::wrong : Exit::done;
}

constexpr std::array kSolveFlags{
    kJsonFlag,
    Flag{"threads",
         "N",
         {"the most threads to use (one per core)", "최대 스레드 수 (코어마다 하나)"}},
};

}  // namespace

extern constexpr Command kSolve{
    "solve", "PROBLEM [FILE]", {"print the answer", "정답 출력"}, kSolveFlags, solve};
extern constexpr Command kValidate{
    "validate",
    "PROBLEM [FILE]",
    {"is this input within the contest's limits?", "입력이 대회 제한에 맞는지 확인"},
    {},
    validate};
extern constexpr Command kCheck{
    "check", "PROBLEM INPUT OUTPUT", {"is this output right?", "출력이 맞는지 확인"}, {}, check};

}  // namespace tamsaek::cli
