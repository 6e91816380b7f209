# A fourth problem, to prove that a problem is one folder. Only the tests' program has it.
tamsaek_add_kit(toy SOURCES kit/format.cpp kit/parts.cpp
                EMBED kit/draw.js kit/format.cpp kit/format.hpp solutions/accepted/add.py
                      solutions/wrong_answer/drops_last.py)
