#pragma once
// What every page shares: one file, with its style inside and no way to reach the network.

#include <string>
#include <string_view>

#include "base/text.hpp"

namespace tamsaek::page {

/// Any text as HTML that shows that text.
std::string escaped(std::string_view text);

/// One of the files in this folder.
std::string_view asset(std::string_view name);

std::string document(Language language, std::string_view title, std::string_view body_html);

}  // namespace tamsaek::page
