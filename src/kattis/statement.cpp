#include "kattis/statement.hpp"

#include <array>

#include "base/formatted.hpp"
#include "page/page.hpp"
#include "problem/headings.hpp"
#include "problem/inputs.hpp"

namespace tamsaek::kattis {
namespace {

std::array<std::pair<Phrase, Phrase>, 3> sections_of(const Facts& facts) {
  return {{{say::kInput, facts.input}, {say::kOutput, facts.output}, {say::kLimits, facts.limits}}};
}

std::string tex(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const std::string_view letter = text.substr(0, first_character(text).bytes);
    text.remove_prefix(letter.size());
    if (letter.find_first_of("#$%&_{}") == 0) escaped += '\\';
    escaped += letter == "≤" ? "$\\le$" : letter;
  }
  return escaped;
}

}  // namespace

std::string statement_tex(const Facts& facts, Language language) {
  const auto words = [&](const Phrase& phrase) { return tex(phrase().in(language)); };
  // problemtools' own font has no Hangul. Other engines, and machines without this font, skip it.
  constexpr std::string_view kKoreanFont =
      R"(\ifdefined\directlua\IfFontExistsTF{Noto Serif CJK KR}{\setmainfont{Noto Serif CJK KR}\setsansfont{Noto Sans CJK KR}}{}\fi)"
      "\n";
  std::string text =
      formatted("{}\\problemname{{{}}}\n\n{}\n", language == Language::korean ? kKoreanFont : "",
                words(facts.title), words(facts.story));
  for (const auto& [heading, body] : sections_of(facts)) {
    text += formatted("\n\\section*{{{}}}\n\n{}\n", words(heading), words(body));
  }
  return text;
}

std::string statement_html(const Problem& problem) {
  const Facts& facts = problem.facts;
  std::string html = formatted("<!doctype html>\n<meta charset=\"utf-8\">\n<title>{}</title>\n",
                               page::escaped(facts.title().en));
  for (const Language language : {Language::english, Language::korean}) {
    const auto add = [&](std::string_view tag, const Phrase& phrase) {
      const std::string words = phrase().in(language);
      for (const std::string_view paragraph : split(words, "\n")) {
        html += formatted("<{0}>{1}</{0}>\n", tag, page::escaped(paragraph));
      }
    };
    html += formatted("<article lang=\"{}\">\n", language == Language::korean ? "ko" : "en");
    add("h1", facts.title);
    add("p", facts.story);
    for (const auto& [heading, body] : sections_of(facts)) {
      add("h2", heading);
      add("p", body);
    }
    add("h2", say::kExampleInput);
    html += formatted("<pre>{}</pre>\n", facts.example);
    add("h2", say::kExampleOutput);
    html += formatted("<pre>{}</pre>\n</article>\n", answer_to(problem, facts.example));
  }
  return html;
}

}  // namespace tamsaek::kattis
