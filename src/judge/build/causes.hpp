#pragma once

#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "judge/source/source.hpp"

namespace tamsaek::judge {

/// The cause and the cure, for those compile errors whose own words do not give them.
/// `faulted` are the lines at which the compiler found errors.
std::vector<Text> causes_of_refusal(const Source& source, std::string_view output,
                                    const std::vector<int>& faulted);

/// Throws an Error if the errors come from the machine: a full disk, or a compiler too old for
/// what the contest took.
void require_able_compiler(const Source& source, std::string_view output);

}  // namespace tamsaek::judge
