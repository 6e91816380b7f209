#include "judge/testing.hpp"

#include <map>

#include "core/team.hpp"
#include "judge/messages.hpp"

namespace tamsaek::judge {
namespace {

class Testing {
 public:
  Testing(Trial& trial, Suite& tests, unsigned lanes, const Options& options)
      : trial_(trial), tests_(tests), lanes_(lanes), options_(options), end_(tests.size()) {}

  // The first test and the heavy ones go one at a time; the stretches between, side by side.
  void run_all() {
    core::Team team(lanes_);
    for (std::size_t first = 0, end = 1; first < end_; first = end++) {
      const bool by_itself = first == 0 || tests_.is_heavy(first);
      while (!by_itself && end < tests_.size() && !tests_.is_heavy(end)) ++end;
      team.for_each(end - first, [&](std::size_t i, unsigned lane) { run(first + i, lane); });
    }
  }

  void fill(Report& report) && {
    const bool failed_before =
        !failures_.empty() && trouble_ && failures_.begin()->first < trouble_->first;
    if (trouble_ && (options_.all_tests || !failed_before))
      std::rethrow_exception(trouble_->second);
    for (auto& [index, result] : results_) {
      if (index < end_) report.tests.push_back(std::move(result));
    }
    if (failures_.empty()) return;
    report.failure = std::move(failures_.begin()->second);
    report.verdict = report.failure->verdict;
  }

 private:
  void run(std::size_t index, unsigned lane) {
    if (index >= end_) return;
    try {
      if (const auto test = tests_.test(index)) record(index, *test, attempt(index, *test, lane));
    } catch (const Error&) {
      const std::lock_guard lock(mutex_);
      if (!trouble_ || index < trouble_->first) trouble_.emplace(index, std::current_exception());
      end_ = std::min<std::size_t>(end_, index);
    }
  }

  Attempt attempt(std::size_t index, const Test& test, unsigned lane) {
    const Recipe& recipe = tests_.recipe(index);
    if (options_.on_progress) {
      options_.on_progress(say::kTesting(index + 1, tests_.size(), printable(recipe.name())),
                           {index, tests_.size()});
    }
    // In a class, a heavy test waits for the machine only if its time turns out to be in doubt.
    const bool alone = lanes_ > 1 && (index == 0 || recipe.heavy);
    Attempt tidy = trial_.test(test, lane, alone);
    if (tidy.verdict == Verdict::ac || recipe.stored == nullptr || trial_.problem().format)
      return tidy;
    // Trailing spaces are nearly always an accident, but a problem may be about them.
    Test saved{{.text = read_plain_text(recipe.stored->input), .settings = test.input.settings},
               test.answer};
    if (saved.input.text.size() <= test.input.text.size()) return tidy;
    Attempt as_saved = trial_.test(saved, lane, alone);
    return std::move(as_saved.verdict == Verdict::ac ? as_saved : tidy);
  }

  void record(std::size_t index, const Test& test, Attempt attempt) {
    TestResult result{tests_.recipe(index), attempt.verdict, attempt.usage,
                      options_.search ? size_of(test.input) : 0, attempt.fault.en};
    const std::lock_guard lock(mutex_);
    results_.emplace(index, std::move(result));
    if (attempt.verdict == Verdict::ac) return;
    failures_.emplace(index, std::move(attempt));
    failures_.erase(std::next(failures_.begin()), failures_.end());
    if (!options_.all_tests) end_ = std::min<std::size_t>(end_, index + 1);
  }

  Trial& trial_;
  Suite& tests_;
  unsigned lanes_;
  const Options& options_;
  std::mutex mutex_;
  std::atomic<std::size_t> end_;
  std::map<std::size_t, TestResult> results_;
  std::map<std::size_t, Attempt> failures_;  // only the first is kept
  std::optional<std::pair<std::size_t, std::exception_ptr>> trouble_;
};

}  // namespace

void run_tests(Trial& trial, Suite& tests, unsigned lanes, const Options& options, Report& report) {
  Testing testing(trial, tests, lanes, options);
  testing.run_all();
  std::move(testing).fill(report);
}

Text coverage_of(const std::vector<TestResult>& tests) {
  struct Band {
    std::size_t inputs = 0;
    std::size_t largest = 0;
  };
  std::map<std::size_t, Band> by_digits;
  for (const TestResult& test : tests) {
    Band& band = by_digits[std::to_string(std::max<std::size_t>(test.size, 1) - 1).size()];
    ++band.inputs;
    band.largest = std::max(band.largest, test.size);
  }
  Text bands;
  for (const auto& [digits, band] : by_digits) {
    bands = bands + (bands.en.empty() ? "" : ", ") +
            say::kBand(grouped(band.inputs), grouped(band.largest));
  }
  return say::kCoverage(grouped(tests.size()), bands);
}

}  // namespace tamsaek::judge
