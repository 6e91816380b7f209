#pragma once

#include <string>

#include "cli/command.hpp"

namespace tamsaek::cli {

/// "tamsaek solve PROBLEM [FILE]"
std::string usage(const Command& command);

/// "--threads N"
std::string spelling(const Flag& flag);

std::string general_help(Catalog problems, Language language);
std::string command_help(const Command& command, Catalog problems, Language language);

}  // namespace tamsaek::cli
