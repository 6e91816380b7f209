#pragma once

#include "base/text.hpp"

namespace tamsaek::say {

inline constexpr Phrase kLimits{"Limits", "제한"};
inline constexpr Phrase kExampleInput{"Example input", "예제 입력"};
inline constexpr Phrase kExampleOutput{"Example output", "예제 출력"};

inline constexpr Phrase kNoOutput{"nothing was printed; the answer is {0}",
                                  "아무것도 출력하지 않았습니다. 정답은 {0}입니다"};
inline constexpr Phrase kMoreThanOneValue{"the output should be one value, {0}, and nothing else",
                                          "값 하나({0})만 출력해야 합니다"};
inline constexpr Phrase kOtherValue{"the answer is {0}, not {1}",
                                    "정답은 {0}인데 출력은 {1}입니다"};
inline constexpr Phrase kOnLine{"on line {0} of the output, {1}", "출력의 {0}번째 줄: {1}"};
inline constexpr Phrase kEndsEarly{
    "the output ends after {0} of {1} values; the next should be {2}",
    "값 {1}개 중 {0}개만 출력했습니다. 다음 값은 {2}입니다"};
inline constexpr Phrase kGoesOn{"the output goes on after the answer, on line {0}: '{1}'",
                                "답이 끝난 뒤 {0}번째 줄에 출력이 더 있습니다: '{1}'"};

inline constexpr Phrase kFromFormat{"bounds, ties, order and size, as the format allows them",
                                    "형식이 허용하는 경계값, 같은 값, 정렬, 최대 크기"};
inline constexpr Phrase kEachCount{"each count in the format", "형식에 나오는 각 개수"};
inline constexpr Phrase kPromiseNotMet{"could not make an input from the format that is valid: {0}",
                                       "형식만으로는 올바른 입력을 만들지 못했습니다. {0}"};

inline constexpr Phrase kInFile{"{0}, line {1}: {2}", "{0}의 {1}번째 줄: {2}"};
inline constexpr Phrase kUnknownKey{"there is no key '{0}'. Choose from: {1}",
                                    "'{0}' 항목은 없습니다. 가능한 것: {1}"};
inline constexpr Phrase kMissingKey{"'{0}' is missing", "'{0}' 항목이 빠졌습니다"};
inline constexpr Phrase kBadValue{"'{0}' should be {1}",
                                  "'{0}' 값이 잘못되었습니다. 가능한 값: {1}"};
inline constexpr Phrase kAText{"a text in quotes", "따옴표로 감싼 문자열"};
inline constexpr Phrase kATextOrTwo{"a text in quotes, or a table with en and ko",
                                    "따옴표로 감싼 문자열, 또는 en과 ko가 있는 표"};
inline constexpr Phrase kNumberFromTo{"a number from {0} to {1}", "{0} 이상 {1} 이하의 수"};
inline constexpr Phrase kAList{"a list in square brackets", "대괄호로 감싼 목록"};
inline constexpr Phrase kATable{"a table in braces", "중괄호로 감싼 표"};
inline constexpr Phrase kNewerVersion{
    "this file has version {0}, and this tamsaek reads up to {1}. Upgrade tamsaek",
    "이 파일은 버전 {0}인데 이 tamsaek은 버전 {1}까지만 읽습니다. tamsaek을 업그레이드하세요"};
inline constexpr Phrase kNoSuchGenerator{"there is no generator '{0}'. Choose from: {1}",
                                         "'{0}' 생성기는 없습니다. 가능한 것: {1}"};

}  // namespace tamsaek::say
