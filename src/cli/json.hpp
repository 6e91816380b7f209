#pragma once

#include <nlohmann/json.hpp>

#include "cli/console.hpp"

namespace tamsaek::cli {

/// Bytes that are not UTF-8, in a file name or a program's output, become U+FFFD.
template <class Json>
void print_json(Console& console, const Json& object) {
  console.print(object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
}

}  // namespace tamsaek::cli
