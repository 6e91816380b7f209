// L = R, so a wall opens at one difference only. Each cell of the path starts exactly that far from
// the mean that its predecessor will hold. A backtracking search keeps every other pair of
// neighbours off that difference, whichever of their amounts they hold at the time.

#include <array>
#include <cstdlib>

#include "eggmold/mold.hpp"

namespace tamsaek::eggmold {
namespace {

constexpr int kDifference = 15;
constexpr int kChoices = 2;

struct Link {
  int start = 0;    // its amount in the input
  int arrival = 0;  // after it merges with the cell before it
  int tried = 0;
  bool rises_first = false;
};

class Builder {
 public:
  Builder(int size, int rounds) : size_(size), rounds_(rounds), path_(size * size) {}

  Mold build(Random& random) {
    path_[0] = {50, 50};
    for (int step = 1; step < size_ * size_;) {
      if (path_[step].tried == kChoices) {
        path_[step].tried = 0;
        step = std::max(step - 1, 1);
        continue;
      }
      choose(step, random);
      if (fits(step)) ++step;
    }
    Mold mold{size_, {kDifference, kDifference}, std::vector<Amount>(path_.size())};
    for (int step = 0; step < size_ * size_; ++step) {
      const int row = step / size_;
      const int column = row % 2 == 0 ? step % size_ : size_ - 1 - step % size_;
      mold.amounts[row * size_ + column] = path_[step].start;
    }
    return mold;
  }

 private:
  void choose(int step, Random& random) {
    Link& link = path_[step];
    if (link.tried == 0) link.rises_first = random.chance(50);
    const bool rises = (link.tried++ == 0) == link.rises_first;
    if (step > rounds_) {
      link.start = link.arrival = random.between<int>(0, kContestAmount);
      return;
    }
    link.start = path_[step - 1].arrival + (rises ? kDifference : -kDifference);
    link.arrival = (link.start + path_[step - 1].arrival) / 2;
  }

  [[nodiscard]] std::array<int, 3> amounts_of(int step, int known) const {
    const bool merges_onward = step < rounds_ && step < known;
    return {path_[step].start, path_[step].arrival, path_[merges_onward ? step + 1 : step].arrival};
  }

  [[nodiscard]] bool stay_shut(int a, int b, int known) const {
    for (const int first : amounts_of(a, known)) {
      for (const int second : amounts_of(b, known)) {
        if (std::abs(first - second) == kDifference) return false;
      }
    }
    return true;
  }

  [[nodiscard]] bool fits(int step) const {
    if (path_[step].start < 0 || path_[step].start > static_cast<int>(kContestAmount)) return false;
    if (step > rounds_ && !stay_shut(step, step - 1, step)) return false;
    const auto shut_above = [&](int cell) {
      const int above = cell - 2 * (cell % size_) - 1;
      return cell < size_ || above == cell - 1 || stay_shut(cell, above, step);
    };
    // This choice also fixed the last amount of the cell before.
    return shut_above(step) && shut_above(step - 1);
  }

  int size_;
  int rounds_;
  std::vector<Link> path_;
};

}  // namespace

Mold snake(int size, int rounds, Random& random) { return Builder(size, rounds).build(random); }

}  // namespace tamsaek::eggmold
