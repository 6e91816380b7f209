#include "ladder/kit/format.hpp"

#include "ladder/kit/messages.hpp"

namespace tamsaek::ladder {

Ladder read(Reader& reader, Limits limits) {
  const std::uint64_t most_lines = limits == Limits::contest ? kContestLines : kMaxLines;
  const std::uint64_t most_rows = limits == Limits::contest ? kContestRows : kMaxRows;
  const std::uint64_t lines = reader.number({say::kLines, 2, most_lines});
  const std::uint64_t count = reader.number({say::kRungs, 0, lines / 2 * most_rows});
  const Reader::Place count_place = reader.last_place();
  const std::uint64_t rows = reader.number({say::kRows, 1, most_rows});
  if (count > (lines - 1) * rows) {
    Reader::refuse(count_place, verbatim(std::to_string(count)),
                   say::kRoomFor(lines / 2 * rows, lines, rows));
  }

  Ladder ladder{static_cast<int>(lines), static_cast<int>(rows), {}};
  std::vector<bool> taken((rows + 1) * (lines + 1));
  for (std::uint64_t i = 0; i < count; ++i) {
    const std::uint64_t row = reader.number({say::kRow, 1, rows});
    const Reader::Place place = reader.last_place();
    const std::uint64_t gap = reader.number({say::kGap, 1, lines - 1});
    const std::uint64_t row_start = row * (lines + 1);
    if (taken[row_start + gap]) Reader::refuse(place, say::kRungAgain(row, gap), say::kRungApart());
    for (const std::uint64_t beside : {gap - 1, gap + 1}) {
      if (!taken[row_start + beside]) continue;
      Reader::refuse(place, say::kRungTouches(row, gap, beside), say::kRungApart());
    }
    taken[row_start + gap] = true;
    ladder.rungs.push_back({static_cast<int>(row), static_cast<int>(gap)});
  }
  reader.finish();
  return ladder;
}

Ladder parse(std::string_view input) {
  Reader reader(input);
  return read(reader, Limits::wide);
}

std::string write(const Ladder& ladder) {
  std::string text = std::to_string(ladder.lines) + ' ' + std::to_string(ladder.rungs.size()) +
                     ' ' + std::to_string(ladder.rows) + '\n';
  for (const Rung rung : ladder.rungs) {
    text += std::to_string(rung.row) + ' ' + std::to_string(rung.gap) + '\n';
  }
  return text;
}

}  // namespace tamsaek::ladder
