#pragma once
// Lining text up in a terminal, where a Korean letter takes two columns.

#include <string>
#include <string_view>
#include <vector>

namespace tamsaek {

using Lines = std::vector<std::string>;

std::size_t display_width(std::string_view text);
std::string repeated(std::string_view piece, std::size_t times);

/// Breaks at spaces. Line ends are kept, and so is a line that begins with a space.
Lines wrap(std::string_view text, std::size_t width);

/// The lines as one text, each with the indent before it and a line end after it.
std::string indented(const Lines& lines, std::string_view indent = "");

/// Columns two spaces apart. `alignment` has '<' or '>' for each; missing ones are '<'.
Lines table(const std::vector<Lines>& rows, std::string_view alignment = "");

Lines side_by_side(const std::vector<Lines>& blocks, std::string_view gutter);

}  // namespace tamsaek
