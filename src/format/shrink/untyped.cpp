#include "format/shrink/untyped.hpp"

#include <algorithm>
#include <charconv>

#include "base/formatted.hpp"

namespace tamsaek::format {
namespace {

using Line = std::vector<std::string_view>;
using Page = std::vector<Line>;

std::optional<Number> number_in(std::string_view word) {
  Number value = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), value);
  return error == std::errc() && end == word.end() ? std::optional(value) : std::nullopt;
}

Page page_of(std::string_view text) {
  Page page;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    page.push_back(split(line, " "));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return page;
}

std::string text_of(const Page& page) {
  std::string text;
  for (const Line& line : page) text += joined(line, " ") + '\n';
  return text;
}

/// In words; or in letters, for one word.
std::size_t width_of(const Line& line) { return line.size() == 1 ? line[0].size() : line.size(); }

/// A guess at a list in the input: where its elements lie, and which number counts them.
struct List {
  std::size_t length;
  std::optional<std::pair<std::size_t, std::size_t>> count = {};  // its line and word
  std::vector<std::size_t> across = {};  // lines that have a word or letter of each element
  std::size_t first_row = 0;
  std::size_t height = 0;   // the lines that each element takes from there on
  std::size_t skipped = 0;  // elements with no lines, as a tree's root has no edge
};

std::string without(Page page, const List& list, std::size_t first, std::size_t many) {
  const auto erase = [](auto& items, std::size_t from, std::size_t count) {
    const auto start = items.begin() + static_cast<std::ptrdiff_t>(from);
    items.erase(start, start + static_cast<std::ptrdiff_t>(count));
  };
  const std::string count = std::to_string(list.length - many);
  if (list.count) page[list.count->first][list.count->second] = count;
  std::vector<std::string> words;
  words.reserve(list.across.size());
  for (const std::size_t row : list.across) {
    if (page[row].size() == list.length) {
      erase(page[row], first, many);
    } else {
      page[row][0] = words.emplace_back(page[row][0]).erase(first, many);
    }
  }
  erase(page, list.first_row + (first - list.skipped) * list.height, many * list.height);
  return text_of(page);
}

void add_counted(const Page& page, const List& counted, std::vector<List>& lists) {
  const std::size_t next = counted.count->first + 1;
  const std::size_t length = counted.length;
  const std::size_t below = page.size() - next;
  List all = counted;
  for (std::size_t row = next; row < page.size(); ++row) {
    if (width_of(page[row]) == length) all.across.push_back(row);
  }
  const auto add_rows = [&](List list, std::size_t first_row, std::size_t height,
                            std::size_t skipped) {
    if (first_row < next || first_row > page.size() || height == 0 ||
        first_row + (length - skipped) * height > page.size())
      return;
    list.first_row = first_row;
    list.height = height;
    list.skipped = skipped;
    lists.push_back(std::move(list));
  };
  if (below % length == 0) add_rows(counted, next, below / length, 0);
  for (const std::size_t first_row : {next, next + 1, page.size() - length})
    add_rows(counted, first_row, 1, 0);
  add_rows(counted, page.size() - (length - 1), 1, 1);
  if (all.across.empty()) return;
  add_rows(all, next, 1, 0);
  add_rows(all, page.size() - (length - 1), 1, 1);
  lists.push_back(all);
  all.across.resize(1);
  lists.push_back(all);
}

std::vector<List> lists_in(const Page& page) {
  constexpr std::size_t kMostLines = 12;
  constexpr std::size_t kMostCountsInLine = 4;
  std::vector<List> lists;
  for (std::size_t row = 0; row < std::min(page.size(), kMostLines); ++row) {
    for (std::size_t word = 0; word < page[row].size() && page[row].size() <= kMostCountsInLine;
         ++word) {
      const Number length = number_in(page[row][word]).value_or(0);
      if (length > 1 && length <= Format::kMostValues)
        add_counted(page, {static_cast<std::size_t>(length), std::pair(row, word)}, lists);
    }
  }
  // Some inputs have no count, and are read to their end.
  lists.push_back({.length = page.size(), .height = 1});
  for (std::size_t row = 0; row < std::min(page.size(), kMostLines); ++row) {
    const bool is_number = page[row].size() == 1 && number_in(page[row][0]);
    if (!is_number) lists.push_back({.length = width_of(page[row]), .across = {row}});
  }
  return lists;
}

using Try = std::function<bool(const std::function<std::string()>&)>;

bool offer_cuts(const Page& page, const List& list, const Try& offer) {
  for (std::size_t many = (list.length + 1) / 2; many > 0; many = many == 1 ? 0 : (many + 1) / 2) {
    for (std::size_t end = list.length; end >= many + list.skipped; end -= many) {
      if (offer([&] { return without(page, list, end - many, many); })) return true;
    }
  }
  return false;
}

std::string with_numbers(Page page, std::size_t row, std::size_t first, std::size_t end,
                         Number value) {
  const std::string spelled = std::to_string(value);
  for (std::size_t word = first; word < end; ++word) {
    const Number old = number_in(page[row][word]).value_or(0);
    if (old != 0 && (old > value || old < 0 || end == first + 1)) page[row][word] = spelled;
  }
  return text_of(page);
}

bool offer_plainer(const Page& page, std::size_t row, const Try& offer) {
  const auto set = [&](std::size_t first, std::size_t end, Number value) {
    return offer([&] { return with_numbers(page, row, first, end, value); });
  };
  const std::size_t width = page[row].size();
  if (width > 2 && (set(0, width, 0) || set(0, width, 1))) return true;
  for (std::size_t word = 0; word < width; ++word) {
    const Number value = number_in(page[row][word]).value_or(0);
    if (value == 0) continue;
    if (set(word, word + 1, 0) || set(word, word + 1, value < 0 ? -1 : 1)) return true;
    for (Number step = value / 2; step != 0; step /= 2) {
      if (set(word, word + 1, value - step)) return true;
    }
  }
  return false;
}

}  // namespace

bool offer_smaller_text(const std::string& text,
                        const std::function<bool(const std::string&)>& is_valid,
                        const OfferOf<std::string>& offer) {
  const Try if_valid = [&](const std::function<std::string()>& make) {
    return offer([&] {
      std::string made = make();
      return made != text && is_valid(made) ? std::optional(std::move(made)) : std::nullopt;
    });
  };
  const Page page = page_of(text);
  for (const List& list : lists_in(page)) {
    if (list.length < 2) continue;
    // One small cut shows whether the guess is any good.
    if (is_valid(without(page, list, list.length - 1, 1)) && offer_cuts(page, list, if_valid))
      return true;
  }
  for (std::size_t row = 0; row < page.size(); ++row) {
    if (offer_plainer(page, row, if_valid)) return true;
  }
  return false;
}

}  // namespace tamsaek::format
