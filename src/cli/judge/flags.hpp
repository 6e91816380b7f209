#pragma once
// What `judge`, `stress` and `verify` share.

#include "cli/command.hpp"
#include "judge/judge.hpp"

namespace tamsaek::cli {

inline constexpr Flag kLanguageFlag{
    "language",
    "L",
    {"cpp, c, python, pypy, java, javascript or rust; several with commas",
     "cpp, c, python, pypy, java, javascript, rust. 여럿은 쉼표로"}};
inline constexpr Flag kTimeLimitFlag{
    "time-limit", "S", {"CPU seconds, with no allowance added", "CPU 시간(초). 추가 시간 없음"}};
inline constexpr Flag kMemoryLimitFlag{
    "memory-limit", "MB", {"memory, with no allowance added", "메모리. 추가 메모리 없음"}};
inline constexpr Flag kSeedFlag{
    "seed", "S", {"the seed of the random search (1)", "무작위 탐색의 시드 (1)"}};
inline constexpr Flag kJobsFlag{
    "jobs",
    "N",
    {"programs to run at once (one per core)", "동시에 실행할 프로그램 수 (코어마다 하나)"}};
inline constexpr Flag kSaveFlag{
    "save", "DIR", {"keep the failing input and both outputs", "반례와 두 출력을 저장"}};
inline constexpr Flag kInputFlag{
    "input", "FILE", {"run this input in place of the tests", "테스트 대신 이 입력으로 실행"}};
inline constexpr Flag kCsvFlag{
    "csv", "OUT", {"write the table for a spreadsheet", "결과 표를 스프레드시트용으로 저장"}};

/// From the flags above, but for --input.
judge::Options judging_options(const Call& call);

/// Judges the sources that the operands name, and prints what was found.
Exit judge_sources(const Call& call, judge::Options options);

}  // namespace tamsaek::cli
