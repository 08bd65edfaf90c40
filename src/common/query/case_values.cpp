#include "common/query/case_values.hpp"

#include <fmt/format.h>

#include "common/query/digits.hpp"
#include "common/query/fields.hpp"
#include "common/text/quoting.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

constexpr std::array<std::string_view, 6> role_names{
    "sx", "sy", "tx", "ty", "the expected answer", "the output"};

constexpr std::size_t role_of(Label label) { return static_cast<std::size_t>(label); }
constexpr std::size_t expected_role = role_of(Label::expected);
constexpr std::size_t output_role = role_of(Label::output);

constexpr unsigned coordinate_bits = 0b1111;

}  // namespace

void CaseValues::set_again(std::size_t role, std::string_view text) {
  const std::string_view known = named_[role].view();
  if (known.empty()) named_[role] = Text(text);
  if (known.empty() || text.empty() || text == known) return;
  const auto first = parser_(known);
  const auto second = parser_(text);
  if (first && second && *first == *second) return;
  rivals_[role] = Text(text);
  contested_ |= 1U << role;
}

// A third value of a start or a target is a rival to its second.
void CaseValues::add_in_turn(Label label, std::string_view text) {
  if (label == Label::input)
    return input_count_ < 4 ? set(input_count_++, text) : add(Label::none, text);
  std::uint8_t& count = label == Label::start ? start_count_ : target_count_;
  set(role_of(label == Label::start ? Label::sx : Label::tx) + std::exchange(count, 1), text);
}

void CaseValues::add_text(Label label, std::string_view text) {
  if (label == Label::other) return;
  std::uint64_t word = 0;
  if (is_coordinate(label) || is_answer(label) || read_plain_word(text, word))
    return add(label, text);
  std::vector<Field> fields = split_fields(text);
  if (fields.size() < 2 || (label == Label::none && parse_integer(text))) {
    fields.assign({{Label::none, text}});
  }
  const auto is_unlabelled = [](const Field& field) { return field.label == Label::none; };
  const bool by_position = std::all_of(fields.begin(), fields.end(), is_unlabelled);
  const bool is_pair = label == Label::start || label == Label::target;
  in_arrays_ |= !is_pair && contains(text, "[");
  if (by_position && label != Label::none && fields.size() != (is_pair ? 2 : 4)) {
    // Beside columns for the coordinates, an `input` may as well be the name of a file.
    if (has_whole_query() || fields.size() == 1) {
      misfit_ = text;
      return;
    }
  }
  for (const Field& field : fields) add(is_unlabelled(field) ? label : field.label, field.text);
}

bool CaseValues::has(Label label) const {
  if (label == Label::start || label == Label::input) return has(Label::sx);
  if (label == Label::target) return has(Label::tx);
  return is_known(label) && is_given(role_of(label));
}

bool CaseValues::has_whole_query() const {
  return std::popcount(given_ & coordinate_bits) + unlabelled_count_ >= 4;
}

Error CaseValues::wrong_count() const {
  const std::size_t count = std::popcount(given_ & coordinate_bits) + unlabelled_count_;
  std::string cause = fmt::format("expected the 4 numbers sx sy tx ty, but found {}", count);
  if (count < 4 && has_coordinate_names_) {
    cause = fmt::format("{} is missing", role_names[std::countr_one(given_)]);
  } else if (count < 4 && !misfit_.empty()) {
    cause = fmt::format("{}: {}", excerpt(misfit_), cause);
  }
  return {cause};
}

Error CaseValues::conflict(std::size_t role) const {
  return {fmt::format("{} is given twice, as {} and as {}", role_names[role],
                      excerpt(named_[role].view()), excerpt(rivals_[role].view()))};
}

Result<> CaseValues::read_wide_query(const Coordinates& texts, Entry& entry) const {
  std::array<Number, 4> n;
  for (std::size_t role = 0; role < n.size(); ++role) {
    auto number = parser_(texts[role]);
    if (number && *number < 0) {
      number =
          error(excerpt(texts[role]) + " is negative; coordinates are whole numbers from 0 up");
    }
    if (!number) return error(fmt::format("{}: {}", role_names[role], number.error().cause));
    n[role] = std::move(*number);
  }
  if (std::all_of(n.begin(), n.end(), to_word)) {
    entry.query =
        Entry::InWords{{*to_word(n[0]), *to_word(n[1])}, {*to_word(n[2]), *to_word(n[3])}};
  } else {
    entry.query = Query<Number>{{n[0], n[1]}, {n[2], n[3]}};
  }
  return {};
}

