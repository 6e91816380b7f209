#include "judge/languages.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/text.hpp"

namespace tamsaek::judge {
namespace {

constexpr SourceLanguage python(std::string_view id, std::string_view tool, int extra_megabytes,
                                std::string_view faster) {
  return {.id = id,
          .extensions = ".py",
          .tool = tool,
          .package = tool,
          .locate = "-I -c print(__import__('sys').executable)",
          .located_suffix = "",
          .file_name = "main.py",
          .compile = "{tool} -m py_compile {source}",
          .dialects = "",
          .run = "{tool} -W ignore {source}",
          .seconds = {3, 2},
          .megabytes = {2, extra_megabytes},
          .out_of_memory = "MemoryError",
          .faster = faster};
}

constexpr std::array kLanguages{
    SourceLanguage{
        .id = "cpp",
        .extensions = ".cpp .cc .cxx .c++",
        .tool = "g++",
        .package = "g++",
        .locate = "",
        .located_suffix = "",
        .file_name = "main.cpp",
        .compile = "{tool} -O2 -std={dialect} -DONLINE_JUDGE -DBOJ -pthread -o main {source}",
        .dialects = "gnu++17 gnu++20 gnu++14",
        .run = "{build}/main",
        .seconds = {},
        .megabytes = {},
        .out_of_memory = "std::bad_alloc",
    },
    SourceLanguage{
        .id = "c",
        .extensions = ".c",
        .tool = "gcc",
        .package = "gcc",
        .locate = "",
        .located_suffix = "",
        .file_name = "main.c",
        // From version 14 on, gcc refuses old C such as `main()`, which the contest took.
        .compile = "{tool} -O2 -std=gnu11 -fpermissive -w -DONLINE_JUDGE -DBOJ -pthread -o main "
                   "{source} -lm",
        .dialects = "",
        .run = "{build}/main",
        .seconds = {},
        .megabytes = {},
        .out_of_memory = "",
    },
    python("python", "python3", 32, "pypy"),
    python("pypy", "pypy3", 128, ""),
    SourceLanguage{
        .id = "java",
        .extensions = ".java",
        .tool = "javac",
        .package = "default-jdk-headless",
        .locate = "",
        .located_suffix = "",
        .file_name = "Main.java",
        .compile = "{tool} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 -proc:none "
                   "-d . {source}",
        .dialects = "",
        .run = "{bin}/java -Dfile.encoding=UTF-8 -XX:+UseSerialGC -XX:-UsePerfData -Xss{stack}m "
               "-Xms{heap}m -Xmx{mb}m -DONLINE_JUDGE=1 -DBOJ=1 -cp {build} {main}",
        .seconds = {2, 1},
        .megabytes = {2, 16},
        .out_of_memory = "java.lang.OutOfMemoryError|Too small maximum heap",
    },
    SourceLanguage{
        .id = "javascript",
        .extensions = ".js .cjs",
        .tool = "node",
        .package = "nodejs",
        .locate = "-p process.execPath",
        .located_suffix = "",
        .file_name = "main.js",
        .compile = "{tool} --check {source}",
        .dialects = "",
        .run = "{tool} --stack-size={stack}000 --max-old-space-size={mb} {source}",
        .seconds = {3, 2},
        .megabytes = {2, 0},
        .out_of_memory = "heap out of memory|Array buffer allocation failed",
    },
    SourceLanguage{
        .id = "rust",
        .extensions = ".rs",
        .tool = "rustc",
        .package = "rustc",
        .locate = "--print sysroot",
        .located_suffix = "/bin/rustc",
        .file_name = "main.rs",
        .compile = "{tool} -O --edition {dialect} -o main {source}",
        .dialects = "2021 2015",
        .run = "{build}/main",
        .seconds = {},
        .megabytes = {1, 16},
        .out_of_memory = "memory allocation of",
    },
};

}  // namespace

bool SourceLanguage::reads(const std::filesystem::path& source) const {
  std::string extension = source.extension();
  for (char& letter : extension) letter = static_cast<char>(std::tolower(letter & 0xFF));
  return std::ranges::count(split(extensions), extension) > 0;
}

std::span<const SourceLanguage> languages() { return kLanguages; }

const SourceLanguage* language_named(std::string_view id) {
  const auto* found = std::ranges::find(kLanguages, id, &SourceLanguage::id);
  return found != kLanguages.end() ? found : nullptr;
}

const SourceLanguage* language_of(const std::filesystem::path& source) {
  const auto* found = std::ranges::find_if(
      kLanguages, [&](const auto& language) { return language.reads(source); });
  return found != kLanguages.end() ? found : nullptr;
}

}  // namespace tamsaek::judge
