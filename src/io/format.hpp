// Answers as lines of text.
#pragma once

#include <cstdint>
#include <span>

#include "query/arithmetic.hpp"

namespace minmoves {

enum class Format { plain, csv, jsonl };

// What comes before the first answer.
std::string_view heading(Format format);

// A number above 2^53 − 1 is quoted, since many readers of JSON would round it.
std::string json_number(const Number& value);

// "sx":1,"sy":2,"tx":5,"ty":4
std::string json_members(const Query<Number>& query);

// json_members, "moves" and "route".
std::string json_members(const Query<Number>& query, const std::optional<std::vector<Move>>& route);

std::string answer_line(Format format, const Query<Number>& query);

// What stands in the place of a bad row.
std::string error_line(Format format, std::string_view message);

// The same lines as answer_line's, for queries that are answered already.
void append_answers(std::string& text, Format format, std::span<const Query<std::uint32_t>> queries,
                    std::span<const std::int32_t> answers);

}  // namespace minmoves
