#pragma once

#include "base/text.hpp"

namespace tamsaek::say {

inline constexpr Phrase kFoundExpected{
    "line {0}, column {1}: found {2}, expected {3}",
    "{0}번째 줄 {1}번째 칸이 잘못되었습니다. 입력: {2} / 와야 할 것: {3}"};
inline constexpr Phrase kNumberInRange{"{0}, a whole number from {1} to {2}",
                                       "{0}({1} 이상 {2} 이하의 정수)"};
inline constexpr Phrase kEndOfInput{"the end of the input", "입력의 끝"};
inline constexpr Phrase kNoMoreNumbers{
    "the end of the input (the first line calls for no more numbers)",
    "입력의 끝(앞에서 정한 개수보다 수가 많습니다)"};
inline constexpr Phrase kNotUtf8{"bytes that are not UTF-8 (save the file as UTF-8)",
                                 "UTF-8이 아닌 바이트(파일을 UTF-8로 저장하세요)"};

inline constexpr Phrase kCannotRead{"cannot read {0}: {1}", "{0}: 읽을 수 없습니다. {1}"};
inline constexpr Phrase kCannotWrite{"cannot write {0}: {1}", "{0}에 쓸 수 없습니다: {1}"};
inline constexpr Phrase kStandardInput{"standard input", "표준 입력"};
inline constexpr Phrase kStandardOutput{"standard output", "표준 출력"};
inline constexpr Phrase kFileTooLarge{"it is larger than {0} MB", "{0} MB보다 큽니다"};
inline constexpr Phrase kNoSuchFile{"no such file or folder", "그런 파일이나 폴더가 없습니다"};
inline constexpr Phrase kIsFolder{"it is a folder", "폴더입니다"};
inline constexpr Phrase kNotFolder{"part of the path is not a folder",
                                   "경로에 폴더가 아닌 것이 있습니다"};
inline constexpr Phrase kReadOnly{"the file system is read-only", "읽기 전용 파일 시스템입니다"};
inline constexpr Phrase kNoPermission{"permission denied", "권한이 없습니다"};
inline constexpr Phrase kDiskFull{"no space left on the device", "저장 공간이 부족합니다"};

inline constexpr Phrase kBadFlagValue{"--{0}: found '{1}', expected {2}",
                                      "--{0} 값이 잘못되었습니다. 입력: '{1}' / 가능한 값: {2}"};
inline constexpr Phrase kWholeNumber{"a whole number from {0} to {1}", "{0} 이상 {1} 이하의 정수"};
inline constexpr Phrase kSeconds{"seconds, from 0.01 to 3600", "0.01 이상 3600 이하의 초"};
inline constexpr Phrase kOneOf{"one of {0}", "{0} 중 하나"};

}  // namespace tamsaek::say
