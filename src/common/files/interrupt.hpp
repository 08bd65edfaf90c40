// Ctrl-C and its relatives. They end the program at once, unless there is something to clean up:
// then the next throw_if_interrupted() unwinds the stack first.
#pragma once

namespace minmoves {

// Not a std::exception, so that no handler of ordinary errors swallows it.
struct Interrupted {};

void handle_interrupts();
void throw_if_interrupted();

// If a signal is waiting, says so and dies of it, which tells a calling shell to stop too.
void die_if_interrupted();

// While one exists, interrupts wait for throw_if_interrupted().
class DeferInterrupts {
 public:
  DeferInterrupts();
  DeferInterrupts(const DeferInterrupts&) = delete;
  DeferInterrupts& operator=(const DeferInterrupts&) = delete;
  ~DeferInterrupts();
};

}  // namespace minmoves
