#include "tamsaek/eggmold.hpp"

#include <limits>
#include <utility>

#include "core/require.hpp"
#include "dense.hpp"
#include "sparse.hpp"

namespace tamsaek::eggmold {

struct GridAccess {
  static auto& cells(Grid& grid) { return grid.cells_; }
};

namespace {

constexpr std::size_t kCellsPerThread = 32'768;
// A dense round scans this many idle cells in the time that a sparse round spends on one cell.
constexpr std::size_t kSparseCellCost = 200;

template <class Cell>
void play(Cell* cells, Range range, const Options& options, Result& result) {
  if (range.low > std::numeric_limits<Cell>::max()) return;
  const Board<Cell> board(cells, result.grid.size(), range);
  const std::size_t area = board.size * board.size;
  const Execution& execution = options.execution;
  DenseRounds<Cell> dense(board, core::team_size(execution.threads, area / kCellsPerThread),
                          execution.portable);
  const std::size_t few = area / kSparseCellCost + 4;
  SparseRounds<Cell> sparse(board, 2 * few);

  bool dense_next = true;
  for (std::size_t merged = area;; ++result.rounds) {
    core::report(execution, {result.rounds, 0});
    if (result.rounds == options.max_rounds) {
      result.finished = dense.gather() == 0;
      return;
    }
    if (dense_next) {
      result.work += area;
      merged = dense.gather();
      dense.pour();
      dense_next = merged > few;
      if (!dense_next) sparse.start_from(dense.active_cells());
    } else {
      result.work += merged;
      merged = sparse.play();
      dense_next = merged > 2 * few;
    }
    if (merged == 0) return;
  }
}

}  // namespace

Result solve(Grid grid, Range range, const Options& options) {
  core::require_valid(options.execution);
  core::require(grid.complete(), "eggmold: the grid lacks rows");
  core::require(1 <= range.low && range.low <= range.high && range.high <= kMaxAmount,
                "eggmold: the range must have 1 <= low <= high <= kMaxAmount");
  Result result{true, 0, std::move(grid), 0};
  std::visit([&](auto& cells) { play(cells.data(), range, options, result); },
             GridAccess::cells(result.grid));
  return result;
}

}  // namespace tamsaek::eggmold
