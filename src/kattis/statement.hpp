#pragma once

#include <string>

#include "problem/problem.hpp"

namespace tamsaek::kattis {

/// Whether there is a Korean statement apart from the other.
bool has_korean(const Problem& problem);

/// Without the example, which a contest system adds from the sample data.
std::string statement_tex(const Problem& problem, Language language);

/// Both languages and the example, for DOMjudge, which shows no TeX.
std::string statement_html(const Problem& problem);

}  // namespace tamsaek::kattis
