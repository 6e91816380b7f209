#include "eggmold/kit/format.hpp"

#include "eggmold/kit/messages.hpp"

namespace tamsaek::eggmold {
namespace {

void require_few_rounds(Mold mold) {
  for (int rounds = 1; !play_round(mold).empty(); ++rounds) {
    if (rounds > kContestRounds) throw OutOfLimits(say::kTooManyRounds(grouped(kContestRounds)));
  }
}

}  // namespace

Input read(Reader& reader, Limits limits) {
  const bool contest = limits == Limits::contest;
  const Amount most = contest ? kContestAmount : kMaxAmount;
  const std::size_t size = reader.number({say::kSize, 1, contest ? kContestSize : kMaxSize});
  const auto low = static_cast<Amount>(reader.number({say::kLow, 1, most}));
  const auto high = static_cast<Amount>(reader.number({say::kHigh, low, most}));
  Input input{Grid(size), {low, high}};
  std::vector<Amount> row(size);
  while (!input.grid.complete()) {
    reader.numbers({say::kAmount, 0, most}, row);
    input.grid.append_row(row);
  }
  reader.finish();
  if (contest) require_few_rounds(as_mold(input));
  return input;
}

Mold parse(std::string_view input) {
  Reader reader(input);
  return as_mold(read(reader, Limits::wide));
}

std::string write(const Mold& mold) {
  std::string text = std::to_string(mold.size) + ' ' + std::to_string(mold.range.low) + ' ' +
                     std::to_string(mold.range.high) + '\n';
  for (std::size_t cell = 0; cell < mold.amounts.size(); ++cell) {
    text += std::to_string(mold.amounts[cell]);
    text += (cell + 1) % mold.size == 0 ? '\n' : ' ';
  }
  return text;
}

std::string write(const Input& input) { return write(as_mold(input)); }

Mold as_mold(const Input& input) {
  Mold mold{static_cast<int>(input.grid.size()), input.range, {}};
  for (std::size_t index = 0; index < input.grid.size(); ++index) {
    const std::vector<Amount> row = input.grid.row(index);
    mold.amounts.insert(mold.amounts.end(), row.begin(), row.end());
  }
  return mold;
}

Grid as_grid(const Mold& mold) {
  Grid grid(mold.size);
  for (auto row = mold.amounts.begin(); row != mold.amounts.end(); row += mold.size) {
    grid.append_row({row, row + mold.size});
  }
  return grid;
}

}  // namespace tamsaek::eggmold
