#include "io/format.hpp"

#include <fmt/compile.h>

#include <array>
#include <cstring>

#include "explain/trace.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

template <class Text>
std::string coordinates_in_json(const Text& sx, const Text& sy, const Text& tx, const Text& ty) {
  return fmt::format(FMT_COMPILE(R"("sx":{},"sy":{},"tx":{},"ty":{})"), sx, sy, tx, ty);
}

std::string route_in_json(const std::optional<std::vector<Move>>& route) {
  if (!route) return R"(,"moves":-1,"route":null)";
  return fmt::format(FMT_COMPILE(R"(,"moves":{},"route":"{}")"), route->size(), letters(*route));
}

// The plain line of each answer within 32 bits, from -1 on, with its length in the last byte.
constexpr auto plain_lines = [] {
  std::array<std::array<char, 4>, 64> lines{{{'-', '1', '\n', 3}}};
  for (std::size_t moves = 0; moves + 1 < lines.size(); ++moves) {
    const auto tens = static_cast<char>('0' + moves / 10);
    const auto ones = static_cast<char>('0' + moves % 10);
    lines[moves + 1] = moves < 10 ? std::array<char, 4>{ones, '\n', 0, 2}
                                  : std::array<char, 4>{tens, ones, '\n', 3};
  }
  return lines;
}();

}  // namespace

std::string_view heading(Format format) {
  return format == Format::csv ? "sx,sy,tx,ty,moves\n" : "";
}

std::string json_number(const Number& value) {
  return mpz_sizeinbase(value.get_mpz_t(), 2) <= 53 ? decimal(value) : '"' + decimal(value) + '"';
}

std::string json_members(const Query<Number>& q) {
  return coordinates_in_json(json_number(q.start.x), json_number(q.start.y),
                             json_number(q.target.x), json_number(q.target.y));
}

std::string json_members(const Query<Number>& query,
                         const std::optional<std::vector<Move>>& route) {
  return json_members(query) + route_in_json(route);
}

std::string answer_line(Format format, const Query<Number>& q) {
  if (format == Format::jsonl) return '{' + json_members(q, route(q.start, q.target)) + "}\n";
  const auto moves = min_moves(q.start, q.target);
  std::string answer = moves ? std::to_string(*moves) + '\n' : "-1\n";
  if (format == Format::plain) return answer;
  return fmt::format("{},{},{},{},{}", decimal(q.start.x), decimal(q.start.y), decimal(q.target.x),
                     decimal(q.target.y), answer);
}

std::string error_line(Format format, std::string_view message) {
  if (format == Format::jsonl) return R"({"error":)" + json_string(message) + "}\n";
  return format == Format::csv ? ",,,,error\n" : "error\n";
}

void append_answers(std::string& text, Format format, std::span<const Query<std::uint32_t>> queries,
                    std::span<const std::int32_t> answers) {
  if (format == Format::jsonl) {
    for (std::size_t i = 0; i < queries.size(); ++i) {
      const auto [start, target] = queries[i];
      text += '{' + coordinates_in_json(start.x, start.y, target.x, target.y);
      text += route_in_json(answers[i] < 0 ? std::nullopt : route(start, target)) + "}\n";
    }
    return;
  }
  const std::size_t size = text.size();
  text.resize(size + queries.size() * (format == Format::csv ? 48 : 4));
  char* end = &text[size];
  for (std::size_t i = 0; i < queries.size(); ++i) {
    if (format == Format::csv) {
      const auto [start, target] = queries[i];
      end = fmt::format_to(end, FMT_COMPILE("{},{},{},{},"), start.x, start.y, target.x, target.y);
    }
    const auto& line = plain_lines[static_cast<std::size_t>(answers[i]) + 1];
    std::memcpy(end, line.data(), line.size());
    end += line.back();
  }
  text.resize(static_cast<std::size_t>(end - text.data()));
}

}  // namespace minmoves
