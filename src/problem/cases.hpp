#pragma once
// Reading, answering and checking one input of any problem.

#include "problem/problem.hpp"

namespace tamsaek {

/// Which limits an input is held to: the contest's, or all that `solve` accepts.
enum class Limits { contest, wide };

/// Throws OutOfLimits, or Error for text that is not such an input at all.
Case read_case(const Problem& problem, Reader& reader, Limits limits, const Flags& flags = {});
/// For text that is known to be valid.
Case case_of(const Problem& problem, std::string_view text);
Case case_of(const Problem& problem, Input values);

/// Whether it is within the contest's limits, and keeps the problem's promise.
bool is_valid(const Problem& problem, const Input& input);

/// What `solve` prints with default options, on one thread.
std::string answer_to(const Problem& problem, const Case& input);

/// With nobody watching.
std::string output_of(const Solver& solver, const Input& input, Meter& meter);

/// What is wrong with the output, if anything.
std::optional<Text> fault_in(const Problem& problem, const Case& input, std::string_view answer,
                             std::string_view output);

/// Offers valid inputs that are smaller. `output` is the wrong one.
bool offer_smaller(const Problem& problem, const Input& input, std::string_view output,
                   const format::Offer& offer);

}  // namespace tamsaek
