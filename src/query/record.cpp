#include "query/record.hpp"

#include <fmt/format.h>

#include "query/fields.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

constexpr std::array<std::string_view, 6> role_names{
    "sx", "sy", "tx", "ty", "the expected answer", "the output"};

constexpr std::size_t role_of(Label label) { return static_cast<std::size_t>(label); }
constexpr std::size_t expected_role = role_of(Label::expected);
constexpr std::size_t output_role = role_of(Label::output);

bool is_given(std::string_view value) { return value.data() != nullptr; }

// The value of digits that every reader takes alike: no leading zero, and at most a ".0" after
// them.
inline std::optional<std::uint64_t> plain_word(std::string_view text) {
  chop(text, ".0");
  constexpr std::string_view largest = "18446744073709551615";
  const bool fits =
      text.size() < largest.size() || (text.size() == largest.size() && text <= largest);
  if (text.empty() || !fits || (text[0] == '0' && text.size() > 1)) return std::nullopt;
  std::uint64_t word = 0;
  for (const char c : text) {
    if (!is_digit(c)) return std::nullopt;
    word = 10 * word + static_cast<unsigned>(c - '0');
  }
  return word;
}

Error wrong_count(std::size_t count) {
  return {fmt::format("expected the 4 numbers sx sy tx ty, but found {}", count)};
}

}  // namespace

void Record::set(std::size_t role, std::string_view text) {
  if (!is_given(text)) text = "";
  if (named_[role].empty()) {
    named_[role] = text;
  } else if (!text.empty() && text != named_[role]) {
    rivals_[role] = text;
  }
}

void Record::add(Label label, std::string_view text) {
  if (is_coordinate(label) || is_answer(label)) {
    has_coordinate_names_ |= is_coordinate(label);
    set(role_of(label), text);
  } else if (label == Label::start && start_count_ < 2) {
    set(role_of(Label::sx) + start_count_++, text);
  } else if (label == Label::target && target_count_ < 2) {
    set(role_of(Label::tx) + target_count_++, text);
  } else if (label == Label::input && input_count_ < 4) {
    set(input_count_++, text);
  } else if (label == Label::start || label == Label::target) {
    set(role_of(label == Label::start ? Label::sy : Label::ty), text);
  } else if (label != Label::other) {
    if (unlabelled_count_ < unlabelled_.size()) {
      unlabelled_[unlabelled_count_] = is_given(text) ? text : "";
    }
    ++unlabelled_count_;
  }
}

void Record::add_text(Label label, std::string_view text) {
  if (label == Label::other) return;
  if (is_coordinate(label) || is_answer(label) || plain_word(text)) return add(label, text);
  thread_local std::vector<Field> fields;
  split_fields(text, fields);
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

bool Record::has(Label label) const {
  if (label == Label::start || label == Label::input) return has(Label::sx);
  if (label == Label::target) return has(Label::tx);
  return is_known(label) && is_given(named_[role_of(label)]);
}

bool Record::has_whole_query() const {
  return std::count_if(named_.begin(), named_.begin() + 4, is_given) + unlabelled_count_ >= 4;
}

Result<Record::Values> Record::values_in_order() const {
  Values values = named_;
  std::size_t used = 0;
  for (std::size_t role = 0; role <= expected_role && used < unlabelled_count_; ++role) {
    if (!is_given(values[role])) values[role] = unlabelled_[used++];
  }
  const auto given = std::count_if(values.begin(), values.begin() + 4, is_given);
  if (given == 4 && used == unlabelled_count_) return values;

  Error why = wrong_count(static_cast<std::size_t>(given) + unlabelled_count_ - used +
                          (given == 4 && !is_given(named_[expected_role]) ? 1 : 0));
  if (given < 4 && has_coordinate_names_) {
    const auto* const gap = std::find_if_not(values.begin(), values.end(), is_given);
    why.cause = fmt::format("{} is missing", role_names[gap - values.begin()]);
  } else if (given < 4 && !misfit_.empty()) {
    why.cause = fmt::format("{}: {}", excerpt(misfit_), why.cause);
  }
  return failed(why);
}

Result<> Record::check_rival(std::size_t role) const {
  if (rivals_[role].empty()) return {};
  const auto first = parser_(named_[role]);
  const auto second = parser_(rivals_[role]);
  if (first && second && *first == *second) return {};
  return error(fmt::format("{} is given twice, as {} and as {}", role_names[role],
                           excerpt(named_[role]), excerpt(rivals_[role])));
}

Result<> Record::read_wide_query(const Values& values, Entry& entry) const {
  std::array<Number, 4> n;
  for (std::size_t role = 0; role < n.size(); ++role) {
    if (auto alone = check_rival(role); !alone) return alone;
    auto number = parser_(values[role]);
    if (number && *number < 0) {
      number =
          error(excerpt(values[role]) + " is negative; coordinates are whole numbers from 0 up");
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

Result<Entry> Record::read(Purpose purpose, std::size_t line) const {
  const auto placed = [&](Error why) {
    why.line = line;
    if (in_arrays_ && why.kind == Error::unreadable) why.kind = Error::other_shape;
    return failed(std::move(why));
  };
  const auto values = values_in_order();
  if (!values) return placed(values.error());

  Entry entry{{}, {}, line, has_coordinate_names_, in_arrays_ && !has_coordinate_names_};
  std::array<std::uint64_t, 4> words{};
  bool all_plain = true;
  for (std::size_t role = 0; role < words.size(); ++role) {
    const auto word = plain_word((*values)[role]);
    all_plain &= word.has_value() && rivals_[role].empty();
    words[role] = word.value_or(0);
  }
  if (all_plain) {
    entry.query = Entry::InWords{{words[0], words[1]}, {words[2], words[3]}};
  } else if (const auto wide = read_wide_query(*values, entry); !wide) {
    return placed(wide.error());
  }
  if (purpose == Purpose::queries) return entry;

  // An empty `expected` does not turn what a program gave into the claim.
  const std::size_t role = is_given((*values)[expected_role]) ? expected_role : output_role;
  if (const auto alone = check_rival(role); !alone) return placed(alone.error());
  if (const auto claim = add_claim(entry, (*values)[role], parser_); !claim) {
    return placed(claim.error());
  }
  return entry;
}

Result<> add_claim(Entry& entry, std::string_view text, Record::Parser parser) {
  text = trimmed(text);
  if (text.empty()) return {};
  std::string_view digits = text;
  const std::int64_t sign = eat(digits, "-") ? -1 : 1;
  if (const auto word = plain_word(digits); word && *word <= INT64_MAX) {
    entry.claim = sign * static_cast<std::int64_t>(*word);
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
