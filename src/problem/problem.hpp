#pragma once
// What a problem offers to the tools. Everything passes as text, so the tools know no problem.

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "base/flags.hpp"
#include "base/layout.hpp"
#include "base/random.hpp"
#include "base/reader.hpp"
#include "problem/meter.hpp"
#include "tamsaek/execution.hpp"

namespace tamsaek {

struct Facts {
  std::string_view id;
  int boj;
  Phrase title;
  std::string_view boj_title;
  /// Other names by which people know it, separated by commas.
  std::string_view aliases;
  Phrase summary;
  Phrase story;
  Phrase input;
  Phrase output;
  Phrase limits;
  Phrase wide_limits;
  Phrase input_shape;  // what to type, in one line
  std::string_view example;
  int seconds;
  int megabytes;
};

/// A flag of one problem, and the commands that take it.
struct ProblemFlag {
  Flag flag;
  std::string_view commands;
};

struct SolveRequest {
  Flags flags;
  Execution execution;
  bool json = false;
};

struct Solution {
  /// The contest's output, or one JSON object. Without JSON it is empty after giving up.
  std::string output;
  std::optional<Text> gave_up;
  /// The bytes for each of the problem's flags that names a file to write.
  std::vector<std::pair<std::string_view, std::string>> files = {};
};

/// `solve`, `validate` and `check`.
struct Solving {
  std::span<const ProblemFlag> flags;
  Phrase progress;  // with a blank for Progress::done
  Solution (*solve)(Reader& input, const SolveRequest& request);
  /// Reads the whole input, and returns it in the strict contest form.
  std::string (*tidy)(Reader& input, Limits limits, const Flags& flags);
  /// What is wrong with the output, if anything, given a right answer.
  std::optional<Text> (*check)(std::string_view input, std::string_view answer,
                               std::string_view output);
  /// Why the answer is right, where the checker's words alone do not show it. May be null.
  Text (*evidence)(std::string_view input);
};

/// One use of a generator. The seed also picks the case, for a generator that has a list of them.
struct Draw {
  int size;
  std::uint64_t seed;
  Random random;
  const Flags& flags;
};

struct Generator {
  std::string_view kind;
  Phrase defeats;
  int smallest;
  int usual;
  int largest;
  std::string (*make)(Draw& draw);
};

/// Inputs of one kind: `each` seeds for every size from `first_size` to `last_size`.
struct Batch {
  enum class Role {
    fixed,
    heavy,   // slow enough that its time matters, so it runs alone
    search,  // its seeds follow the judge's --seed
  };
  std::string_view kind;
  int first_size;
  int last_size;
  int each;
  Role role = Role::fixed;
};

/// Takes a smaller input, and returns true if it wants no more.
using Offer = std::function<bool(const std::string& input)>;

/// `gen`, and the judge's tests.
struct Testing {
  Phrase size_means;
  std::span<const Generator> generators;  // the first is the default
  std::span<const Batch> tests;           // cheapest first
  std::span<const Batch> probes;          // small inputs on which mistakes differ
  /// Offers smaller inputs, the boldest first; they need not be valid. `output` is the wrong one.
  void (*shrink)(std::string_view input, std::string_view output, const Offer& offer);
  Phrase slow_advice;
};

/// A mistake that people make, as a solver. People make it in slightly different ways, its
/// variants.
struct Mistake {
  std::string_view id;
  Phrase name;
  Phrase hint;
  int variants;
  /// Could this output come from the mistake? Null if only the mistake's very output could.
  bool (*explains)(std::string_view input, std::string_view output, std::string_view id,
                   int variant) = nullptr;
};

/// A mistake that shows as a crash: with an exception of this type, on large inputs only.
struct Crash {
  std::string_view id;
  Phrase name;
  Phrase hint;
  std::string_view exception;
  std::size_t least_input_bytes;
};

struct Diagnosing {
  std::span<const Mistake> mistakes;
  /// What a program with that mistake prints.
  std::string (*run)(std::string_view input, std::string_view id, int variant, Meter& meter);
  std::span<const Crash> crashes;
};

struct Approach {
  std::string_view name;
  Phrase buys;  // over the approach before it
  std::string (*run)(std::string_view input, Meter& meter);
};

/// `compare`.
struct Comparing {
  std::span<const Approach> approaches;  // from the plainest to the engine
  Phrase work_means;
  std::string_view kind;  // the generator of the default input, and of the plot's inputs
  int telling_size;
  std::span<const int> plot_sizes;
};

struct Trace;
struct TraceRequest;

/// A word in the page's pictures, under the key by which draw.js asks for it.
struct Label {
  std::string_view key;
  Phrase words;
};

/// `explain`. The page's pictures come from the problem's embedded draw.js.
struct Explaining {
  std::span<const Phrase> pseudocode;
  std::span<const Label> labels;
  Trace (*trace)(std::string_view input, const TraceRequest& request);
  Lines (*draw)(const Trace& trace, std::size_t step, Language language);
};

/// `export`. Each list names embedded sources that compile together as C++17, on the standard
/// library alone. Embedded files in a folder named accepted or wrong_answer become its submissions.
struct Packaging {
  std::span<const std::string_view> validator;  // defines ID::read and ID::write
  std::span<const std::string_view> checker;    // defines ID::check; empty if one answer is right
};

/// Each part is a constant in its own file of the problem's kit, so none costs anything at
/// start-up.
struct Problem {
  const Facts& facts;
  const Solving& solving;
  const Testing& testing;
  const Diagnosing& diagnosing;
  const Comparing& comparing;
  const Explaining& explaining;
  const Packaging& packaging;
  const std::span<const EmbeddedFile>& files;
};

using Problems = std::span<const Problem* const>;

}  // namespace tamsaek
