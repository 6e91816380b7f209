// The man page and shell completion, from the same table as --help, so that none can drift.

#include <algorithm>
#include <array>

#include "base/formatted.hpp"
#include "cli/command.hpp"
#include "cli/help.hpp"
#include "cli/messages.hpp"

namespace tamsaek::cli {
namespace {

std::vector<Flag> flags_of(const Command& command, Catalog problems) {
  std::vector<Flag> flags(command.flags.begin(), command.flags.end());
  for (const BuiltIn& problem : problems) {
    std::ranges::copy(problem_flags(problem.engine, command), std::back_inserter(flags));
  }
  std::ranges::copy(common_flags(), std::back_inserter(flags));
  return flags;
}

template <class Items, class Name>
std::string names_of(const Items& items, const Name& name_of) {
  Lines names;
  for (const auto& item : items) names.emplace_back(name_of(item));
  return joined(names, " ");
}

std::string command_names() {
  return names_of(commands(), [](const Command* command) { return command->name; });
}

std::string problem_names(Catalog problems) {
  return names_of(problems, [](const BuiltIn& problem) { return problem.id; });
}

/// The arms of a `case` on the command, which set `flags` and `problems`. For bash and zsh alike.
std::string case_arms(Catalog problems) {
  std::string arms;
  for (const Command* command : commands()) {
    arms += formatted("    {}) flags='{}' problems='{}' ;;\n", command->name,
                      names_of(flags_of(*command, problems),
                               [](const Flag& f) { return formatted("--{}", f.name); }),
                      command->takes_problem() ? problem_names(problems) : "");
  }
  return arms;
}

std::string bash(const Call& call) {
  return formatted(R"sh(_tamsaek() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} flags='--help --version' problems='' choices=''
  case ${{COMP_WORDS[1]}} in
{}  esac
  ((COMP_CWORD == 1)) && choices='{}'
  ((COMP_CWORD == 2)) && choices=$problems
  [[ $word == -* ]] && choices=$flags
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}}
complete -o default -F _tamsaek tamsaek
)sh",
                   case_arms(call.problems), command_names());
}

std::string zsh(const Call& call) {
  return formatted(R"sh(#compdef tamsaek
local flags='--help --version' problems='' choices=''
case $words[2] in
{}esac
((CURRENT == 2)) && choices='{}'
((CURRENT == 3)) && choices=$problems
[[ $PREFIX == -* ]] && choices=$flags
[[ -n $choices ]] && compadd -- ${{=choices}} || _files
)sh",
                   case_arms(call.problems), command_names());
}

std::string fish(const Call& call) {
  std::string script;
  for (const Command* command : commands()) {
    const std::string when =
        formatted("complete -c tamsaek -n '__fish_seen_subcommand_from {}", command->name);
    script += formatted("complete -c tamsaek -f -n __fish_use_subcommand -a {} -d {}\n",
                        command->name, shell_word(call.console.words(command->summary())));
    if (command->takes_problem()) {
      script += formatted("{0}; and not __fish_seen_subcommand_from {1}' -a '{1}'\n", when,
                          problem_names(call.problems));
    }
    for (const Flag& flag : flags_of(*command, call.problems)) {
      script += formatted("{}' -l {}{} -d {}\n", when, flag.name, flag.value.empty() ? "" : " -r",
                          shell_word(call.console.words(flag.help())));
    }
  }
  return script;
}

std::string man(const Call& call) {
  const auto line = [&](const Text& text) {
    std::string roff = "\\&";
    for (const char letter : call.console.words(text))
      roff += letter == '-' ? "\\-" : std::string(1, letter);
    return roff + '\n';
  };
  const auto entry = [&](const Text& term, const Text& meaning) {
    return ".TP\n.B " + line(term) + line(meaning);
  };
  std::string page =
      ".TH TAMSAEK 1\n.SH NAME\ntamsaek \\- " + line(say::kAbout()) + ".SH SYNOPSIS\n.nf\n";
  for (const Command* command : commands()) page += line(verbatim(usage(*command)));
  page += ".fi\n.SH DESCRIPTION\n" + line(say::kOperandsHelp());
  for (const BuiltIn& problem : call.problems)
    page += entry(verbatim(problem.id), problem.facts().summary);
  page += ".SH OPTIONS\n";
  for (const Flag& flag : common_flags()) page += entry(verbatim(spelling(flag)), flag.help());
  page += ".SH COMMANDS\n";
  for (const Command* command : commands()) {
    page += ".SS " + line(verbatim(usage(*command))) + line(command->summary());
    for (const Flag& flag : command->flags) page += entry(verbatim(spelling(flag)), flag.help());
    for (const BuiltIn& problem : call.problems) {
      for (const Flag& flag : problem_flags(problem.engine, *command)) {
        page += entry(verbatim(spelling(flag)), verbatim(problem.id) + ": " + flag.help());
      }
    }
  }
  return page + ".SH EXIT STATUS\n" + line(say::kExitCodes());
}

Exit run_manual(const Call& call) {
  constexpr std::array kWriters{man, bash, zsh, fish};
  const std::size_t chosen =
      call.flags.choice("format", {"man", "bash", "zsh", "fish"}).value_or(0);
  call.console.print(kWriters[chosen](call));
  return Exit::done;
}

constexpr std::array kManualFlags{
    Flag{"format", "man|bash|zsh|fish", {"what to print (man)", "출력할 것 (man)"}},
};

}  // namespace

extern constexpr Command kManual{
    "manual",
    "",
    {"print the man page, or completion for a shell", "man 페이지나 셸 자동 완성 출력"},
    kManualFlags,
    run_manual};

}  // namespace tamsaek::cli