Result<> CaseValues::read_into(Entry& entry, Purpose purpose) const {
  if ((contested_ & coordinate_bits) != 0) return failed(conflict(std::countr_zero(contested_)));
  auto& [start, target] = *std::get_if<Entry::InWords>(&entry.query);
  const std::array words{&start.x, &start.y, &target.x, &target.y};
  Coordinates texts;
  std::size_t used = 0;  // of the unlabelled values
  bool all_plain = true;
#pragma GCC unroll 4  // each column has its own lengths, and so needs its own branches
  for (std::size_t role = 0; role < texts.size(); ++role) {
    if (!is_given(role) && used == unlabelled_count_) return failed(wrong_count());
    texts[role] = (is_given(role) ? named_[role] : unlabelled_[used++]).view();
    all_plain &= read_plain_word(texts[role], *words[role]);
  }
  const bool has_bare_answer = used < unlabelled_count_ && !is_given(expected_role);
  if (used + (has_bare_answer ? 1 : 0) < unlabelled_count_) return failed(wrong_count());
  if (!all_plain) {
    if (auto wide = read_wide_query(texts, entry); !wide) return wide;
  }
  if (purpose == Purpose::queries) return {};

  if (has_bare_answer) return add_claim(entry, unlabelled_[used].view(), parser_);
  // An empty `expected` does not turn what a program gave into the claim.
  const std::size_t role = is_given(expected_role) ? expected_role : output_role;
  if ((contested_ >> role & 1) != 0) return failed(conflict(role));
  return is_given(role) ? add_claim(entry, named_[role].view(), parser_) : Result<>();
}

Result<Entry> CaseValues::read(Purpose purpose, std::size_t line) const {
  Result<Entry> entry;
  entry->line = line;
  entry->is_named = has_coordinate_names_;
  entry->in_arrays = in_arrays_ && !has_coordinate_names_;
  if (auto done = read_into(*entry, purpose); !done) {
    done.error().line = line;
    if (in_arrays_ && done.error().kind == Error::unreadable)
      done.error().kind = Error::other_shape;
    entry = failed(std::move(done.error()));
  }
  return entry;
}

Result<> add_claim(Entry& entry, std::string_view text, CaseValues::Parser parser) {
  text = trimmed(text);
  if (text.empty()) return {};
  std::string_view digits = text;
  const std::int64_t sign = eat(digits, "-") ? -1 : 1;
  if (std::uint64_t word = 0; read_plain_word(digits, word) && word <= INT64_MAX) {
    entry.claim = sign * static_cast<std::int64_t>(word);
    return {};
  }
  if (text.size() < 10 && is_one_of(folded(text), {"true", "false"})) {
    return error(
        excerpt(text) +
            " belongs to Reaching Points, a different problem with the same parameter names",
        entry.line, Error::other_problem);
  }
  auto number = parser(text);
  if (!number) return error("the expected answer: " + number.error().cause, entry.line);
  const auto size = to_word(*number < 0 ? Number(-*number) : *number);
  if (size && *size <= INT64_MAX) {
    entry.claim = (*number < 0 ? -1 : 1) * static_cast<std::int64_t>(*size);
  } else {
    entry.claim = std::move(*number);
  }
  return {};
}

std::optional<std::string_view> missing_coordinate(std::span<const Label> columns) {
  const auto has = [&](Label label) {
    return std::find(columns.begin(), columns.end(), label) != columns.end();
  };
  for (const Label label : {Label::sx, Label::sy, Label::tx, Label::ty}) {
    const Label pair = label == Label::sx || label == Label::sy ? Label::start : Label::target;
    if (!has(label) && !has(pair) && !has(Label::input)) return role_names[role_of(label)];
  }
  return std::nullopt;
}

Label label_within(Label outer, std::string_view name) {
  const bool is_pair = outer == Label::start || outer == Label::target;
  if (is_pair && (name == "x" || name == "X")) return outer == Label::start ? Label::sx : Label::tx;
  if (is_pair && (name == "y" || name == "Y")) return outer == Label::start ? Label::sy : Label::ty;
  return label_of(name);
}

}  // namespace minmoves
