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
          .family = Family::python,
          .extensions = ".py .py3",
          .tool = tool,
          .package = tool,
          .locate = "-I -c print(__import__('sys').executable)",
          .file_name = "main.py",
          .compile = "{tool} -W ignore -m py_compile {source}",
          .run = "{tool} -W ignore {source}",
          .seconds = {3, 2},
          .megabytes = {2, extra_megabytes},
          .idle_program = "pass\n",
          .faster = faster};
}

constexpr std::array kLanguages{
    SourceLanguage{
        .id = "cpp",
        .family = Family::cpp,
        .extensions = ".cpp .cc .cxx .c++",
        .tool = "g++",
        .package = "g++",
        .file_name = "main.cpp",
        .compile = "{tool} -O2 -std={dialect} -DONLINE_JUDGE -DBOJ -pthread -iquote {home} "
                   "-idirafter {shims} -o main {source}",
        .dialects = "gnu++17 gnu++20 gnu++23 gnu++14 gnu++98",
        .run = "{build}/main",
        .idle_program = "#include <cstdio>\nint main() {}\n",
    },
    SourceLanguage{
        .id = "c",
        .family = Family::c,
        .extensions = ".c",
        .tool = "gcc",
        .package = "gcc",
        .file_name = "main.c",
        // From version 14 on, gcc refuses old C such as `main()`, which the contest took.
        .compile =
            "{tool} -O2 -std={dialect} -fpermissive -w -DONLINE_JUDGE -DBOJ -pthread -iquote "
            "{home} -o main {source} -lm",
        .dialects = "gnu11 gnu2x gnu90",
        .run = "{build}/main",
        .idle_program = "#include <stdio.h>\nint main(void) { return 0; }\n",
    },
    python("python", "python3", 32, "pypy"),
    python("pypy", "pypy3", 128, ""),
    SourceLanguage{
        .id = "java",
        .family = Family::java,
        .extensions = ".java",
        .tool = "javac",
        .package = "default-jdk-headless",
        .file_name = "Main.java",
        .compile =
            "{tool} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -encoding "
            "UTF-8 -proc:none -nowarn -sourcepath {shims} -d . {source}",
        .run = "{bin}/java -Dfile.encoding=UTF-8 -XX:+UseSerialGC -XX:-UsePerfData -Xss{stack}m "
               "-Xms{heap}m -Xmx{mb}m -DONLINE_JUDGE=1 -DBOJ=1 -cp {build} {main}",
        .seconds = {2, 1},
        .megabytes = {2, 16},
        .idle_program = "class Main { public static void main(String[] words) {} }\n",
    },
    SourceLanguage{
        .id = "javascript",
        .family = Family::javascript,
        .extensions = ".js .cjs .mjs",
        .tool = "node",
        .package = "nodejs",
        .locate = "-p process.execPath",
        .file_name = "main.{dialect}",
        .compile = "{tool} --check {source}",
        .dialects = "cjs mjs",
        .run = "{tool} --stack-size={stack}000 --max-old-space-size={mb} {source}",
        .seconds = {3, 2},
        .megabytes = {2, 0},
        .idle_program = "\n",
    },
    SourceLanguage{
        .id = "rust",
        .family = Family::rust,
        .extensions = ".rs",
        .tool = "rustc",
        .package = "rustc",
        .locate = "--print sysroot",
        .located_suffix = "/bin/rustc",
        .file_name = "main.rs",
        .compile = "{tool} -O -A warnings --edition {dialect} -o main {source}",
        .dialects = "2021 2018 2015 2024",
        .run = "{build}/main",
        .megabytes = {1, 16},
        .idle_program = "fn main() {}\n",
    },
};

constexpr std::string_view kOtherLanguages =
    ".go .kt .kts .cs .swift .rb .ts .php .pl .lua .scala .hs .ml .fs .d .dart .r .jl .pas .f90 "
    ".m .vb .sh .asm .zig .nim .ex .exs .erl .clj .scm .rkt .lisp .groovy .ipynb .bash .py2";

bool has_one_of(std::string_view extensions, const std::filesystem::path& source) {
  return std::ranges::count(split(extensions), lower_case(source.extension().string())) > 0;
}

}  // namespace

bool SourceLanguage::reads(const std::filesystem::path& source) const {
  return has_one_of(extensions, source);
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

bool is_in_other_language(const std::filesystem::path& source) {
  return has_one_of(kOtherLanguages, source);
}

}  // namespace tamsaek::judge
