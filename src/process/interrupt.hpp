#pragma once

namespace tamsaek::process {

/// Thrown by a Runner after Ctrl-C, so that destructors end the programs and remove their files.
struct Interrupted {};

/// While one lives, Ctrl-C and its kin throw Interrupted instead of ending the program. Its
/// destructor then lets the signal take its course.
class DeferredInterrupts {
 public:
  DeferredInterrupts();
  DeferredInterrupts(const DeferredInterrupts&) = delete;
  DeferredInterrupts& operator=(const DeferredInterrupts&) = delete;
  ~DeferredInterrupts();
};

/// A descriptor that is readable once a signal has come, or -1 if interrupts are not deferred.
int interrupt_descriptor();

}  // namespace tamsaek::process
