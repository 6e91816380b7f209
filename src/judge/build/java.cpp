#include "judge/build/java.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <vector>

#include "base/files.hpp"

namespace tamsaek::judge {

using namespace std::string_view_literals;

std::optional<std::string> public_class_of(const Source& source) {
  int depth = 0;
  bool is_public = false;
  bool name_follows = false;
  for (const auto& [kind, text, line] : source.tokens()) {
    depth += text == "{" ? 1 : text == "}" ? -1 : 0;
    if (depth != 0 || kind != Token::Kind::word) continue;
    if (name_follows) return std::string(text);
    is_public = is_public || text == "public";
    name_follows =
        is_public && (text == "class" || text == "interface" || text == "enum" || text == "record");
  }
  return std::nullopt;
}

std::optional<std::string> main_class_in(const std::filesystem::path& folder,
                                         std::string_view preferred) {
  // How a class file spells the method's name and its signature.
  constexpr std::string_view kMain = "\x01\x00\x04main"sv;
  constexpr std::string_view kSignature = "([Ljava/lang/String;)V";
  std::set<std::tuple<bool, bool, std::string>> ranked;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() != ".class") continue;
    const std::string bytes = read_file(entry.path(), 64);
    if (bytes.find(kMain) == std::string::npos || bytes.find(kSignature) == std::string::npos)
      continue;
    std::string name = entry.path().lexically_relative(folder).replace_extension();
    std::ranges::replace(name, '/', '.');
    ranked.emplace(entry.path().stem() != preferred, name.find('$') != std::string::npos, name);
  }
  if (ranked.empty()) return std::nullopt;
  return std::get<std::string>(*ranked.begin());
}

}  // namespace tamsaek::judge
