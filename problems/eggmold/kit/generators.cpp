#include <algorithm>
#include <array>

#include "eggmold/kit/format.hpp"
#include "eggmold/kit/shrink.hpp"
#include "eggmold/kit/snake.hpp"
#include "problem/problem.hpp"

namespace tamsaek::eggmold {
namespace {

constexpr Amount kTop = kContestAmount;

template <class AmountAt>
Mold mold_of(int size, Range range, AmountAt amount_at) {
  Mold mold{size, range, {}};
  mold.amounts.reserve(static_cast<std::size_t>(size) * size);
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) mold.amounts.push_back(amount_at(row, column));
  }
  return mold;
}

/// One of the square's eight symmetries.
std::string turned(const Mold& mold, std::uint64_t symmetry) {
  const int last = mold.size - 1;
  return write(mold_of(mold.size, mold.range, [&](int row, int column) {
    if ((symmetry & 1) != 0) std::swap(row, column);
    if ((symmetry & 2) != 0) row = last - row;
    if ((symmetry & 4) != 0) column = last - column;
    return mold.amounts[row * mold.size + column];
  }));
}

std::string noise(Draw& draw, Range range, Amount least, Amount most) {
  return write(
      mold_of(draw.size, range, [&](int, int) { return draw.random.between(least, most); }));
}

std::string random_grid(Draw& draw) {
  const auto low = draw.random.between<Amount>(1, draw.random.pick({5, 20, 50}));
  const Amount high = low + draw.random.between<Amount>(0, draw.random.pick({10, 50}));
  return noise(draw, {low, high}, 0, kTop);
}

std::string close_amounts(Draw& draw) {
  const auto spread = draw.random.between<Amount>(2, 9);
  const auto low = draw.random.between<Amount>(1, spread / 2);
  const Range range{low, low + draw.random.between<Amount>(0, 2)};
  const auto least = draw.random.pick<Amount>({0, 0, kTop - spread});
  return noise(draw, range, least, least + spread);
}

std::string busy(Draw& draw) {
  return noise(draw, {1, draw.random.between<Amount>(18, 24)}, 0, kTop);
}

// Most cells form one group, full of holes, and what is in the holes decides the later rounds.
std::string ragged(Draw& draw) {
  return noise(draw, {1, draw.random.between<Amount>(32, 48)}, 0, kTop);
}

std::string extremes(Draw& draw) {
  struct Board {
    Range range;
    Amount light;
    Amount dark;
  };
  constexpr std::array<Board, 8> kBoards{{{{1, kTop}, 0, 0},
                                          {{1, kTop}, kTop, kTop},
                                          {{kTop, kTop}, 0, kTop},
                                          {{1, kTop - 1}, kTop, 0},
                                          {{kTop, kTop}, 1, kTop},
                                          {{1, 1}, 1, 1},
                                          {{2, kTop}, 0, 1},
                                          {{1, kTop}, kTop, 0}}};
  const Board board = kBoards[draw.seed % kBoards.size()];
  return write(mold_of(draw.size, board.range, [&](int row, int column) {
    return (row + column) % 2 == 0 ? board.light : board.dark;
  }));
}

// Everything else is out of reach, so the answer rests on one wall: at a corner, along an edge or
// in the middle, at a difference of exactly L or R.
std::string one_wall(Draw& draw) {
  const auto low = draw.random.between<Amount>(1, 10);
  const Range range{low, low + draw.random.between<Amount>(0, 10)};
  const int middle = (draw.size - 1) / 2;
  const int wall_row = draw.seed / 8 % 3 == 2 ? middle : 0;
  const int wall_column = draw.seed / 8 % 3 == 0 ? 0 : middle;
  const Amount difference = draw.random.pick({range.low, range.high});
  const auto amount_at = [&](int row, int column) -> Amount {
    if (row != wall_row) return kTop;
    return column == wall_column ? 0 : column == wall_column + 1 ? difference : kTop;
  };
  return turned(mold_of(draw.size, range, amount_at), draw.seed);
}

// No wall opens, but one would between cells that are not side neighbours.
std::string false_neighbours(Draw& draw) {
  const int last = draw.size - 1;
  const std::array<std::array<int, 4>, 4> pairs{
      {{0, last, 1, 0}, {0, 0, 0, last}, {0, 0, 1, 1}, {last, 0, last, 2}}};
  const std::array<int, 4> pair = pairs[draw.seed % pairs.size()];
  const auto amount_at = [&](int row, int column) -> Amount {
    if (row == pair[0] && column == pair[1]) return 5;
    return row == pair[2] && column == pair[3] ? 15 : kTop;
  };
  return turned(mold_of(draw.size, {4, 20}, amount_at), draw.seed / pairs.size());
}

