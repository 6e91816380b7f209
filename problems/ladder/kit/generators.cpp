#include <algorithm>
#include <array>

#include "ladder/engine/weave.hpp"
#include "ladder/kit/builders.hpp"
#include "ladder/kit/mistakes.hpp"
#include "ladder/kit/options.hpp"
#include "ladder/kit/shrink.hpp"
#include "problem/problem.hpp"

namespace tamsaek::ladder {
namespace {

int answer(const Ladder& ladder) { return answer_of(solve(ladder)); }

int bound_of(const Ladder& ladder) { return cycle_bound(Weave(ladder, {}).start()); }

/// The contest's answer under other rules; the true one if finding it would take long.
int answer_under(const Rules& rules, const Ladder& ladder) {
  Meter meter(30'000);
  try {
    const auto added = Board(ladder, rules).find_fewest(meter);
    return added ? static_cast<int>(added->size()) : -1;
  } catch (const Meter::Spent&) {
    return answer(ladder);
  }
}

/// The contest promises no order, so half of the inputs list their rungs in none.
std::string finish(Ladder ladder, Draw& draw) {
  std::sort(ladder.rungs.begin(), ladder.rungs.end());
  if (draw.random.chance(50)) draw.random.shuffle(ladder.rungs);
  return write(ladder);
}

/// The first ladder from `make` that is `wanted`; at a size that has none, the last one tried.
template <class Make, class Wanted>
std::string first_such(Draw& draw, const Make& make, const Wanted& wanted) {
  Ladder ladder{2, draw.size, {}};
  for (int attempt = 0; attempt < 1500; ++attempt) {
    const std::optional<Ladder> made = make();
    if (!made) continue;
    ladder = *made;
    if (wanted(ladder)) break;
  }
  return finish(ladder, draw);
}

/// Past the contest's height the ladder widens with it, up to 1,000 x 10,000.
int lines_for(Draw& draw) {
  if (draw.size > kContestRows) return std::max(kContestLines, draw.size / 10);
  return draw.random.between(2, kContestLines);
}

/// A solved ladder with some rungs taken out. Large ones are dense, so any search is quick on them.
std::optional<Ladder> nearly_solved(int lines, int rows, int missing, Random& random) {
  const int percent = random.between(std::min(45, lines * rows / 5), 70);
  const auto whole = completed(scattered({lines, rows, {}}, percent, random));
  if (!whole) return std::nullopt;
  return without_some(*whole, missing, random);
}

std::string random_ladder(Draw& draw) {
  const Ladder empty{lines_for(draw), draw.size, {}};
  return finish(scattered(empty, draw.random.between(5, 95), draw.random), draw);
}

std::string extremes(Draw& draw) {
  const int lines = std::array{2, 3, 9, kContestLines}[draw.seed % 4];
  const int rows = draw.size;
  Ladder ladder{lines, rows, {}};
  const std::uint64_t shape = draw.seed / 4 % 5;
  if (shape == 1) ladder.rungs = {{rows, lines - 1}};
  if (shape == 2) ladder.rungs = {{1, 1}};
  for (int row = 1; row <= rows && shape >= 3; ++row) {
    const int first_gap = shape == 3 ? 1 : 1 + row % 2;
    for (int gap = first_gap; gap < lines; gap += 2) ladder.rungs.push_back({row, gap});
  }
  return finish(ladder, draw);
}

std::string planted(Draw& draw) {
  const int missing = static_cast<int>((draw.seed + draw.size) % 5);
  const int lines = draw.size >= kContestRows - 1 ? draw.random.between(9, 10) : lines_for(draw);
  return first_such(
      draw, [&] { return nearly_solved(lines, draw.size, missing, draw.random); },
      [&](const Ladder& ladder) {
        return lines < 5 || draw.size < 2 || answer(ladder) == (missing <= 3 ? missing : -1);
      });
}

/// An input whose every smallest solution has these rungs, and `extra` more.
std::string forcing(Draw& draw, int lines, const std::vector<Rung>& rungs, int extra) {
  const int total = static_cast<int>(rungs.size()) + extra;
  const auto make = [&]() -> std::optional<Ladder> {
    const int percent = draw.random.between(draw.size > 10 ? 55 : 20, 85);
    const auto whole = completed(scattered({lines, draw.size, rungs}, percent, draw.random));
    if (!whole) return std::nullopt;
    return without_some(without(*whole, rungs), extra, draw.random);
  };
  return first_such(draw, make, [&](const Ladder& ladder) {
    return answer(ladder) == total && std::ranges::all_of(rungs, [&](Rung rung) {
             return answer_under({.most = total, .banned = rung}, ladder) != total;
           });
  });
}

int lines_to_force(Draw& draw) {
  return draw.size == kContestRows ? kContestLines : draw.random.between(6, 8);
}

std::string forced_corner(Draw& draw) {
  const int lines = lines_to_force(draw);
  const int row = std::array{1, (draw.size + 1) / 2, draw.size}[draw.seed % 3];
  const int gap = std::array{1, lines / 2, lines - 1}[draw.seed / 3 % 3];
  return forcing(draw, lines, {{row, gap}}, static_cast<int>(draw.seed / 9 % 3));
}

std::string forced_neighbours(Draw& draw) {
  const int lines = lines_to_force(draw);
  const int last = lines - 1;
  const int row = std::array{1, draw.size / 2, draw.size - 1}[draw.seed / 8 % 3];
  const int gap = draw.random.between(1, last - 2);
  const std::array<std::vector<Rung>, 8> shapes{{
      {{row, gap}, {row, gap + 2}},
      {{row, last}, {row + 1, 1}},
      {{row, last - 1}, {row + 1, 1}},
      {{row, gap + 1}, {row + 1, gap}},
      {{row, gap}, {row + 1, gap + 1}},
      {{row + 1, last - 4}, {row + 1, last - 2}, {row + 1, last}},
      {{1, last}, {draw.size, 1}},
      {{1, gap}, {draw.size, gap}},
  }};
  const std::vector<Rung>& rungs = shapes[draw.seed % shapes.size()];
  return forcing(draw, lines, rungs, rungs.size() == 2 ? draw.random.between(0, 1) : 0);
}

/// A ladder on which a mistake changes the answer.
std::string misleading(Draw& draw, const Rules& rules, int least_lines, int most_lines) {
  const auto make = [&] {
    const Ladder empty{draw.random.between(least_lines, most_lines), draw.size, {}};
    return scattered(empty, draw.random.between(draw.size > 10 ? 70 : 30, 95), draw.random);
  };
  return first_such(draw, make, [&](const Ladder& ladder) {
    const bool near = bound_of(ladder) <= kContestRungs;
    return near && answer_under(rules, ladder) != answer(ladder);
  });
}

std::string touching(Draw& draw) {
  return misleading(draw, rules_of("touching-rungs", static_cast<int>(draw.seed % 6)), 3, 6);
}

std::string off_the_edge(Draw& draw) {
  return misleading(draw, rules_of("past-the-edge", static_cast<int>(draw.seed % 2)), 3, 5);
}

std::string off_the_rows(Draw& draw) {
  // One row taller, and solved; then its first or last row goes.
  const auto cut = [&]() -> std::optional<Ladder> {
    auto ladder = nearly_solved(draw.random.between(3, 6), draw.size + 1, 0, draw.random);
    if (!ladder) return std::nullopt;
    const int lost_row = draw.seed % 2 == 0 ? 1 : ladder->rows;
    std::erase_if(ladder->rungs, [&](Rung rung) { return rung.row == lost_row; });
    for (Rung& rung : ladder->rungs) rung.row -= rung.row > lost_row ? 1 : 0;
    --ladder->rows;
    return ladder;
  };
  return first_such(draw, cut,
                    [](const Ladder& ladder) { return answer(ladder) != bound_of(ladder); });
}

std::string loose_cycle_bound(Draw& draw) {
  const auto make = [&] {
    const Ladder empty{draw.random.between(3, 6), draw.size, {}};
    return scattered(empty, draw.random.between(30, 80), draw.random);
  };
  return first_such(draw, make, [&](const Ladder& ladder) {
    const int bound = bound_of(ladder);
    return draw.seed % 2 == 0 ? bound == 1 && answer(ladder) == 3
                              : bound <= 3 && answer(ladder) < 0;
  });
}

std::string braids(Draw& draw) {
  const Rules prune = rules_of("even-gap-prune", static_cast<int>(draw.seed % 3));
  const int missing = static_cast<int>(draw.seed / 3 % 4);
  const auto make = [&] {
    const Ladder whole = braided(draw.random.between(5, kContestLines), draw.size, draw.random);
    return without_some(whole, missing, draw.random);
  };
  return first_such(draw, make, [&](const Ladder& ladder) {
    return answer(ladder) == missing && answer_under(prune, ladder) != missing;
  });
}

// Four rungs are needed and nearly every slot is free, so a search by sets tries them all.
std::string sparse(Draw& draw) {
  const int lines = std::max(kContestLines, draw.size / 10);
  Ladder ladder{lines, draw.size, {}};
  for (int i = 1; i <= 4; ++i) {
    ladder.rungs.push_back(draw.seed % 2 == 1 ? Rung{i, lines - 5 + i}
                                              : Rung{draw.size - 4 + i, i});
  }
  return write(ladder);
}

// Two rungs are needed, in the last gaps, so a search by sets meets them late.
std::string two_missing(Draw& draw) {
  const int lines = std::max(kContestLines, draw.size / 10);
  return write({lines, draw.size, {{1, lines - 2}, {2, lines - 1}}});
}

// The engine's worst case. The outer tokens change places: each passes every other strand, with a
// free slot beside it wherever the rows allow, but there is never one between the two.
std::string far_pair(Draw& draw) {
  const int lines = std::max(kContestLines, draw.size / 10);
  const int pace = draw.size >= 4 * lines ? 2 : 1;
  Ladder ladder{lines, draw.size, {}};
  int row = 0;
  for (int gap = 1; gap <= lines - 4; ++gap) ladder.rungs.push_back({row += pace, gap});
  // Meanwhile these leave no free slot beside the last line, which would give an early solution.
  for (int blocked = 1; blocked <= row; ++blocked) ladder.rungs.push_back({blocked, lines - 2});
  for (const int gap : {lines - 3, lines - 2, lines - 1, lines - 2})
    ladder.rungs.push_back({++row, gap});
  for (int gap = lines - 3; gap >= 1; --gap) ladder.rungs.push_back({row += pace, gap});
  return finish(ladder, draw);
}

constexpr std::array kGenerators{
    Generator{"random",
              {"whatever chance finds", "우연히 드러나는 오류"},
              1,
              10,
              kMaxRows,
              random_ladder},
    Generator{"extremes",
              {"arrays too small; empty and full ladders", "작은 배열, 비었거나 가득 찬 사다리"},
              1,
              30,
              kMaxRows,
              extremes},
    Generator{"planted",
              {"a wrong count: the answers 0 to 3, and 4 rungs", "틀린 개수: 답 0~3과 가로선 4개"},
              1,
              10,
              kContestRows,
              planted},
    Generator{
        "forced-corner",
        {"loops that miss the first or last row or gap", "첫 행·끝 행·첫 칸·끝 칸을 빠뜨린 반복문"},
        3,
        6,
        kContestRows,
        forced_corner},
    Generator{"forced-neighbours",
              {"slots skipped after the last rung", "직전 가로선 뒤에서 건너뛰는 자리"},
              4,
              6,
              kContestRows,
              forced_neighbours},
    Generator{"touching",
              {"rungs added side by side", "서로 닿게 놓은 가로선"},
              2,
              4,
              kContestRows,
              touching},
    Generator{
        "off-the-edge",
        {"rungs added beside the first or last line", "첫 세로선이나 끝 세로선 바깥에 놓은 가로선"},
        6,
        9,
        kContestRows,
        off_the_edge},
    Generator{"off-the-rows",
              {"rungs added above or below the rows", "첫 행 위나 끝 행 아래에 놓은 가로선"},
              1,
              4,
              kContestRows,
              off_the_rows},
    Generator{"loose-bound",
              {"answers taken from the cycles alone", "사이클만 보고 낸 답"},
              5,
              6,
              kContestRows,
              loose_cycle_bound},
    Generator{"braids", {"the even-gap prune", "짝수 칸 가지치기"}, 6, 8, kContestRows, braids},
    Generator{"sparse", {"slow searches", "느린 탐색"}, 4, 30, kMaxRows, sparse},
    Generator{"two-missing",
              {"searches that go on past the best count", "최소 개수를 찾고도 계속하는 탐색"},
              4,
              30,
              kMaxRows,
              two_missing},
    Generator{"far-pair",
              {"searches that are slow on two tokens that never meet",
               "만나지 않는 두 말에서 느려지는 탐색"},
              30,
              30,
              kMaxRows,
              far_pair},
};

constexpr std::array kTests{
    Batch{"extremes", 1, 2, 20},
    Batch{"planted", 2, 6, 5},
    Batch{"touching", 3, 4, 6},
    Batch{"off-the-rows", 2, 4, 2},
    Batch{"forced-corner", 5, 5, 27},
    Batch{"forced-neighbours", 6, 6, 24},
    Batch{"loose-bound", 5, 7, 4},
    Batch{"off-the-edge", 8, 10, 4},
    Batch{"braids", 7, 7, 12},
    Batch{"braids", 12, 12, 6},
    Batch{"extremes", 30, 30, 20},
    Batch{"touching", 30, 30, 6},
    Batch{"off-the-rows", 30, 30, 2},
    Batch{"off-the-edge", 30, 30, 2},
    Batch{"forced-corner", 30, 30, 27},
    Batch{"forced-neighbours", 30, 30, 24},
    Batch{"planted", 29, 30, 5},
    Batch{"far-pair", 30, 30, 1},
    Batch{"sparse", 30, 30, 2, Batch::Role::heavy},
    Batch{"planted", 1, 30, 2, Batch::Role::search},
    Batch{"random", 1, 30, 1, Batch::Role::search},
};

constexpr std::array kProbes{
    Batch{"planted", 2, 8, 25},      Batch{"random", 1, 6, 10},
    Batch{"touching", 3, 5, 12},     Batch{"braids", 6, 8, 12},
    Batch{"off-the-edge", 8, 10, 8}, Batch{"forced-neighbours", 5, 6, 16},
    Batch{"extremes", 2, 2, 20},     Batch{"forced-corner", 4, 4, 27},
};

}  // namespace

extern constexpr Testing kTesting{
    .size_means = {"the number of rows; past 30, there is a line for every ten rows",
                   "행의 개수이고, 30을 넘으면 세로선은 열 행마다 하나꼴"},
    .generators = kGenerators,
    .tests = kTests,
    .probes = kProbes,
    .shrink = shrink,
    .slow_advice =
        {"Choose rungs in one order only, each after the last, and stop at three. A rung "
         "puts at most two tokens right, which prunes most of the rest.",
         "가로선은 직전에 놓은 자리 다음부터만 고르고 3개에서 멈추세요. 가로선 하나로 바로잡을 수 "
         "있는 말은 최대 2개이므로, 이 조건으로 대부분을 가지치기할 수 있습니다."},
};

}  // namespace tamsaek::ladder
