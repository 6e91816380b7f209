#include "problem/stored.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "base/files.hpp"
#include "problem/messages.hpp"

namespace tamsaek {
namespace {

/// In place, since a test may be hundreds of megabytes.
void trim_lines(std::string& text, std::string_view unwanted) {
  std::size_t kept = 0;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    const std::string_view line = std::string_view(text).substr(start, end - start);
    const std::size_t length = line.find_last_not_of(unwanted) + 1;
    std::char_traits<char>::move(&text[kept], line.data(), length);
    kept += length;
    if (end < text.size()) text[kept++] = '\n';
    start = end + 1;
  }
  text.resize(kept);
}

bool matches_within(const std::string& glob, const std::string& name, int& budget) {
  const std::size_t close = glob.find('}');
  const std::size_t open = glob.rfind('{', close);
  if (close == std::string::npos || open == std::string::npos) {
    return fnmatch(glob.c_str(), name.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) == 0;
  }
  for (std::size_t start = open + 1; start <= close && --budget > 0;) {
    const std::size_t end = glob.find_first_of(",}", start);
    std::string choice = glob.substr(start, end - start);
    std::erase(choice, ' ');
    if (matches_within(std::string(glob).replace(open, close + 1 - open, choice), name, budget))
      return true;
    start = end + 1;
  }
  return false;
}

}  // namespace

std::string as_plain_text(std::string saved, const Text& name) {
  if (saved.starts_with("\xFF\xFE") || saved.starts_with("\xFE\xFF")) {
    throw Error(Exit::bad_input, say::kTestInUtf16(name));
  }
  if (saved.starts_with(kByteOrderMark)) saved.erase(0, kByteOrderMark.size());
  if (!contains(saved, "\n")) std::ranges::replace(saved, '\r', '\n');
  if (contains(saved, "\r")) trim_lines(saved, "\r");
  return saved;
}

std::string read_plain_text(const std::filesystem::path& path) {
  return as_plain_text(read_file(path, kLargestTestMegabytes), verbatim(printable(path.string())));
}

std::string without_trailing_spaces(std::string text) {
  if (!text.empty() && text.back() != '\n') text += '\n';
  trim_lines(text, " \t");
  return text;
}

bool FiledSolution::must_pass() const {
  return std::ranges::any_of(expectations, [](const Expectation& each) {
    return each.tests.empty() && each.permitted == Lines{"AC"};
  });
}

bool matches_glob(const std::string& glob, const std::string& name) {
  int budget = 1000;  // braces multiply
  return matches_within(glob, name, budget);
}

}  // namespace tamsaek
