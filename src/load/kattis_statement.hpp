#pragma once

#include "load/kattis_tests.hpp"

namespace tamsaek::load {

/// As Markdown. TeX keeps all but its commonest commands, since it is not typeset here.
Text kattis_statement(const Path& folder, const std::function<std::string(std::string)>& fill);

}  // namespace tamsaek::load
