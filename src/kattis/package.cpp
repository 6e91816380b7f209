#include "kattis/package.hpp"

#include <filesystem>
#include <set>

#include "base/formatted.hpp"
#include "kattis/statement.hpp"
#include "kattis/validator.hpp"
#include "problem/recipes.hpp"

namespace tamsaek::kattis {

namespace {

constexpr const char* kChecker = "package/checker.cpp";

/// Fixed by the problem's name, so that a contest system knows a new export as the same problem.
std::string uuid_of(std::string_view id) {
  Random random(0);
  for (const char letter : id) random = Random(random.next() + letter);
  const std::uint64_t high = random.next();
  const std::uint64_t low = random.next();
  return formatted("{:08x}-{:04x}-4{:03x}-a{:03x}-{:012x}", high >> 32, high >> 16 & 0xFFFF,
                   high & 0xFFF, low >> 52, low & 0xFFFF'FFFF'FFFF);
}

std::string metadata(const Problem& problem, Format format) {
  const Facts& facts = problem.facts;
  // JSON's strings are YAML's too.
  const Text title{Json(facts.title.en).text(), Json(facts.title.ko).text()};
  const std::string head =
      format == Format::legacy
          ? formatted("name: {}\nauthor: The tamsaek authors\n{}", title.en,
                      problem.files.contains(kChecker) ? "validation: custom\n" : "")
          : formatted(
                "problem_format_version: 2025-09\nname:\n  en: {}\n  ko: {}\n"
                "credits: The tamsaek authors\n",
                title.en, title.ko);
  return head + formatted(
                    "uuid: {}\nsource: tamsaek\n"
                    "# The format has no name for the MIT licence, which gives the permission.\n"
                    "license: permission\nlimits:\n  memory: {}\n{}",
                    uuid_of(facts.id), facts.megabytes,
                    format == Format::legacy ? "" : formatted("  time_limit: {}\n", facts.seconds));
}

void add_validators(const Problem& problem, Format format, Files& files) {
  files["input_validators/strict/validate.py"] = input_validator(problem);
  if (!problem.files.contains(kChecker)) return;
  files[format == Format::legacy ? "output_validators/replay/check.cpp"
                                 : "output_validator/check.cpp"] = problem.files.at(kChecker);
  if (format == Format::legacy) return;
  // BAPCtools makes valid outputs by changing case and spaces, unless it is told that they matter.
  files["data/valid_output/test_group.yaml"] =
      "output_validator_args: [case_sensitive, space_change_sensitive]\n";
}

void add_tests(const Problem& problem, Files& files) {
  std::set<std::string> seen;
  for (const Recipe& recipe : recipes_of(problem, problem.tests, kUsualSearchSeed)) {
    const Case input = generate(problem, recipe);
    if (!seen.insert(input.text).second) continue;
    // The number keeps the judge's order, cheapest first.
    const std::string stem =
        recipe.kind == kExampleKind
            ? "data/sample/1"
            : formatted("data/secret/{:03}-{}", seen.size() - 1, recipe.name());
    files[stem + ".in"] = input.text;
    files[stem + ".ans"] = answer_to(problem, input);
  }
}

void add_submissions(const Problem& problem, Files& files) {
  for (const auto& [path, content] : problem.files) {
    const std::filesystem::path source(path);
    const std::filesystem::path verdict = source.parent_path().filename();
    if (verdict == "accepted" || verdict == "wrong_answer") {
      files["submissions" / verdict / source.filename()] = content;
    }
  }
}

}  // namespace

Files package(const Problem& problem, Format format) {
  Files files{{"problem.yaml", metadata(problem, format)}};
  const std::string statements = format == Format::legacy ? "problem_statement/" : "statement/";
  files[statements + "problem.en.tex"] = statement_tex(problem, Language::english);
  files[statements + "problem.ko.tex"] = statement_tex(problem, Language::korean);
  if (format == Format::legacy) {  // both for DOMjudge
    files[statements + "problem.html"] = statement_html(problem);
    files[".timelimit"] = formatted("{}\n", problem.facts.seconds);
  }
  add_validators(problem, format, files);
  add_tests(problem, files);
  add_submissions(problem, files);
  return files;
}

}  // namespace tamsaek::kattis
