#include "cli/judge/submissions.hpp"

#include <algorithm>
#include <cerrno>

#include "base/formatted.hpp"
#include "base/messages.hpp"
#include "cli/judge/messages.hpp"
#include "cli/judge/saving.hpp"
#include "judge/source/source.hpp"

namespace tamsaek::cli {
namespace {

namespace fs = std::filesystem;
using Languages = std::vector<const judge::SourceLanguage*>;

std::string language_names() {
  Lines names;
  for (const judge::SourceLanguage& language : judge::languages()) names.emplace_back(language.id);
  return joined(names, ", ");
}

Languages chosen_languages(const Flags& flags) {
  Languages chosen;
  const std::string text = flags.text("language").value_or("");
  for (const std::string_view id : split(text, ", ")) chosen.push_back(judge::language_named(id));
  if (flags.has("language") && (chosen.empty() || std::ranges::count(chosen, nullptr) > 0)) {
    flags.refuse("language", tamsaek::say::kOneOf(language_names()));
  }
  return chosen;
}

// Hidden files, and the folder that macOS adds to a zip, are nobody's submission.
void add_files_under(const Call& call, const fs::path& folder, std::vector<fs::path>& files) {
  std::error_code failure;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, failure)) {
    const std::string name = entry.path().filename();
    std::error_code gone;
    if (name.starts_with('.') || name == "__MACOSX") continue;
    if (fs::is_directory(entry.symlink_status(gone))) {
      add_files_under(call, entry.path(), files);
    } else {
      files.push_back(entry.path());
    }
  }
  if (!failure) return;
  call.console.note(
      say::kSkippedFolder(excerpt(folder.string(), 300), describe_errno(failure.value())));
}

}  // namespace

std::vector<judge::Submission> find_submissions(const Call& call) {
  const Languages chosen = chosen_languages(call.flags);
  std::vector<judge::Submission> submissions;
  const auto add = [&](const fs::path& source, Languages languages, bool usable) {
    const judge::SourceLanguage* by_name = judge::language_of(source);
    if (languages.empty() && (by_name != nullptr || judge::is_in_other_language(source))) {
      languages = {by_name};
    }
    if (languages.empty() || !usable) {
      call.console.note(say::kSkippedFile(excerpt(source.string(), 300)));
      return;
    }
    for (const judge::SourceLanguage* language : languages) {
      submissions.push_back({source, language});
      call.outputs.protect_program(source, language);
    }
  };
  for (const std::string& operand : call.operands) {
    if (!fs::exists(operand)) {
      throw Error(Exit::bad_input,
                  tamsaek::say::kCannotRead(printable(operand), describe_errno(ENOENT)));
    }
    if (!fs::is_directory(operand)) {
      if (call.operands.size() == 1 && chosen.empty() && judge::language_of(operand) == nullptr) {
        throw Error(Exit::bad_input, say::kUnknownExtension(printable(operand), language_names()));
      }
      add(operand, chosen, true);
      continue;
    }
    // In a folder, --language settles only the files that it can read: pypy takes the .py ones.
    std::vector<fs::path> files;
    add_files_under(call, operand, files);
    std::ranges::sort(files);
    for (const fs::path& file : files) {
      if (!is_result_file(file)) call.outputs.protect(file);
      // A link could stand for any of the teacher's files, or for another submission.
      if (fs::is_symlink(file)) {
        call.console.note(say::kSkippedLink(excerpt(file.string(), 300)));
        continue;
      }
      Languages fitting = chosen;
      std::erase_if(fitting, [&](const auto* language) { return !language->reads(file); });
      add(file, fitting, fs::is_regular_file(file));
    }
  }
  if (submissions.empty()) throw Error(Exit::bad_input, say::kNoSources());
  return submissions;
}

}  // namespace tamsaek::cli
