#pragma once
// Six ways to answer one pair, each one change away from the one before. They repeat each other on
// purpose, so that each can be read alone. Each ticks once for a value taken from a queue.

#include <string>

#include "problem/meter.hpp"

namespace tamsaek::dslr {

std::string by_string_rotation(int from, int to, Meter& meter);
std::string by_arithmetic(int from, int to, Meter& meter);
std::string by_visited_array(int from, int to, Meter& meter);
std::string by_parent_links(int from, int to, Meter& meter);
std::string by_move_table(int from, int to, Meter& meter);
std::string by_two_way_search(int from, int to, Meter& meter);

}  // namespace tamsaek::dslr
