#include "data/formats/row_shape.hpp"

#include <array>

#include "common/query/digits.hpp"
#include "common/query/header.hpp"

namespace minmoves {
namespace {

constexpr std::size_t longest_row = 800;

// In the made-up row, each run of digits is this plus the index of its piece. With three digits
// each, runs that a comma could join into one number are joined, and then no shape is learned.
constexpr std::uint64_t first_marker = 100;

}  // namespace

void RowShape::add_fixed(std::string_view text) {
  for (const char c : text) {
    if (pieces_.back().size == 8) pieces_.emplace_back();
    Piece& piece = pieces_.back();
    reinterpret_cast<char*>(&piece.bytes)[piece.size] = c;
    reinterpret_cast<char*>(&piece.mask)[piece.size++] = '\xFF';
  }
}

void RowShape::add_slot(Slot slot) {
  pieces_.back().slot = slot;
  pieces_.emplace_back();
}

bool RowShape::assign(std::uint64_t number, Slot slot) {
  const std::uint64_t index = number - first_marker;
  if (index >= pieces_.size() || pieces_[index].slot != any_digits) return false;
  pieces_[index].slot = slot;
  return true;
}

std::optional<RowShape> RowShape::learn(std::string_view line,
                                        std::span<const std::string_view> unread,
                                        const Reader& read) {
  // After a backslash, letters and digits mean something else.
  if (line.size() > longest_row || !line.ends_with('\n') || contains(line, "\\"))
    return std::nullopt;
  RowShape shape;
  std::string made_up;
  while (!line.empty()) {
    const bool is_zero_fraction = line.starts_with(".0") && !is_digit(line[2]);
    std::string_view rest = line;
    const std::string_view run = is_digit(line[0])    ? eat_while(rest, is_digit)
                                 : is_letter(line[0]) ? eat_while(rest, is_word)
                                                      : line.substr(0, is_zero_fraction ? 2 : 1);
    line.remove_prefix(run.size());
    const auto holds_run = [&](std::string_view part) {
      return part.data() <= run.data() && run.data() < part.data() + part.size();
    };
    if (is_digit(run[0])) {
      made_up += std::to_string(first_marker + shape.pieces_.size() - 1);
      shape.add_slot(any_digits);
    } else if (is_letter(run[0]) && std::any_of(unread.begin(), unread.end(), holds_run)) {
      made_up += run;
      shape.add_slot(any_word);
    } else {
      made_up += run;
      shape.add_fixed(run);
    }
  }

  const std::optional<Entry> entry = read(made_up);
  const auto* const q = entry ? std::get_if<Entry::InWords>(&entry->query) : nullptr;
  if (q == nullptr || !shape.assign(q->start.x, sx) || !shape.assign(q->start.y, sy) ||
      !shape.assign(q->target.x, tx) || !shape.assign(q->target.y, ty)) {
    return std::nullopt;
  }
  if (entry->claim) {
    const auto* const answer = std::get_if<std::int64_t>(&*entry->claim);
    if (answer == nullptr || !shape.assign(static_cast<std::uint64_t>(std::abs(*answer)), claim))
      return std::nullopt;
    shape.claim_sign_ = *answer < 0 ? -1 : 1;
  }
  shape.is_named_ = entry->is_named;
  shape.in_arrays_ = entry->in_arrays;
  return shape;
}

std::size_t RowShape::match(std::string_view text, Entry& entry) const {
  std::array<std::uint64_t, 5> numbers{};
  std::size_t at = 0;
  for (const Piece& piece : pieces_) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, text.data() + at, sizeof bytes);
    at += piece.size;
    if ((bytes & piece.mask) != piece.bytes || at > text.size()) return 0;
    if (piece.slot == nothing) continue;
    const std::size_t begin = at;
    if (piece.slot == any_word) {
      if (at == text.size() || !is_letter(text[at])) return 0;
      while (at < text.size() && is_word(text[at])) ++at;
      if (labels_sums(text.substr(begin, at - begin))) return 0;
      continue;
    }
    at = digits_end(text, at);
    // The 000 of `1,000` may be no number of its own.
    if (at > begin + 1 && text[begin] == '0' && text.substr(0, begin).ends_with(',')) return 0;
    if (at == begin || (piece.slot != any_digits &&
                        !read_plain_word({text.data() + begin, at - begin}, numbers[piece.slot])))
      return 0;
  }
  if (numbers[claim] > INT64_MAX) return 0;
  entry.query = Entry::InWords{{numbers[sx], numbers[sy]}, {numbers[tx], numbers[ty]}};
  entry.claim.reset();
  if (claim_sign_ != 0) entry.claim = claim_sign_ * static_cast<std::int64_t>(numbers[claim]);
  entry.is_named = is_named_;
  entry.in_arrays = in_arrays_;
  return at;
}

}  // namespace minmoves
