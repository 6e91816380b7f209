#include "base/formatted.hpp"
#include "cli/command.hpp"
#include "cli/messages.hpp"

namespace tamsaek::cli {

extern const std::span<const EmbeddedFile> kFiles;

namespace {

namespace fs = std::filesystem;

Exit init(const Call& call) {
  const fs::path folder = call.operands[0];
  std::map<fs::path, std::string_view> files;
  for (const auto& [path, content] : kFiles)
    files[folder / fs::path(path).lexically_relative("examples/stretch")] = content;
  for (const auto& [file, content] : files) {
    std::error_code absent;
    if (fs::exists(fs::symlink_status(file, absent)))
      throw Error(Exit::bad_input, say::kAlreadyThere(printable(file.string())));
  }
  Lines names;
  for (const auto& [file, content] : files) {
    make_folder(file.parent_path());
    call.outputs.write(file, content);
    names.push_back(printable(file.string()));
  }
  call.console.print(indented(names, "  ") + '\n');
  call.console.paragraph(say::kInitialised());
  // With a slash, it cannot pass for a built-in problem.
  call.console.print(
      formatted("  {} verify {}\n", shell_word(call.program), shell_path(folder / "")));
  return Exit::done;
}

}  // namespace

extern constexpr Command kInit{
    "init", "FOLDER", {"start a problem of your own", "내 문제 만들기"}, {}, init};

}  // namespace tamsaek::cli
