#include "problem/cases.hpp"

#include "problem/same_words.hpp"

namespace tamsaek {

Case read_case(const Problem& problem, Reader& reader, Limits limits, const Flags& flags) {
  if (limits == Limits::wide && problem.engine != nullptr) {
    return case_of(problem, problem.engine->read(reader, flags));
  }
  Input values = problem.format->read(reader);
  if (const auto broken = problem.promise ? problem.promise(values) : std::nullopt)
    throw OutOfLimits(*broken);
  return case_of(problem, std::move(values));
}

Case case_of(const Problem& problem, std::string_view text) {
  Reader reader(text);
  return {std::string(text), problem.format->read(reader)};
}

Case case_of(const Problem& problem, Input values) {
  std::string text = problem.format->write(values);
  return {std::move(text), std::move(values)};
}

bool is_valid(const Problem& problem, const Input& input) {
  return problem.format->allows(input) && !(problem.promise && problem.promise(input));
}

std::string answer_to(const Problem& problem, const Case& input) {
  if (problem.engine != nullptr) {
    Reader reader(input.text);
    SolveRequest request;
    request.execution.threads = 1;
    return problem.engine->solve(reader, request).output;
  }
  Meter unlimited;
  return output_of(problem.solver, input.values, unlimited);
}

std::string output_of(const Solver& solver, const Input& input, Meter& meter) {
  Stage stage(meter);
  return solver(input, stage);
}

std::optional<Text> fault_in(const Problem& problem, const Case& input, std::string_view answer,
                             std::string_view output) {
  return problem.checker ? problem.checker(input, answer, output)
                         : first_difference(answer, output);
}

bool offer_smaller(const Problem& problem, const Input& input, std::string_view output,
                   const format::Offer& offer) {
  const format::Offer if_valid = [&](const format::Candidate& candidate) {
    return offer([&]() -> std::optional<Input> {
      std::optional<Input> made = candidate();
      return made && is_valid(problem, *made) ? std::move(made) : std::nullopt;
    });
  };
  return problem.shrinker ? problem.shrinker(input, output, if_valid)
                          : problem.format->offer_smaller(input, if_valid);
}

}  // namespace tamsaek
