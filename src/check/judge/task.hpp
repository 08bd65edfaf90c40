// Functions that can pause until a batch is answered, so that the judge reads from top to bottom
// and still never blocks.
#pragma once

#include <coroutine>
#include <cstdlib>
#include <optional>
#include <utility>

namespace minmoves {

// Inlined, this would become a tail call, which WebAssembly lacks.
[[gnu::noinline]] inline void wake(std::coroutine_handle<> waiter) {
  if (waiter) waiter.resume();
}

// `co_await` on this leaves the function's handle in `waiter`, for whoever has its answer.
struct Pause : std::suspend_always {
  std::coroutine_handle<>* waiter;
  void await_suspend(std::coroutine_handle<> paused) const { *waiter = paused; }
};

// Starts at once, and runs until it first pauses. `co_await` gives its result.
template <class Value>
class [[nodiscard]] Task {
 public:
  struct promise_type {  // NOLINT(readability-identifier-naming): the language asks for this name
    std::optional<Value> value;
    std::coroutine_handle<> waiter;

    struct WakeWaiter : std::suspend_always {
      void await_suspend(std::coroutine_handle<promise_type> finished) noexcept {
        wake(finished.promise().waiter);
      }
    };

    Task get_return_object() {
      return Task(std::coroutine_handle<promise_type>::from_promise(*this));
    }
    std::suspend_never initial_suspend() noexcept { return {}; }
    WakeWaiter final_suspend() noexcept { return {}; }
    void return_value(Value result) { value.emplace(std::move(result)); }
    void unhandled_exception() { std::abort(); }  // only running out of memory throws here
  };

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  ~Task() {
    if (handle_) handle_.destroy();
  }

  bool await_ready() const { return handle_.done(); }
  void await_suspend(std::coroutine_handle<> waiter) { handle_.promise().waiter = waiter; }
  Value await_resume() { return std::move(*handle_.promise().value); }

 private:
  explicit Task(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

  std::coroutine_handle<promise_type> handle_;
};

}  // namespace minmoves
