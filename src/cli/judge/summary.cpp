#include "cli/judge/summary.hpp"

#include <fmt/ranges.h>

#include <cmath>

#include "cli/json.hpp"
#include "cli/judge/messages.hpp"
#include "cli/judge/story.hpp"

namespace tamsaek::cli {
namespace {

using Json = nlohmann::json;

std::string csv_cell(std::string_view text) {
  // Excel takes the full-width signs as formulas too.
  const std::string_view start = text.substr(std::min(text.find_first_not_of(' '), text.size()));
  const bool formula = std::u32string_view(U"=+-@＝＋－＠").find(first_character(start).code) !=
                       std::u32string_view::npos;
  std::string cell = formula ? "'" : "";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return '"' + cell + '"';
}

double rounded(double milliseconds) { return std::round(milliseconds * 100) / 100; }

Json json_of(const judge::Attempt& attempt) {
  return {{"input", attempt.input}, {"expected", attempt.expected}, {"actual", attempt.actual}};
}

}  // namespace

Lines heading_row(Language language) {
  Lines row;
  for (const Phrase& column : say::kColumns) row.push_back(column().in(language));
  return row;
}

Lines row_of(const judge::Report& report, Language language) {
  Text verdict = report.trouble ? say::kNotJudged() : verdict_name(report.verdict);
  if (report.borderline()) verdict = verdict + " (" + say::kBorderlineMark() + ")";
  const bool ran = !report.trouble && !report.tests.empty();
  return {excerpt(report.submission.source.string(), std::string::npos),
          std::string(report.submission.language->id),
          verdict.in(language),
          ran ? fmt::format("{:.0f}", report.worst_cpu_ms()) : "",
          ran ? std::to_string(report.worst_memory_kib()) : "",
          report.diagnosis ? std::string(report.diagnosis->id) : ""};
}

std::string as_csv(const std::vector<Lines>& rows) {
  std::string csv(kByteOrderMark);
  for (Lines row : rows) {
    for (std::string& cell : row) cell = csv_cell(cell);
    csv += fmt::format("{}\r\n", fmt::join(row, ","));
  }
  return csv;
}

std::string as_json(const judge::Report& report, Language language) {
  Json json{{"source", report.submission.source.string()},
            {"language", report.submission.language->id},
            {"verdict", nullptr},
            {"tests", Json::array()},
            {"counterexample", nullptr},
            {"mistake", nullptr}};
  if (report.trouble) {
    json["error"] = report.trouble->text().in(language);
    return to_text(json);
  }
  json["verdict"] = code_of(report.verdict);
  json["time_limit_s"] = report.limits.seconds;
  json["memory_limit_mb"] = report.limits.megabytes;
  json["borderline"] = report.borderline();
  for (const judge::TestResult& test : report.tests) {
    json["tests"].push_back({{"name", test.recipe.name()},
                             {"verdict", code_of(test.verdict)},
                             {"cpu_ms", rounded(test.usage.cpu_ms)},
                             {"memory_kib", test.usage.memory_kib}});
  }
  if (report.verdict == judge::Verdict::ce) {
    json["compiler_output"] = report.compiler_output.in(language);
  }
  if (report.has_counterexample()) {
    const judge::Attempt& failure = *report.failure;
    json["counterexample"] = json_of(failure);
    json["counterexample"].update({{"minimal", report.minimal},
                                   {"reason", failure.fault.in(language)},
                                   {"stderr", failure.errors},
                                   {"signal", failure.usage.signal},
                                   {"exit_code", failure.usage.exit_code}});
  }
  if (const auto& diagnosis = report.diagnosis) {
    json["mistake"] = {
        {"id", diagnosis->id}, {"hint", diagnosis->hint.in(language)}, {"evidence", Json::array()}};
    for (const judge::Attempt& example : diagnosis->examples) {
      json["mistake"]["evidence"].push_back(json_of(example));
    }
  }
  return to_text(json);
}

}  // namespace tamsaek::cli
