#pragma once

#include "base/text.hpp"

namespace tamsaek::judge::say {

inline constexpr Phrase kMissingTool{
    "judging {0} needs {1}, which was not found. Install it with: sudo apt install {2}",
    "{0} 채점에 필요한 {1}을(를) 찾지 못했습니다. 설치: sudo apt install {2}"};
inline constexpr Phrase kCompilerStopped{"The compiler ran out of time or memory.",
                                         "컴파일러의 시간이나 메모리가 한도를 넘었습니다."};
inline constexpr Phrase kNoMainClass{"No class has a main method.",
                                     "main 메서드를 가진 클래스가 없습니다."};
inline constexpr Phrase kInvalidTest{
    "the test {0} is not a valid input; this is a bug in tamsaek",
    "테스트 {0}이(가) 올바른 입력이 아닙니다. tamsaek의 버그입니다"};

inline constexpr Phrase kCompiling{"compiling", "컴파일 중"};
inline constexpr Phrase kTesting{"test {0} of {1}: {2}", "채점 중 {0}/{1}: {2}"};
inline constexpr Phrase kShrinking{"shrinking the failing input: {0} bytes",
                                   "반례를 줄이는 중: {0}바이트"};
inline constexpr Phrase kDiagnosing{"looking for a known mistake", "알려진 실수인지 확인하는 중"};

}  // namespace tamsaek::judge::say
