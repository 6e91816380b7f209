#include "kattis/amalgam.hpp"

#include <set>

#include "problem/inputs.hpp"

namespace tamsaek::kattis {
namespace {

void append(std::span<const EmbeddedFile> files, std::string_view path,
            std::set<std::string_view>& included, std::string& amalgam) {
  constexpr std::string_view kInclude = "#include \"";
  if (!included.insert(path).second) return;
  for (std::string_view rest = embedded(files, path); !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    if (line.starts_with(kInclude)) {
      append(files, split(line, "\"")[1], included, amalgam);
    } else if (line != "#pragma once") {
      amalgam.append(line).push_back('\n');
    }
  }
}

}  // namespace

std::string amalgamate(std::span<const EmbeddedFile> files,
                       std::span<const std::string_view> sources) {
  std::set<std::string_view> included;
  std::string amalgam;
  for (const std::string_view path : sources) append(files, path, included, amalgam);
  return amalgam;
}

}  // namespace tamsaek::kattis
