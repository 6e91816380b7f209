#pragma once

#include "base/text.hpp"

namespace tamsaek::eggmold::say {

inline constexpr Phrase kSize{"the grid's side n", "격자의 한 변 n"};
inline constexpr Phrase kLow{"the least difference L", "차이의 하한 L"};
inline constexpr Phrase kHigh{"the greatest difference R (not below L)", "L 이상인 차이의 상한 R"};
inline constexpr Phrase kAmount{"an amount", "칸의 양"};
inline constexpr Phrase kTooManyRounds{
    "the grid is still moving after {0} rounds, the contest's limit",
    "대회 제한인 {0}라운드가 지나도 격자가 계속 움직입니다"};
inline constexpr Phrase kGaveUp{
    "stopped after {0} round{0s} (--max-rounds); the grid is still moving",
    "{0}라운드 뒤에 중단했습니다(--max-rounds). 격자는 아직 움직이고 있습니다"};
inline constexpr Phrase kNoPicture{"cannot make the picture: {0}", "그림을 만들 수 없습니다: {0}"};
inline constexpr Phrase kNoWallOpens{
    "No two neighbours differ by {0} to {1}, so no wall opens.",
    "차이가 {0} 이상 {1} 이하인 이웃이 없어 열리는 벽이 없습니다."};
inline constexpr Phrase kSettlesAs{"After round {0} the grid is {1}, where no wall opens.",
                                   "{0}라운드 뒤 격자는 {1}이고, 더 열리는 벽이 없습니다."};

}  // namespace tamsaek::eggmold::say
