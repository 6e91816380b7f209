// Every part of the smallest possible problem: add up some digits.

#include <array>
#include <numeric>

#include "base/one_number.hpp"
#include "problem/shrinking.hpp"
#include "problem/trace.hpp"
#include "toy/kit/format.hpp"

namespace tamsaek::toy {
namespace {

Numbers parse(std::string_view input) {
  Reader reader(input);
  return read(reader, Limits::wide);
}

std::string sum_of(const Numbers& numbers) {
  return std::to_string(std::reduce(numbers.begin(), numbers.end())) + '\n';
}

Solution solve(Reader& input, const SolveRequest& request) {
  const std::string sum = sum_of(read(input, Limits::wide));
  return {request.json ? "{\"answer\":" + sum + "}" : sum, std::nullopt};
}

std::string tidy(Reader& input, Limits limits, const Flags& /*flags*/) {
  return write(read(input, limits));
}

std::string random_digits(Draw& draw) {
  Numbers numbers(draw.size);
  for (std::uint64_t& number : numbers) number = draw.random.between(0, 9);
  return write(numbers);
}

void shrink(std::string_view input, std::string_view /*output*/, const Offer& offer) {
  offer_shorter(parse(input), [&](const Numbers& fewer) { return offer(write(fewer)); });
}

std::string drop_last(std::string_view input, std::string_view /*id*/, int /*variant*/,
                      Meter& /*meter*/) {
  Numbers numbers = parse(input);
  numbers.pop_back();
  return sum_of(numbers);
}

std::string loop(std::string_view input, Meter& meter) {
  meter.tick(parse(input).size());
  return sum_of(parse(input));
}

constexpr Phrase kAdd{"add the next digit", "다음 숫자를 더한다"};

Trace trace(std::string_view input, const TraceRequest& request) {
  Trace trace;
  trace.output = request.makes_it ? request.mistake->output : sum_of(parse(input));
  trace.steps.push_back({kAdd(), 1, {{"sum", trace.output}}});
  return trace;
}

Lines draw(const Trace& trace, std::size_t step, Language /*language*/) {
  return {trace.steps[step].state.dump()};
}

constexpr Phrase kSum{"Add up the digits.", "숫자를 모두 더하세요."};
constexpr Phrase kCount{"the count", "개수"};
constexpr std::array kGenerators{Generator{"random", kSum, 1, 5, 100, random_digits}};
constexpr std::array kBatches{Batch{"random", 1, 10, 2}};
constexpr std::array kMistakes{
    Mistake{"drops-last", kCount, {"The last digit is lost.", "끝 숫자가 빠집니다."}, 1}};
constexpr std::array kApproaches{Approach{"loop", kAdd, loop}};
constexpr std::array kSizes{1, 10, 100};
constexpr std::array kPseudocode{kAdd};
constexpr std::array<std::string_view, 1> kValidator{"kit/format.cpp"};

}  // namespace

extern constexpr Facts kFacts{"toy", 0,      kSum,   "",     "",          kSum, kSum, kCount,
                              kSum,  kCount, kCount, kCount, "2\n3\n4\n", 1,    64};
extern constexpr Solving kSolving{{}, kCount, solve, tidy, check_one_number, nullptr};
extern constexpr Testing kTesting{kCount, kGenerators, kBatches, kBatches, shrink, kAdd};
extern constexpr Diagnosing kDiagnosing{kMistakes, drop_last, {}};
extern constexpr Comparing kComparing{kApproaches, kCount, "random", 5, kSizes};
extern constexpr Explaining kExplaining{kPseudocode, {}, trace, draw};
extern constexpr Packaging kPackaging{kValidator, {}};

}  // namespace tamsaek::toy
