#include "kattis/programs.hpp"

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "kattis/messages.hpp"

namespace tamsaek::kattis {
namespace {

namespace fs = std::filesystem;
using judge::Family;

constexpr std::string_view kScriptStart = "#!/bin/sh\nhere=$(dirname \"$0\")\n";

struct Commands {
  std::string_view build;
  std::string_view run;
};

Commands commands_for(Family family) {
  switch (family) {
    case Family::c:
      return {"cc -O2 -o program *.c -lm", "\"$here/program\""};
    case Family::cpp:
      return {"c++ -O2 -std=gnu++20 -o program *.cpp", "\"$here/program\""};
    case Family::rust:
      return {"rustc -O -o program main.rs", "\"$here/program\""};
    case Family::python:
      return {"", "python3 \"$here/main.py\""};
    case Family::java:
      return {"", "java \"$here/Main.java\""};
    case Family::javascript:
      return {"", "node \"$here/main.js\""};
    default:
      return {"", "sh \"$here/main.sh\""};
  }
}

/// With the source under the name that commands_for() uses.
Files renamed(const judge::Submission& program) {
  Files files = files_of(program);
  if (auto source = files.extract(program.source.filename())) {
    source.key() = replaced(std::string(program.language->file_name), "{dialect}", "js");
    files.insert(std::move(source));
  }
  return files;
}

/// `script` has a blank for the command that runs the program.
Files wrapped(const judge::Submission& program, std::string_view script) {
  const auto [build, run] = commands_for(program.language->family);
  Files files = renamed(program);
  // problemtools looks for the scripts only where there is one named build.
  files["build"] = formatted("{}cd \"$here\"\n{}\n", kScriptStart, build);
  files["run"] = formatted("{}{}", kScriptStart, formatted(script, run));
  return files;
}

}  // namespace

Files files_of(const judge::Submission& program) {
  const judge::Source source = judge::read_program(program);
  Files files(source.beside.begin(), source.beside.end());
  if (fs::exists(source.path)) files[source.path.filename()] = source.text;
  const fs::path home = fs::absolute(source.path).lexically_normal().parent_path();
  for (const fs::path& header : judge::headers_of(source)) {
    const fs::path name = header.lexically_relative(home);
    if (*name.begin() == "..")
      throw Error(Exit::bad_input,
                  say::kHeaderOutside(printable(source.path.string()), printable(name.string())));
    files[name] = read_file(header, 4);
  }
  return files;
}

Files portable_checker(const fs::path& source) {
  const judge::Submission program{source, judge::language_of_helper(source)};
  if (judge::uses_testlib(judge::read_program(program))) {
    return wrapped(program, R"(cat >"$3/output"
{} "$1" "$3/output" "$2" 2>"$3/judgemessage.txt"
case $? in 0) exit 42 ;; 1 | 2 | 4 | 8) exit 43 ;; *) exit 1 ;; esac
)");
  }
  const bool is_known_everywhere =
      program.language->includes_headers() || program.language->family == Family::python;
  if (fs::is_directory(source)) return files_of(program);
  return is_known_everywhere ? renamed(program) : wrapped(program, "exec {} \"$@\"\n");
}

Files portable_validator(const fs::path& source) {
  const judge::Submission program{source, judge::language_of_helper(source)};
  if (fs::is_directory(source))
    throw Error(Exit::bad_input, say::kValidatorInFolder(printable(source.string())));
  return wrapped(program, "{}\ncase $? in 0 | 42) exit 42 ;; *) exit 43 ;; esac\n");
}

}  // namespace tamsaek::kattis
