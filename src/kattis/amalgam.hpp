#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/files.hpp"

namespace tamsaek::kattis {

/// The sources as one file, with each of the project's headers in place of its first #include.
std::string amalgamate(std::span<const EmbeddedFile> files,
                       std::span<const std::string_view> sources);

}  // namespace tamsaek::kattis
