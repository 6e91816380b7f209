#pragma once

#include <array>

#include "base/text.hpp"

namespace tamsaek::cli::say {

// In the order of judge::Verdict. The Korean names are BOJ's.
inline constexpr std::array kVerdicts{
    Phrase{"Accepted", "맞았습니다!!"},           Phrase{"Wrong answer", "틀렸습니다"},
    Phrase{"Time limit exceeded", "시간 초과"},   Phrase{"Memory limit exceeded", "메모리 초과"},
    Phrase{"Output limit exceeded", "출력 초과"}, Phrase{"Runtime error", "런타임 에러"},
    Phrase{"Compile error", "컴파일 에러"},
};

inline constexpr Phrase kUnknownExtension{
    "cannot tell the language of {0} from its name. Give --language, one of {1}",
    "{0}의 이름으로는 언어를 알 수 없습니다. --language로 {1} 중 하나를 지정하세요"};
inline constexpr Phrase kSkippedFile{"skipped {0}: not a source file",
                                     "{0}: 소스 파일이 아니어서 건너뜁니다"};
inline constexpr Phrase kNoSources{"there is no source file to judge",
                                   "채점할 소스 파일이 없습니다"};
inline constexpr Phrase kNotIsolated{
    "these programs run with your rights, under limits but in no sandbox; for other people's code, "
    "add --isolate",
    "이 프로그램들은 제한만 걸린 채 샌드박스 없이 내 권한으로 실행됩니다. 남의 코드에는 "
    "--isolate를 "
    "쓰세요"};
inline constexpr Phrase kJudgedSoFar{"{0} of {1} judged", "{1}개 중 {0}개 채점"};

inline constexpr Phrase kAllTests{"{0} test{0s} passed", "테스트 {0}개 통과"};
inline constexpr Phrase kOnTest{"on test {0} of {1} ({2})", "테스트 {1}개 중 {0}번째({2})"};
inline constexpr Phrase kWorstUse{"Worst time {0} of {1} s, worst memory {2} of {3} MB, as {4}.",
                                  "최대 시간 {0} / {1}초, 최대 메모리 {2} / {3} MB ({4})."};
inline constexpr Phrase kBorderline{
    "Borderline: the time is within a quarter of the limit, and this is not the contest's machine.",
    "아슬아슬합니다. 시간이 제한과 4분의 1 이내로 가깝고, 이 컴퓨터는 대회 채점기가 아닙니다."};
inline constexpr Phrase kSmallestInput{"The smallest failing input found:",
                                       "찾아낸 가장 작은 반례:"};
inline constexpr Phrase kSmallerInput{"A failing input (shrinking stopped at its budget):",
                                      "반례(한도에 닿아 더 줄이지 못했습니다):"};
inline constexpr Phrase kColumnInput{"input", "입력"};
inline constexpr Phrase kColumnExpected{"right answer", "정답"};
inline constexpr Phrase kColumnActual{"your output", "내 출력"};
inline constexpr Phrase kMoreLines{"… {0} more line{0s}", "… {0}줄 더"};
inline constexpr Phrase kWhy{"Why: {0}. {1}", "이유: {0}. {1}"};
inline constexpr Phrase kKilledBy{"It was ended by signal {0} ({1}).",
                                  "시그널 {0}({1})로 끝났습니다."};
inline constexpr Phrase kExitedWith{"It ended with exit code {0}.",
                                    "종료 코드 {0}(으)로 끝났습니다."};
inline constexpr Phrase kWaited{
    "It was stopped by the clock while hardly computing: it sleeps, or waits for something.",
    "계산은 거의 하지 않은 채 시간이 다 되었습니다. 잠들어 있거나 무언가를 기다립니다."};
inline constexpr Phrase kKindDefeats{"Inputs of the kind '{0}' are built to defeat {1}.",
                                     "'{0}' 종류의 입력이 잡아내는 것: {1}."};
inline constexpr Phrase kMakeInput{"Make this input:", "이 입력 만들기:"};
inline constexpr Phrase kTryFaster{"{0} is installed, and often several times as fast. Try it:",
                                   "설치되어 있는 {0}은(는) 흔히 몇 배 빠릅니다. 써 보기:"};
inline constexpr Phrase kMistakeIs{"The mistake: {0}", "실수: {0}"};
inline constexpr Phrase kEvidence{
    "Evidence: your program did what this mistake does on all {0} inputs tried, {1} of them with a "
    "wrong answer, and no other known mistake fits them all. For example:",
    "근거: 시험한 입력 {0}개 모두에서 이 실수와 똑같이 동작했고(그중 {1}개는 오답), 알려진 다른 "
    "실수는 "
    "이 모두와 맞지 않습니다. 예:"};
inline constexpr Phrase kColumnBoth{"yours = the mistake's", "내 출력 = 실수의 출력"};
inline constexpr Phrase kUnknownMistake{"This is not one of the known mistakes.",
                                        "알려진 실수는 아닙니다."};
inline constexpr Phrase kSeeSteps{"See it step by step:", "단계별로 보기:"};
inline constexpr Phrase kSaveToSee{"Add --save DIR to keep the whole input.",
                                   "입력 전체를 남기려면 --save DIR을 붙이세요."};
inline constexpr Phrase kSavedReplay{"Saved in {0}. Replay it:",
                                     "{0}에 저장했습니다. 다시 실행하기:"};
inline constexpr Phrase kSavedUnder{"The failing inputs are in {0}. Replay one with:",
                                    "반례는 {0}에 있습니다. 다시 실행하는 예:"};

inline constexpr std::array kColumns{
    Phrase{"file", "파일"},
    Phrase{"language", "언어"},
    Phrase{"verdict", "결과"},
    Phrase{"time (ms)", "시간(ms)"},
    Phrase{"memory (KiB)", "메모리(KiB)"},
    Phrase{"mistake", "실수"},
};
inline constexpr Phrase kNotJudged{"not judged", "채점 못 함"};
inline constexpr Phrase kBorderlineMark{"borderline", "아슬아슬"};
inline constexpr Phrase kAcceptedCount{"{0} of {1} accepted.", "{1}개 중 {0}개 정답."};

}  // namespace tamsaek::cli::say
