// The vector kernel and the walk on huge numbers, each beside what it is compared with.
#include <benchmark/benchmark.h>

#include <array>
#include <cstdio>

#include <minmoves/batch.hpp>
#include <minmoves/big.hpp>

#include "library/kernel/kernel.hpp"
#include "textbook.hpp"
#include "workloads.hpp"

namespace minmoves {
namespace {

using Queries = std::vector<Query<std::uint32_t>>;
using Answers = std::vector<std::int32_t>;
using Big = Point<mpz_class>;

// The best of several runs of `work`, in seconds, as Google Benchmark times them.
template <class Work>
double seconds(Work work) {
  struct Fastest : benchmark::BenchmarkReporter {
    double best = 1e9;
    bool ReportContext(const Context&) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override {
      for (const Run& run : runs) {
        if (run.run_type == Run::RT_Iteration) {
          best = std::min(best, run.real_accumulated_time / static_cast<double>(run.iterations));
        }
      }
    }
  } fastest;
  benchmark::RegisterBenchmark("work",
                               [&](benchmark::State& state) {
                                 while (state.KeepRunning()) {
                                   work();
                                   benchmark::ClobberMemory();
                                 }
                               })
      ->MinTime(0.1)
      ->Repetitions(3);
  benchmark::RunSpecifiedBenchmarks(&fastest);
  benchmark::ClearRegisteredBenchmarks();
  return fastest.best;
}

void by_textbook(const Queries& queries, Answers& answers) {
  std::transform(queries.begin(), queries.end(), answers.begin(), [](const auto& q) {
    return textbook(static_cast<int>(q.start.x), static_cast<int>(q.start.y),
                    static_cast<int>(q.target.x), static_cast<int>(q.target.y));
  });
}

// Reads a word of every cache line.
void read_through(const Queries& queries) {
  std::uint32_t sum = 0;
  for (std::size_t i = 0; i < queries.size(); i += 4) sum += queries[i].start.x;
  benchmark::DoNotOptimize(sum);
}

void compare_kernel(const char* name) {
  const Queries queries = workload(name, 1'000'000);
  const Queries more = workload(name, 10'000'000);
  Answers expected(queries.size());
  Answers answers(queries.size());
  Answers more_answers(more.size());
  const double baseline = seconds([&] { by_textbook(queries, expected); });
  const double kernel = seconds([&] { min_moves(queries, answers); });
  const double tenfold = seconds([&] { min_moves(more, more_answers); });
  const double floor = seconds([&] { read_through(queries); });
  if (answers != expected) throw std::logic_error("the kernel disagrees with the baseline");
  std::printf("%-8s %9.1f ns %7.2f ns %8.1fx %15.1fx %13.1fx\n", name, baseline * 1e3, kernel * 1e3,
              baseline / kernel, tenfold / kernel, kernel / floor);
}

// Moves forwards as a matrix, multiplied as a tree: one move at a time would take minutes.
using Matrix = std::array<mpz_class, 4>;
Matrix forwards(std::span<const Move> moves, Move before) {
  if (moves.size() == 1) {
    if (moves[0] == Move::right) {
      return before == Move::right ? Matrix{2, 0, 0, 1} : Matrix{1, 1, 0, 1};
    }
    return before == Move::up ? Matrix{1, 0, 0, 2} : Matrix{1, 0, 1, 1};
  }
  const std::size_t half = moves.size() / 2;
  const Matrix a = forwards(moves.subspan(half), moves[half - 1]);
  const Matrix b = forwards(moves.first(half), before);
  return {a[0] * b[0] + a[1] * b[2], a[0] * b[1] + a[1] * b[3], a[2] * b[0] + a[3] * b[2],
          a[2] * b[1] + a[3] * b[3]};
}

Big from_start(std::span<const Move> moves) {
  const Matrix m = forwards(moves, Move::up);
  return {m[0] + 2 * m[1], m[2] + 2 * m[3]};
}

// `count` moves in runs of `run`, or at random if that is 0.
std::vector<Move> moves_of(std::size_t count, std::size_t run) {
  Random random(1);
  std::vector<Move> moves(count);
  for (std::size_t i = 0; i < count; ++i) {
    moves[i] = (run == 0 ? random.coin() : i / run % 2 == 0) ? Move::right : Move::up;
  }
  return moves;
}

double time_big(const char* name, const Big& start, const Big& target,
                std::optional<std::int64_t> expected, double gcd) {
  if (min_moves(start, target) != expected) {
    throw std::logic_error("a huge query has the wrong answer");
  }
  const double time = seconds([&] { benchmark::DoNotOptimize(min_moves(start, target)); });
  std::printf("%-28s %9zu %8.3f s %8.2fx\n", name,
              mpz_sizeinbase(std::max(target.x, target.y).get_mpz_t(), 10), time, time / gcd);
  return time;
}

void compare_big() {
  constexpr std::size_t bits = 3'321'928;  // a million digits
  gmp_randclass random(gmp_randinit_default);
  const Big pair{random.get_z_bits(bits), random.get_z_bits(bits)};
  const double gcd = seconds([&] { benchmark::DoNotOptimize(mpz_class(::gcd(pair.x, pair.y))); });
  std::printf("\nHuge numbers                    digits       time  of mpz_gcd (%.3f s)\n", gcd);

  const auto time_route = [&](const char* name, const std::vector<Move>& moves) {
    return time_big(name, {1, 2}, from_start(moves), moves.size(), gcd);
  };
  const std::vector<Move> deep = moves_of(4'340'000, 0);
  const double large = time_route("random route", deep);
  const double small = time_route("random route, a tenth", moves_of(deep.size() / 10, 0));
  time_route("one repeated move", moves_of(bits - 2, bits));
  time_route("alternating moves", moves_of(4'784'000, 1));
  time_route("runs of 1,000 moves", moves_of(bits, 1000));
  const Big target = from_start(deep);
  const Big halfway = from_start(std::span(deep).first(deep.size() / 2));
  time_big("start half way", halfway, target, deep.size() - deep.size() / 2, gcd);
  time_big("unreachable: half way, + 1", {halfway.x + 1, halfway.y}, target, std::nullopt, gcd);
  time_big("unreachable: at the very end", {3, 1}, target, std::nullopt, gcd);
  time_big("unreachable: random target", {1, 2}, pair, std::nullopt, gcd);
  std::printf("Ten times the digits take %.1f times as long.\n", large / small);
}

}  // namespace
}  // namespace minmoves

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  std::printf("Kernel (%s), a million queries\n%21s %10s %9s %16s %14s\n",
              minmoves::kernels().front()->name, "textbook", "kernel", "speed-up",
              "10x the queries", "of a bare read");
  for (const char* name : {"deep", "mixed", "uniform"}) minmoves::compare_kernel(name);
  minmoves::compare_big();
}
