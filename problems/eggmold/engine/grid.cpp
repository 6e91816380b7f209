#include <algorithm>
#include <stdexcept>
#include <type_traits>

#include "core/require.hpp"
#include "tamsaek/eggmold.hpp"

namespace tamsaek::eggmold {

Grid::Grid(std::size_t size) : size_(size) {
  core::require(1 <= size && size <= kMaxSize, "eggmold: size must be from 1 to kMaxSize");
}

Grid::Grid(const std::vector<std::vector<Amount>>& rows) : Grid(rows.size()) {
  for (const std::vector<Amount>& amounts : rows) append_row(amounts);
}

template <class Cell>
void Grid::widen_to() {
  cells_ =
      std::visit([](const auto& old) { return std::vector<Cell>(old.begin(), old.end()); }, cells_);
}

void Grid::append_row(const std::vector<Amount>& amounts) {
  core::require(amounts.size() == size_ && !complete(), "eggmold: the grid must be square");
  Amount largest = 0;
  for (const Amount amount : amounts) largest = std::max(largest, amount);
  core::require(largest <= kMaxAmount, "eggmold: an amount is more than kMaxAmount");
  if (largest > UINT16_MAX && cells_.index() < 2) widen_to<Amount>();
  if (largest > UINT8_MAX && cells_.index() < 1) widen_to<std::uint16_t>();
  std::visit(
      [&](auto& cells) {
        // Vector loads may run 64 cells and one neighbour past the last row.
        const std::size_t padded = size_ * size_ + 65;
        cells.reserve(padded);
        cells.insert(cells.end(), amounts.begin(), amounts.end());
        if (++rows_ == size_) cells.resize(padded);
      },
      cells_);
}

std::vector<Amount> Grid::row(std::size_t index) const {
  if (index >= rows_) throw std::out_of_range("eggmold: no such row");
  return std::visit(
      [&](const auto& cells) {
        const auto* first = &cells[index * size_];
        return std::vector<Amount>(first, first + size_);
      },
      cells_);
}

std::vector<std::vector<Amount>> Grid::rows() const {
  std::vector<std::vector<Amount>> all(rows_);
  for (std::size_t index = 0; index < rows_; ++index) all[index] = row(index);
  return all;
}

}  // namespace tamsaek::eggmold
