#include "judge/java.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <vector>

#include "base/files.hpp"

namespace tamsaek::judge {
namespace {

using namespace std::string_view_literals;

bool is_name_byte(unsigned char byte) {
  return std::isalnum(byte) != 0 || byte == '_' || byte == '$' || byte >= 0x80;
}

/// The length of the comment, literal, word or single sign with which the code begins.
std::size_t token_length(std::string_view code) {
  const auto through = [&](std::string_view closing, std::size_t from, bool escapes) {
    while (from < code.size() && !code.substr(from).starts_with(closing)) {
      from += escapes && code[from] == '\\' ? 2 : 1;
    }
    return std::min(from + closing.size(), code.size());
  };
  if (code.starts_with("//")) return through("\n", 2, false);
  if (code.starts_with("/*")) return through("*/", 2, false);
  for (const std::string_view quote : {R"(""")"sv, R"(")"sv, "'"sv}) {
    if (code.starts_with(quote)) return through(quote, quote.size(), true);
  }
  return std::max<std::size_t>(1, std::ranges::find_if_not(code, is_name_byte) - code.begin());
}

}  // namespace

std::optional<std::string> public_class_of(std::string_view source) {
  int depth = 0;
  bool is_public = false;
  bool name_follows = false;
  while (!source.empty()) {
    const std::string_view token = source.substr(0, token_length(source));
    source.remove_prefix(token.size());
    depth += token == "{" ? 1 : token == "}" ? -1 : 0;
    if (depth != 0 || !is_name_byte(token[0])) continue;
    if (name_follows) return std::string(token);
    is_public = is_public || token == "public";
    name_follows = is_public && (token == "class" || token == "interface" || token == "enum" ||
                                 token == "record");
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
