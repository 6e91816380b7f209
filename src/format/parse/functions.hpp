#pragma once

#include "format/syntax.hpp"

namespace tamsaek::format {

/// A call of a function of the language. An argument that is one value is a range from it to it.
/// `place` is for the refusal of an unknown function or of arguments that do not fit.
Expression call(std::string_view function, const std::vector<Range>& arguments, Place place);

}  // namespace tamsaek::format
