#include "cli/help.hpp"

#include "base/formatted.hpp"
#include "cli/messages.hpp"

namespace tamsaek::cli {
namespace {

std::string section(const Text& title, const std::vector<Lines>& rows, Language language) {
  if (rows.empty()) return "";
  return formatted("\n{}:\n{}", title.in(language), indented(table(rows), "  "));
}

std::vector<Lines> rows_of(std::span<const Flag> flags, Language language) {
  std::vector<Lines> rows;
  for (const Flag& flag : flags) rows.push_back({spelling(flag), flag.help().in(language)});
  return rows;
}

std::string paragraph(const Phrase& phrase, Language language) {
  return indented(wrap(phrase().in(language), Console::width()));
}

}  // namespace

std::string usage(const Command& command) {
  return formatted("tamsaek {}{}{}", command.name, command.operands.empty() ? "" : " ",
                   command.operands);
}

std::string spelling(const Flag& flag) {
  return formatted("--{}{}{}", flag.name, flag.value.empty() ? "" : " ", flag.value);
}

std::string general_help(Catalog problems, Language language) {
  std::vector<Lines> command_rows;
  for (const Command* command : commands()) {
    command_rows.push_back({std::string(command->name), std::string(command->operands),
                            command->summary().in(language)});
  }
  std::vector<Lines> problem_rows;
  for (const BuiltIn& problem : problems) {
    problem_rows.push_back({std::string(problem.id), problem.facts().summary.in(language)});
  }
  return paragraph(say::kAbout, language) +
         section(say::kUsage(), {{"tamsaek COMMAND [ARGUMENTS] [OPTIONS]"}}, language) +
         section(say::kCommands(), command_rows, language) +
         section(say::kProblems(), problem_rows, language) +
         section(say::kOptions(), rows_of(common_flags(), language), language) + '\n' +
         paragraph(say::kOperandsHelp, language) + '\n' + paragraph(say::kExitCodes, language);
}

std::string command_help(const Command& command, Catalog problems, Language language) {
  std::vector<Lines> rows = rows_of(command.flags, language);
  std::ranges::copy(rows_of(common_flags(), language), std::back_inserter(rows));
  std::vector<Lines> usages{{usage(command)}};
  if (const auto operands = command.operands_with_format) {
    usages.push_back(
        {formatted("tamsaek {} {} {}", command.name, spelling(kFormatFlag), *operands)});
  }
  std::string help = formatted("tamsaek {}: {}\n", command.name, command.summary().in(language)) +
                     section(say::kUsage(), usages, language) +
                     section(say::kOptions(), rows, language);
  for (const BuiltIn& problem : problems) {
    help += section(say::kOptionsFor(problem.id),
                    rows_of(problem_flags(problem.engine, command), language), language);
  }
  return help;
}

}  // namespace tamsaek::cli
