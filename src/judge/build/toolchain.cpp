#include "judge/build/toolchain.hpp"

#include "judge/build/diagnostics.hpp"
#include "judge/messages.hpp"
#include "process/runner.hpp"

namespace tamsaek::judge {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> locate(const SourceLanguage& language) {
  std::optional<fs::path> tool = process::find_on_path(language.tool);
  if (!tool) return std::nullopt;
  if (!language.locate.empty()) {
    // A shim picks its version by the user's folder and environment, so it is asked in those.
    constexpr process::Allowance kAmple{.cpu_ms = 30'000,
                                        .wall_ms = 60'000,
                                        .memory_kib = 1 << 20,
                                        .output_bytes = 1 << 16,
                                        .error_bytes = 1 << 20,
                                        .file_bytes = 1 << 20};
    std::vector<std::string> command{*tool};
    for (const std::string_view word : split(language.locate)) command.emplace_back(word);
    const process::Run run = process::Runner({".", {}, {}}).run(command, "", kAmple);
    const auto lines = split(run.output, "\r\n");
    if (!run.usage.succeeded() || lines.empty()) {
      const Text cause = run.errors.empty() ? say::ending_of(run.usage) : first_causes(run.errors);
      throw Error(Exit::failed, say::kToolBroken(language.tool, cause));
    }
    tool = std::string(lines.back()).append(language.located_suffix);
  }
  // A wrapper such as ccache knows what to do only by the name that it was called by.
  const fs::path real = fs::weakly_canonical(*tool);
  const bool wrapper =
      language.locate.empty() && real.filename().string().find(language.tool) == std::string::npos;
  return wrapper ? *tool : real;
}

}  // namespace

fs::path Toolchains::tool_for(const SourceLanguage& language) {
  const std::lock_guard lock(mutex_);
  if (!found_.contains(language.id)) found_.emplace(language.id, locate(language));
  if (const std::optional<fs::path>& tool = found_[language.id]) return *tool;
  throw Error(Exit::failed, say::kMissingTool(language.id, language.tool, language.package));
}

std::vector<fs::path> files_of_tool(const fs::path& tool) {
  // Not the whole prefix: for a tool in ~/bin, that would be the user's home.
  std::vector<fs::path> files;
  for (const char* part : {"bin", "lib", "lib64", "libexec", "include", "conf"}) {
    files.push_back(tool.parent_path().parent_path() / part);
  }
  files.push_back(tool.parent_path());
  return files;
}

}  // namespace tamsaek::judge
