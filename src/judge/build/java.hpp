#pragma once
// Real Java files have any name, any class name and often a package line.

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "judge/source/source.hpp"

namespace tamsaek::judge {

/// The public top-level class, after which javac wants the file named.
std::optional<std::string> public_class_of(const Source& source);

/// The full name of a compiled class with a main method, the preferred one if it has one.
std::optional<std::string> main_class_in(const std::filesystem::path& folder,
                                         std::string_view preferred);

}  // namespace tamsaek::judge