// A chequerboard merges into one group. One cell stays out, and joins only if the mean is exact.
std::string giant(Draw& draw) {
  const Amount base = draw.seed % 2 == 0 ? kTop - 3 : 1;
  const auto amount_at = [&](int row, int column) {
    if (row == draw.size - 1 && column == draw.size - 1) return base - 1;
    return base + ((row + column) % 2 == 0 ? 0 : 2);
  };
  return turned(mold_of(draw.size, {2, 2}, amount_at), draw.seed / 2);
}

// Every cell is in a pair, and only the last two pairs meet again in a second round.
std::string dominoes(Draw& draw) {
  const auto amount_at = [&](int row, int column) -> Amount {
    const int pair = column / 2;
    const bool last = row == draw.size - 1 && pair == (draw.size - 1) / 2;
    const int level = last ? (pair + 1) % 2 * 40 + 2 : pair % 2 * 40;
    return row % 2 * 10 + level + column % 2 * 2;
  };
  return turned(mold_of(draw.size, {2, 2}, amount_at), draw.seed);
}

std::string winding(Draw& draw) {
  const int longest = draw.size * draw.size - 1;
  const int rounds = draw.size <= kContestSize ? std::min(longest, kContestRounds) : longest;
  return turned(snake(draw.size, rounds, draw.random), draw.seed - 1);
}

constexpr int kMost = kMaxSize;

constexpr std::array kGenerators{
    Generator{
        "random", {"whatever chance finds", "우연히 드러나는 오류"}, 1, 5, kMost, random_grid},
    Generator{
        "close-amounts",
        {"strict bounds, rounding and the order of merging", "등호 누락, 반올림, 합치는 순서"},
        1,
        5,
        kMost,
        close_amounts},
    Generator{
        "extremes",
        {"arrays too small; amounts and ranges at their limits", "작은 배열, 한계값인 양과 범위"},
        1,
        5,
        kMost,
        extremes},
    Generator{"one-wall",
              {"loops that miss a row, a column or a side", "행, 열, 방향을 빠뜨린 반복문"},
              2,
              5,
              kMost,
              one_wall},
    Generator{"false-neighbours",
              {"diagonals, and rows that wrap round", "대각선 이웃, 반대편으로 넘어가는 행"},
              3,
              5,
              kMost,
              false_neighbours},
    Generator{"giant",
              {"short queues, narrow sums and deep recursion", "짧은 큐, 넘치는 합, 깊은 재귀"},
              2,
              50,
              kMost,
              giant},
    Generator{"ragged",
              {"queues that overrun into other arrays", "옆 배열까지 넘치는 큐"},
              1,
              50,
              kMost,
              ragged},
    Generator{"dominoes",
              {"too little room for the groups", "그룹을 담을 공간 부족"},
              2,
              50,
              kMost,
              dominoes},
    Generator{"busy",
              {"errors that take many rounds to show", "여러 라운드 뒤에야 드러나는 오류"},
              1,
              50,
              kMost,
              busy},
    Generator{"snake",
              {"slow rounds, and caps on their number", "느린 라운드, 라운드 수의 상한"},
              2,
              50,
              2048,
              winding},
};

constexpr std::array kTests{
    Batch{"extremes", 1, 2, 8},
    Batch{"close-amounts", 2, 4, 12},
    Batch{"one-wall", 3, 3, 24},
    Batch{"false-neighbours", 3, 3, 8},
    Batch{"random", 3, 6, 4},
    Batch{"snake", 4, 4, 8},
    Batch{"giant", 5, 5, 2},
    Batch{"busy", 10, 12, 2},
    Batch{"snake", 17, 17, 2},
    Batch{"extremes", 50, 50, 8},
    Batch{"one-wall", 50, 50, 16},
    Batch{"false-neighbours", 50, 50, 8},
    Batch{"giant", 49, 50, 4},
    Batch{"dominoes", 50, 50, 4},
    Batch{"close-amounts", 49, 50, 3},
    Batch{"ragged", 50, 50, 6},
    Batch{"busy", 49, 50, 1},
    Batch{"snake", 50, 50, 1, Batch::Role::heavy},
    Batch{"random", 1, 50, 1, Batch::Role::search},
};

constexpr std::array kProbes{Batch{"close-amounts", 2, 5, 100}, Batch{"random", 2, 6, 40}};

}  // namespace

extern constexpr Testing kTesting{
    .size_means = {"the grid's side", "격자의 한 변"},
    .generators = kGenerators,
    .tests = kTests,
    .probes = kProbes,
    .shrink = shrink,
    .slow_advice =
        {"Make the visited array once a round, not once a cell. Only the cells that changed "
         "need a look in the next round.",
         "방문 배열은 칸마다가 아니라 라운드마다 한 번 만드세요. 다음 라운드에는 바뀐 칸만 "
         "보면 됩니다."},
};

}  // namespace tamsaek::eggmold
