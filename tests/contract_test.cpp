// What every problem promises the tools.

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "explain/explanation.hpp"
#include "problem/catalog.hpp"
#include "problem/inputs.hpp"

namespace tamsaek {
namespace {

class Contract : public testing::TestWithParam<const Problem*> {
 protected:
  const Problem& problem = *GetParam();

  [[nodiscard]] std::vector<std::string> inputs_of(std::span<const Batch> batches) const {
    std::vector<std::string> inputs;
    std::set<std::string> seen;
    for (const Recipe& recipe : recipes_of(batches, 1)) {
      const std::string input = recipe.heavy ? "" : generate(problem, recipe);
      if (!input.empty() && seen.insert(input).second) inputs.push_back(input);
    }
    return inputs;
  }

  void expect_drawable(const Trace& trace) const {
    for (std::size_t step = 0; step < trace.steps.size(); ++step) {
      EXPECT_NE(trace.steps[step].caption.en, trace.steps[step].caption.ko);
      EXPECT_GE(trace.steps[step].line, 1);
      EXPECT_LE(trace.steps[step].line, std::ssize(problem.explaining.pseudocode));
      EXPECT_FALSE(problem.explaining.draw(trace, step, Language::korean).empty());
    }
  }

  [[nodiscard]] bool errs(const Mistake& mistake, int variant, const std::string& input) const {
    try {
      Meter meter(1'000'000);
      const std::string output = problem.diagnosing.run(input, mistake.id, variant, meter);
      return problem.solving.check(input, answer_to(problem, input), output).has_value();
    } catch (const Meter::Spent&) {
      return false;
    }
  }
};

TEST_P(Contract, EveryTestAndProbeIsAContestInputThatGenCanMake) {
  std::set<std::string> names;
  for (const Recipe& recipe : recipes_of(problem.testing.tests, 1)) {
    EXPECT_TRUE(names.insert(recipe.name()).second) << recipe.name();
  }
  for (const auto batches : {problem.testing.tests, problem.testing.probes}) {
    for (const Recipe& recipe : recipes_of(batches, 1)) {
      const std::string input = generate(problem, recipe);
      ASSERT_TRUE(is_contest_input(problem, input)) << recipe.name();
      const std::string answer = answer_to(problem, input);
      ASSERT_FALSE(problem.solving.check(input, answer, answer)) << recipe.name();
      ASSERT_TRUE(problem.solving.check(input, answer, "")) << recipe.name();
      if (recipe.kind == kExampleKind) continue;
      const auto generator =
          std::ranges::find(problem.testing.generators, recipe.kind, &Generator::kind);
      ASSERT_GE(recipe.size, generator->smallest);
      ASSERT_LE(recipe.size, generator->largest);
    }
  }
}

TEST_P(Contract, GeneratorsWorkFromTheirSmallestSizeAndRepeat) {
  for (const Generator& generator : problem.testing.generators) {
    for (const int size : {generator.smallest, generator.usual}) {
      for (const std::uint64_t seed : {0UL, 5UL, UINT64_MAX}) {
        const Recipe recipe{generator.kind, size, seed};
        const std::string input = generate(problem, recipe);
        EXPECT_TRUE(is_contest_input(problem, input)) << recipe.name();
        EXPECT_EQ(input, generate(problem, recipe));
      }
    }
  }
}

TEST_P(Contract, EveryVariantOfEveryMistakeIsCaughtAndCanBeNamed) {
  const std::vector<std::string> tests = inputs_of(problem.testing.tests);
  const std::vector<std::string> probes = inputs_of(problem.testing.probes);
  for (const Mistake& mistake : problem.diagnosing.mistakes) {
    for (int variant = 0; variant < mistake.variants; ++variant) {
      const auto shows = [&](const std::string& input) { return errs(mistake, variant, input); };
      EXPECT_TRUE(std::ranges::any_of(tests, shows)) << mistake.id << ' ' << variant;
      int telling = 0;
      for (auto probe = probes.begin(); probe != probes.end() && telling < 6; ++probe) {
        telling += shows(*probe) ? 1 : 0;
      }
      EXPECT_EQ(telling, 6) << mistake.id << ' ' << variant;
    }
  }
}

TEST_P(Contract, ShrinkingEndsWhicheverOffersAreTaken) {
  const std::vector<std::string> probes = inputs_of(problem.testing.probes);
  Random random(1);
  for (int trial = 0; trial < 20; ++trial) {
    std::string input = random.pick(probes);
    std::set<std::string> seen;
    for (bool shrank = true; shrank;) {
      ASSERT_TRUE(seen.insert(input).second) << input;
      shrank = false;
      problem.testing.shrink(std::string(input), "", [&](const std::string& smaller) {
        shrank = random.chance(30) && is_contest_input(problem, smaller);
        if (shrank) input = smaller;
        return shrank;
      });
    }
  }
}

TEST_P(Contract, ApproachesAndTracesAgreeWithSolve) {
  const std::vector<std::string> probes = inputs_of(problem.testing.probes);
  for (std::size_t i = 0; i < probes.size(); i += 5) {
    const std::string& input = probes[i];
    const std::string answer = answer_to(problem, input);
    for (const Approach& approach : problem.comparing.approaches) {
      Meter meter;
      ASSERT_FALSE(problem.solving.check(input, answer, approach.run(input, meter)))
          << approach.name << input;
      ASSERT_GT(meter.work(), 0U);
    }
    const Trace trace = problem.explaining.trace(input, {});
    ASSERT_EQ(trace.output, answer);
    expect_drawable(trace);
  }
}

TEST_P(Contract, AMistakenTracePartsFromTheRightOneWhereverItsOutputIsWrong) {
  const std::vector<std::string> probes = inputs_of(problem.testing.probes);
  for (const Mistake& mistake : problem.diagnosing.mistakes) {
    int checked = 0;
    for (auto input = probes.begin(); input != probes.end() && checked < 5; ++input) {
      if (!errs(mistake, mistake.variants - 1, *input)) continue;
      ++checked;
      const explain::Explanation both = explain::explain(problem, *input, {}, &mistake);
      EXPECT_TRUE(both.parting) << mistake.id << ' ' << *input;
      EXPECT_EQ(both.runs[0].output, answer_to(problem, *input));
      EXPECT_TRUE(problem.solving.check(*input, both.runs[0].output, both.runs[1].output));
      expect_drawable(both.runs[1]);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, Contract, testing::ValuesIn(catalog().begin(), catalog().end()),
                         [](const auto& each) { return std::string(each.param->facts.id); });

}  // namespace
}  // namespace tamsaek
