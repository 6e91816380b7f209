#include "judge/uncaught.hpp"

#include <algorithm>
#include <csignal>

namespace tamsaek::judge {
namespace {

using ErrorLines = std::vector<std::string_view>;

constexpr std::string_view kTraceback = "Traceback (most recent call last):";
constexpr std::string_view kHeapFull = "JavaScript heap out of memory";
constexpr std::string_view kNoBuffer = "RangeError: Array buffer allocation failed";
constexpr std::string_view kNoAllocation = "memory allocation of ";

std::string_view first_word(std::string_view text) {
  return text.substr(0, text.find_first_of(": '"));
}

/// What follows these words in the first line that begins with them.
std::optional<std::string_view> after(const ErrorLines& lines, std::string_view words) {
  const auto line = std::ranges::find_if(lines, [&](auto each) { return each.starts_with(words); });
  if (line == lines.end()) return std::nullopt;
  return line->substr(words.size());
}

// The frames are indented, and the first line below them begins with the type.
std::optional<Uncaught> in_python(const ErrorLines& lines, const process::Usage& usage) {
  const bool in_thread = usage.succeeded();
  if (in_thread ? !after(lines, "Exception in thread ") : usage.exit_code != 1) return std::nullopt;
  const auto heading = std::find(lines.rbegin(), lines.rend(), kTraceback);
  if (heading == lines.rend()) return std::nullopt;
  const auto line = std::find_if(heading.base(), lines.end(),
                                 [](auto each) { return !each.starts_with(' ') && each != "…"; });
  if (line == lines.end()) return std::nullopt;
  return Uncaught{first_word(*line)};
}

std::optional<Uncaught> in_java(const ErrorLines& lines) {
  if (const auto rest = after(lines, "Exception in thread \""); rest && contains(*rest, "\" ")) {
    return Uncaught{first_word(rest->substr(rest->find("\" ") + 2))};
  }
  const auto rest = after(lines, "Exception: ");
  if (!rest || !contains(*rest, " thrown from the UncaughtExceptionHandler")) return std::nullopt;
  return Uncaught{first_word(*rest)};
}

std::optional<Uncaught> in_javascript(const ErrorLines& lines, const process::Usage& usage) {
  const auto fatal = after(lines, "FATAL ERROR: ");
  if (usage.signal != 0 && fatal && fatal->ends_with("out of memory")) return Uncaught{kHeapFull};
  const auto below = std::ranges::find(lines, kNoBuffer);
  const bool from_runtime = lines.end() - below > 1 && below[1].starts_with("    at new ");
  if (usage.exit_code != 0 && from_runtime) return Uncaught{kNoBuffer};
  return std::nullopt;
}

}  // namespace

bool Uncaught::is_lack_of_memory() const {
  return type == "std::bad_alloc" || type == "MemoryError" ||
         type.ends_with("._ArrayMemoryError") || type == "java.lang.OutOfMemoryError" ||
         type == kHeapFull || type == kNoBuffer || type == kNoAllocation;
}

std::optional<Uncaught> uncaught_in(const process::Run& run, Family family) {
  const ErrorLines lines = split(run.errors, "\n");
  if (family == Family::python) return in_python(lines, run.usage);
  if (family == Family::java) return in_java(lines);
  if (family == Family::javascript) return in_javascript(lines, run.usage);
  if (run.usage.signal != SIGABRT) return std::nullopt;
  if (family == Family::rust) {
    const auto rest = after(lines, kNoAllocation);
    return rest && rest->ends_with(" bytes failed") ? std::optional(Uncaught{kNoAllocation})
                                                    : std::nullopt;
  }
  // The program's own unfinished line may stand before it.
  constexpr std::string_view kTerminate = "terminate called after throwing an instance of '";
  if (family != Family::cpp || !contains(run.errors, kTerminate)) return std::nullopt;
  const auto rest =
      std::string_view(run.errors).substr(run.errors.find(kTerminate) + kTerminate.size());
  return Uncaught{rest.substr(0, rest.find('\''))};
}

bool is_late_syntax_error(const process::Run& run, std::string_view file_name) {
  const ErrorLines lines = split(run.errors, "\n");
  if (run.usage.exit_code != 1 || lines.empty() || contains(run.errors, kTraceback)) return false;
  const std::string_view type = first_word(lines.back());
  return (type == "SyntaxError" || type == "IndentationError" || type == "TabError") &&
         !run.read_input &&
         (contains(run.errors, file_name) ||
          lines.back().starts_with("SyntaxError: encoding problem"));
}

}  // namespace tamsaek::judge
