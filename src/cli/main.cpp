#include "cli/program.hpp"
#include "problem/catalog.hpp"

int main(int argc, char** argv) {
  return tamsaek::cli::run({argv, argv + argc}, tamsaek::catalog());
}
