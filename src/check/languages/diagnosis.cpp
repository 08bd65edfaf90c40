#include "check/languages/diagnosis.hpp"

#include <fmt/format.h>

namespace minmoves {
namespace {

std::size_t value_of(std::string_view digits) {
  std::size_t value = 0;
  for (const char digit : digits.substr(0, 9))
    value = 10 * value + static_cast<std::size_t>(digit - '0');
  return value;
}

// The digits of the line in `a.c:12`, `a.cs(12,3)`, `a.cs:line 12` or `a.py", line 12`.
std::string_view line_digits(std::string_view after_file) {
  if (!eat_any(after_file, {":line ", "\", line ", ":", "("})) return after_file.substr(0, 0);
  return eat_while(after_file, is_digit);
}

// The line that a message names in `file`, if it names any.
std::optional<std::size_t> line_named(std::string_view message, std::string_view file) {
  for (std::size_t at = 0; (at = message.find(file, at)) != npos; ++at) {
    const std::string_view digits = line_digits(message.substr(at + file.size()));
    if (!digits.empty()) return value_of(digits);
  }
  return std::nullopt;
}

bool is_stack_frame(std::string_view line) {
  line = trimmed(line);
  return line.starts_with("at ") || (line.size() > 1 && line[0] == '#' && is_digit(line[1]));
}

// Frames that differ only in their numbers and addresses are the same.
std::string shape_of(std::string_view line) {
  std::string shape;
  while (!line.empty()) {
    if (eat_while(line, is_digit).empty()) {
      shape += line[0];
      line.remove_prefix(1);
    } else {
      eat_while(line, is_word);
    }
  }
  return shape;
}

// Keeps one copy of up to four lines that repeat.
std::string with_repeats_folded(const std::vector<std::string>& lines) {
  std::vector<std::string> shapes(lines.size());
  std::transform(lines.begin(), lines.end(), shapes.begin(), shape_of);
  std::string text;
  for (std::size_t at = 0; at < lines.size();) {
    std::size_t period = 1;
    std::size_t copies = 1;
    for (std::size_t tried = 1; tried <= 4 && copies < 3; ++tried) {
      std::size_t end = at + tried;
      while (end < lines.size() && shapes[end] == shapes[end - tried]) ++end;
      if ((end - at) / tried >= 3) std::tie(period, copies) = std::pair(tried, (end - at) / tried);
    }
    for (std::size_t i = 0; i < period; ++i) text += lines[at + i] + '\n';
    if (copies > 1) text += fmt::format("    [repeated {} more times]\n", copies - 1);
    at += period * copies;
  }
  return std::string(without_blank_ends(text));
}

// Without the lines that only say where the compiler is, such as "In function 'f':".
std::string_view from_first_error(std::string_view errors) {
  const std::size_t error = errors.find("error");
  return error == npos ? errors : errors.substr(errors.rfind('\n', error) + 1);
}

// A compiler's messages, each with the lines that lead up to it, and the code and notes below it.
std::vector<std::string_view> messages_in(std::string_view said) {
  std::vector<std::string_view> messages;
  bool is_complete = true;
  for (const std::string_view line : split(said, '\n')) {
    const bool goes_on = (!line.empty() && is_gap(line[0])) || contains(line, ": note: ");
    if (is_complete && (!goes_on || messages.empty())) {
      messages.push_back(line);
      is_complete = false;
    }
    messages.back() = {messages.back().data(), line.data() + line.size()};
    is_complete = is_complete || reports_any(line, ": warning|error");
  }
  return messages;
}

bool is_warning(std::string_view message) {
  return reports_any(message, ": warning: |: warning CS");
}

std::string without_warnings(std::string_view said) {
  std::vector<std::string> errors;
  for (const std::string_view message : messages_in(said)) {
    if (!is_warning(message)) errors.emplace_back(message);
  }
  return joined(errors, "\n");
}

}  // namespace

bool reports_any(std::string_view text, std::string_view alternatives) {
  const std::vector<std::string_view> lines = split(text, '\n');
  return std::any_of(lines.begin(), lines.end(), [&](std::string_view line) {
    return !line.starts_with(' ') && find_any(line, alternatives) != npos;
  });
}

std::optional<Version> version_in(std::string_view version_text) {
  eat_while(version_text, std::not_fn(is_digit));
  if (version_text.empty()) return std::nullopt;
  const auto major = static_cast<int>(value_of(eat_while(version_text, is_digit)));
  const auto minor =
      static_cast<int>(eat(version_text, ".") ? value_of(eat_while(version_text, is_digit)) : 0);
  return Version(major, minor);
}

Diagnosis::Diagnosis(Listing listing, const Adapted& adapted, std::string file)
    : listing_(std::move(listing)),
      lines_above_(adapted.lines_above),
      lines_within_(adapted.lines_within),
      added_(adapted.added),
      file_(std::move(file)),
      judged_file_(listing_.language->judged_file()) {
  std::erase(added_, "}");  // the user has such lines too
}

std::optional<std::size_t> Diagnosis::users_line(std::size_t judged_line) const {
  const auto later = std::upper_bound(lines_within_.begin(), lines_within_.end(), judged_line);
  const std::size_t line =
      judged_line - lines_above_ - static_cast<std::size_t>(later - lines_within_.begin());
  return judged_line > lines_above_ && line <= count_of(listing_.source, '\n') + 1
             ? std::optional(line)
             : std::nullopt;
}

std::string Diagnosis::in_users_terms(std::string_view text) const {
  std::vector<std::string> lines;
  bool was_dropped = false;
  // A sanitizer's summary repeats its first line, and is followed by a map of its own memory.
  for (const std::string_view line : split(text.substr(0, text.find("SUMMARY: ")), '\n')) {
    const bool quotes_ours =
        std::any_of(added_.begin(), added_.end(),
                    [&](const std::string& ours) { return contains(line, ours); });
    const bool points_at_it = was_dropped && line.find_first_not_of(" \t|^~-") == npos;
    const bool is_foreign_frame =
        is_stack_frame(line) && !contains(line, judged_file_) && !contains(line, "Solution");
    const bool is_ruler = line.starts_with("=========");
    was_dropped = quotes_ours;
    if (quotes_ours || points_at_it || is_foreign_frame || is_ruler) continue;

    std::string& rewritten = lines.emplace_back();
    std::string_view rest = line;
    for (std::size_t at = 0; (at = rest.find(judged_file_)) != npos;) {
      std::string_view before = rest.substr(0, at);
      chop(before, "./");
      rest.remove_prefix(at + judged_file_.size());
      const std::string_view digits = line_digits(rest);
      const auto number = users_line(value_of(digits));
      rewritten += before;
      if (digits.empty()) {
        rewritten += file_;
        continue;
      }
      rewritten += number
                       ? file_ + std::string(rest.data(), digits.data()) + std::to_string(*number)
                       : "(the judge's call)";
      rest.remove_prefix(static_cast<std::size_t>(digits.data() - rest.data()) + digits.size());
      const std::size_t column_digits = line_digits(rest).size();
      if (!number && column_digits > 0) rest.remove_prefix(column_digits + 1);
    }
    rewritten += rest;
    if (is_stack_frame(line) && contains(line, judged_file_) && !line_named(rewritten, file_))
      lines.pop_back();
  }
  return with_repeats_folded(lines);
}

bool Diagnosis::shows(const ExcusableError& excuse, std::string_view error_line) const {
  if (find_any(error_line, excuse.error) == npos) return false;
  // A suggestion such as "did you mean 'print'?" is no use of that name.
  if (!excuse.names.empty() &&
      !Tokens(error_line.substr(0, error_line.find("did you mean")), syntax::words)
           .has_any(excuse.names))
    return false;
  const std::string last_word(error_line.substr(error_line.rfind(' ') + 1));
  if (excuse.applies != nullptr &&
      !excuse.applies(Tokens(listing_.source, *listing_.language->syntax), last_word))
    return false;
  if (excuse.on_line.empty()) return true;
  const auto line = users_line(line_named(error_line, judged_file_).value_or(0));
  if (!line) return false;
  const Tokens tokens(split(listing_.source, '\n')[*line - 1], *listing_.language->syntax);
  const std::vector<std::string_view> wanted = split(excuse.on_line, ' ');
  return std::all_of(wanted.begin(), wanted.end(),
                     [&](std::string_view token) { return tokens.has(token); });
}

std::set<std::size_t> Diagnosis::users_lines_in(std::string_view errors) const {
  std::set<std::size_t> lines;
  std::set<std::size_t> of_notes;
  bool follows_note = false;  // Rust names the place on the next line
  for (const std::string_view text : split(errors, '\n')) {
    const bool is_note = follows_note || contains(text, ": note: ");
    if (const auto line = users_line(line_named(text, judged_file_).value_or(0)))
      (is_note ? of_notes : lines).insert(*line);
    follows_note = text.starts_with("note: ") || text.starts_with("help: ");
  }
  return lines.empty() ? of_notes : lines;
}

Ruling Diagnosis::quoting(Ruling ruling, std::string_view said) const {
  ruling.quoted = first_and_last_lines(in_users_terms(said), 15);
  const bool innermost_comes_last = listing_.language->lists_innermost_frame_last;
  for (const std::string_view text : split(said, '\n')) {
    const auto line = users_line(line_named(text, judged_file_).value_or(0));
    if (line && (ruling.line == 0 || innermost_comes_last)) ruling.line = *line;
  }
  return ruling;
}

std::vector<std::string> Diagnosis::warnings_in(std::string_view said) const {
  constexpr std::size_t most_warnings = 6;
  std::vector<std::string> warnings;
  for (std::string_view rest = said; !rest.empty();) {
    std::string_view text = eat_line(rest);
    const std::size_t word = find_any(text, ": warning|: SyntaxWarning");
    const bool is_of_style = find_any(text, listing_.language->warnings_of_style) != npos;
    if (word == npos || is_of_style || contains(text, "mm3609_")) continue;
    // GCC may place an unset variable where its value ends up, in our code. A note follows.
    const std::string_view place =
        contains(text, "uninitialized") && contains(rest, "' was declared here")
            ? rest.substr(rest.rfind('\n', rest.find("' was declared here")) + 1)
            : text;
    const auto line = users_line(line_named(place, judged_file_).value_or(0));
    if (!line) continue;
    text.remove_prefix(std::min(text.find(": ", word + 2), text.size() - 2) + 2);
    const std::string warning = fmt::format("line {}: {}", *line, text);
    if (std::find(warnings.begin(), warnings.end(), warning) == warnings.end())
      warnings.push_back(warning);
  }
  warnings.resize(std::min(warnings.size(), most_warnings));
  return warnings;
}

Ruling Diagnosis::blame_for(std::string_view errors, std::optional<Version> installed) const {
  const Language& language = *listing_.language;
  for (const ExcusableError& excuse : language.excusable_errors) {
    const bool may_lack_it = !excuse.since || (installed && *installed < *excuse.since);
    for (const std::string_view line : split(errors, '\n')) {
      if (!may_lack_it || !shows(excuse, line)) continue;
      return {.verdict = Verdict::not_judged,
              .cause = fmt::format("it needs {}", excuse.missing.what),
              .advice = std::string(excuse.missing.advice),
              .may_lack_file = excuse.missing.may_be_file};
    }
  }
  // A bracket that is left open is noticed only in the lines that we add.
  if (users_lines_in(errors).empty() &&
      !Tokens(listing_.source, *language.syntax).has_unmatched_bracket()) {
    return {Verdict::not_judged, "it could not be built, but the errors name no line of it",
            std::string(language.toolchain)};
  }
  const bool has_hash_comment = !language.syntax->hash_comments &&
                                !language.syntax->has_directives &&
                                contains('\n' + listing_.source, "\n# ");
  if (has_hash_comment) {
    return {Verdict::compile_error, fmt::format("# does not start a comment in {}", language.name),
            "write // instead"};
  }
  return {.verdict = Verdict::compile_error,
          .may_lack_file = find_any(errors, language.unknown_names) != npos};
}

BuildError Diagnosis::of_compile_errors(std::string_view said,
                                        std::optional<Version> installed) const {
  const std::string errors = without_warnings(said);
  // The later errors often only follow from the first.
  const std::string_view first = from_first_error(errors);
  const std::string_view syntax_errors = listing_.language->syntax_errors;
  return {
      .ruling = quoting(blame_for(errors, installed), errors),
      .is_of_syntax = syntax_errors.empty() || reports_any(split(first, '\n')[0], syntax_errors),
      .is_on_users_line = users_line(line_named(first, judged_file_).value_or(0)).has_value(),
      .lines = users_lines_in(errors)};
}

}  // namespace minmoves
