#include "base/layout.hpp"

#include <algorithm>

#include "base/formatted.hpp"
#include "base/text.hpp"

namespace tamsaek {
namespace {

std::string without_trailing_spaces(std::string line) {
  line.erase(line.find_last_not_of(' ') + 1);
  return line;
}

std::string padding(std::string_view text, std::size_t width) {
  return repeated(" ", width - display_width(text));
}

}  // namespace

// fmt pads by display width, so the padding that it adds tells the width.
std::size_t display_width(std::string_view text) {
  const std::size_t room = text.size() + 1;
  return room + text.size() - formatted("{:<{}}", text, room).size();
}

std::string repeated(std::string_view piece, std::size_t times) {
  std::string all;
  for (; times > 0; --times) all += piece;
  return all;
}

Lines wrap(std::string_view text, std::size_t width) {
  Lines lines;
  for (std::size_t start = 0; start < text.size();) {
    const std::string_view paragraph = text.substr(start, text.find('\n', start) - start);
    start += paragraph.size() + 1;
    lines.emplace_back();
    if (paragraph.starts_with(' ')) {
      lines.back() = paragraph;
      continue;
    }
    for (const std::string_view word : split(paragraph)) {
      if (!lines.back().empty()) {
        const bool fits = display_width(lines.back()) + 1 + display_width(word) <= width;
        if (fits) lines.back() += ' ';
        if (!fits) lines.emplace_back();
      }
      lines.back() += word;
    }
  }
  return lines;
}

std::string indented(const Lines& lines, std::string_view indent) {
  std::string text;
  for (const std::string& line : lines) {
    text += without_trailing_spaces(std::string(indent) + line) + '\n';
  }
  return text;
}

Lines table(const std::vector<Lines>& rows, std::string_view alignment) {
  std::vector<std::size_t> widths;
  for (const Lines& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], display_width(row[i]));
    }
  }
  Lines lines;
  for (const Lines& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const bool right = i < alignment.size() && alignment[i] == '>';
      line += right ? padding(row[i], widths[i]) + row[i] : row[i] + padding(row[i], widths[i]);
      line += "  ";
    }
    lines.push_back(without_trailing_spaces(line));
  }
  return lines;
}

Lines side_by_side(const std::vector<Lines>& blocks, std::string_view gutter) {
  Lines lines;
  for (const Lines& block : blocks) lines.resize(std::max(lines.size(), block.size()));
  for (const Lines& block : blocks) {
    std::size_t width = 0;
    for (const std::string& line : block) width = std::max(width, display_width(line));
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const std::string line = i < block.size() ? block[i] : "";
      lines[i] += line + padding(line, width);
      if (&block != &blocks.back()) lines[i] += gutter;
    }
  }
  return lines;
}

}  // namespace tamsaek
