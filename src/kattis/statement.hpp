#pragma once

#include <string>

#include "problem/problem.hpp"

namespace tamsaek::kattis {

/// Without the example, which a contest system adds from the sample data.
std::string statement_tex(const Problem& problem, Language language);

/// Both languages and the example, for DOMjudge, which shows no TeX.
std::string statement_html(const Problem& problem);

}  // namespace tamsaek::kattis
