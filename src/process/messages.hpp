#pragma once

#include "base/text.hpp"

namespace tamsaek::process::say {

inline constexpr Phrase kCannotStart{"cannot start {0}: {1}", "{0}을(를) 실행할 수 없습니다: {1}"};
inline constexpr Phrase kNoBubblewrap{
    "--isolate needs bubblewrap, which is not installed. Install it with: sudo apt install "
    "bubblewrap",
    "--isolate에 필요한 bubblewrap이 없습니다. 설치: sudo apt install bubblewrap"};
inline constexpr Phrase kCannotIsolate{"isolation cannot start, so nothing was run: {0}",
                                       "격리를 시작할 수 없어 아무것도 실행하지 않았습니다: {0}"};

}  // namespace tamsaek::process::say
