#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace tamsaek::cli {

/// Bytes that are not UTF-8, in a file name or a program's output, become U+FFFD.
inline std::string to_text(const nlohmann::json& json) {
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace tamsaek::cli
