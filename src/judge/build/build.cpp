#include "judge/build/build.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <set>

#include "base/formatted.hpp"
#include "judge/build/java.hpp"
#include "judge/build/toolchain.hpp"

namespace tamsaek::judge {

extern const std::span<const EmbeddedFile> kFiles;

namespace {

namespace fs = std::filesystem;

constexpr process::Allowance kCompiling{.cpu_ms = 60'000,
                                        .wall_ms = 120'000,
                                        .memory_kib = 2 * kMegabyte,
                                        .stack_kib = 64 * 1024,
                                        .output_bytes = 16 * kMegabyte,
                                        .error_bytes = 16 * kMegabyte,
                                        .file_bytes = 1024 * kMegabyte};

void write_shims(const fs::path& folder, Family family) {
  for (const auto& [path, content] : kFiles) {
    fs::path name = path.substr(path.find("shims/") + std::string_view("shims/").size());
    const bool java = name.extension() == ".java";
    if (family != (java ? Family::java : Family::cpp)) continue;
    if (!java) name.replace_extension();
    make_folder((folder / name).parent_path());
    write_file(folder / name, content);
  }
}

// JavaScript solutions often read dev/stdin, which worked where the judge ran them from the root.
void add_standard_input(const fs::path& folder) {
  make_folder(folder / "dev");
  fs::create_symlink("/dev/stdin", folder / "dev/stdin");
}

/// Under isolation, a source gets only real headers in its own folder: not a classmate's source,
/// and not a link to any of the teacher's files.
bool may_include(const fs::path& header, const fs::path& home) {
  const std::string extension = lower_case(header.extension().string());
  const fs::path inner = header.lexically_relative(home);
  std::error_code absent;
  return std::ranges::count(split(".h .hh .hpp .hxx .inc .inl"), extension) > 0 &&
         *inner.begin() != ".." && fs::canonical(header, absent) == fs::canonical(home) / inner;
}

fs::path home_of(const Source& source) {
  return fs::absolute(source.path).lexically_normal().parent_path();
}

std::string fingerprint(const fs::path& path) {
  struct stat status {};
  if (lstat(path.c_str(), &status) != 0) return "";
  if (S_ISDIR(status.st_mode)) return "folder";
  return formatted("{} {} {} {} {}", status.st_ino, status.st_mode, status.st_size,
                   status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

}  // namespace

// Every thread reserves as much as the main one, and Linux refuses more than the machine has.
std::uint64_t stack_megabytes(std::uint64_t megabytes) {
  const auto installed = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * getpagesize());
  return std::min({megabytes, installed / kMegabyte / 2, std::uint64_t{4096}});
}

Build::Build(Source source, Workshop workshop)
    : source_(std::move(source)), workshop_(std::move(workshop)) {
  make_folder(folder());
  add_standard_input(folder());
  write_shims(shims(), source_.language->family);
}

process::Workplace Build::workplace_in(const fs::path& place, bool compiles) const {
  // Nothing else of the user's environment reaches the program. Java needs UTF-8 for Korean names.
  const char* path = std::getenv("PATH");
  const std::string own = workshop_.hidden && !compiles ? "/tmp" : place.string();
  process::Workplace workplace{.folder = place,
                               .environment = {{formatted("PATH={}", path != nullptr ? path : ""),
                                                "LC_ALL=C.UTF-8", "HOME=" + own, "TMPDIR=" + own}},
                               .isolation = std::nullopt};
  if (!workshop_.hidden) return workplace;
  std::vector<fs::path> readable = files_of_tool(workshop_.tool);
  readable.push_back(compiles ? shims() : folder());
  for (const fs::path& header : compiles ? headers_of(source_) : std::vector<fs::path>{}) {
    if (may_include(header, home_of(source_))) readable.push_back(header);
  }
  workplace.isolation = {
      .keeps_files = compiles, .readable = readable, .hidden = *workshop_.hidden};
  return workplace;
}

process::Workplace Build::new_workplace(Folder kind) {
  const fs::path place = scratch_.path() / formatted("run{}", watched_.size());
  add_standard_input(place);
  watch(place);
  process::Workplace workplace = workplace_in(place, false);
  // A program expects to find the data that came with it in its working folder.
  std::set<fs::path> linked;
  for (const auto& [name, content] : source_.beside) linked.insert(folder() / *name.begin());
  linked.erase(folder() / "dev");
  for (const fs::path& file : linked) fs::create_symlink(file, place / file.filename());
  if (workplace.isolation) {
    workplace.isolation->keeps_files = kind == Folder::real;
    workplace.isolation->linked = {linked.begin(), linked.end()};
  }
  return workplace;
}

std::vector<std::string> Build::command(std::string_view pattern, std::uint64_t megabytes) const {
  constexpr std::uint64_t kLeastHeap = 8;  // with less, a runtime would not even start
  const auto number = [](std::uint64_t value) { return std::to_string(value); };
  const std::vector<std::pair<std::string_view, std::string>> blanks{
      {"{tool}", workshop_.tool},
      {"{bin}", workshop_.tool.parent_path()},
      {"{source}", entry_},
      {"{build}", folder()},
      {"{home}", home_of(source_)},
      {"{shims}", shims()},
      {"{main}", main_class_},
      {"{dialect}", dialect_},
      {"{mb}", number(std::max(megabytes, kLeastHeap))},
      {"{stack}", number(std::min<std::uint64_t>(stack_megabytes(megabytes), 1024))},
      {"{heap}", number(std::clamp<std::uint64_t>(megabytes / 8, 2, 256))}};
  std::vector<std::string> words;
  // Split first and filled in after, one blank to a word, so that a path is never read as more.
  for (const std::string_view word : split(pattern)) {
    const auto blank =
        std::ranges::find_if(blanks, [&](const auto& each) { return contains(word, each.first); });
    words.emplace_back(word);
    if (blank != blanks.end()) words.back() = replaced(words.back(), blank->first, blank->second);
  }
  return words;
}

std::vector<std::string> Build::run_command(std::uint64_t megabytes) const {
  return command(source_.language->run, megabytes);
}

void Build::write_files() {
  constexpr std::size_t kLongestName = 200;
  const SourceLanguage& language = *source_.language;
  // Among other files it keeps its name, by which they may refer to it.
  copy_ = folder() / (source_.beside.empty() ? fs::path(command(language.file_name, 0)[0])
                                             : source_.path.filename());
  if (language.family == Family::java) {
    copy_.replace_filename(public_class_of(source_).value_or(copy_.stem()).substr(0, kLongestName) +
                           ".java");
  }
  write_file(copy_, source_.text);
  entry_ = source_.driver.empty() ? copy_ : folder() / source_.driver;
  for (const auto& [name, content] : source_.beside) {
    make_folder((folder() / name).parent_path());
    write_file(folder() / name, content);
  }
}

process::Run Build::compile(std::string_view dialect, const std::vector<std::string>& headers) {
  const SourceLanguage& language = *source_.language;
  dialect_ = dialect;
  write_files();
  std::vector<std::string> words = command(language.compile, 0);
  if (language.includes_headers() || language.family == Family::java ||
      language.family == Family::python) {
    std::set<fs::path> others{copy_};
    for (const auto& [name, content] : source_.beside) {
      if (language.reads(name)) others.insert(folder() / name);
    }
    others.erase(entry_);
    words.insert(std::ranges::find(words, entry_.string()), others.begin(), others.end());
  }
  for (const std::string& header : headers) words.insert(words.end(), {"-include", header});
  return process::Runner(workplace_in(folder(), true)).run(words, "", kCompiling);
}

bool Build::find_entry() {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder())) {
    watch(entry.path());
  }
  if (source_.language->family != Family::java) return true;
  main_class_ = main_class_in(folder(), entry_.stem().string()).value_or("");
  return !main_class_.empty();
}

void Build::watch(const fs::path& path) { watched_.emplace_back(path, fingerprint(path)); }

bool Build::is_intact() const {
  return std::ranges::all_of(
      watched_, [](const auto& file) { return fingerprint(file.first) == file.second; });
}

std::string Build::with_own_name(std::string messages) const {
  return replaced(std::move(messages), copy_.string(), source_.path.string());
}

}  // namespace tamsaek::judge
