#include "data/claims/forms.hpp"

#include "data/claims/pattern.hpp"
#include "data/claims/statement.hpp"

namespace minmoves {
namespace {

// pattern.hpp has the notation. docs/reference.md shows each form, and a test holds it to that.
constexpr std::string_view claim_forms[] = {
    "assert CONDITION REASON?",
    "assert all ( [ OTHERS? EQUATION MESSAGE? ] )",
    "#? OWNER? ASSERTS !? ( CONTEXT? CONDITION MESSAGE? ) STREAM?",
    "OWNER? EQUALS !? TYPE? ( CONTEXT? ROLE? CALL , ROLE? EXPECTED MESSAGE? ) STREAM?",
    "OWNER? EQUALS !? TYPE? ( CONTEXT? ROLE? EXPECTED , ROLE? CALL MESSAGE? ) STREAM?",
    "OWNER? EXPECT TYPE? ( CALL MESSAGE? ) LINKS? . MATCHES TYPE? ( EXPECTED MESSAGE? )",
    "OWNER? EXPECT ( CALL ) . TO MATCHER",
    "CALL LINKS? . MATCHES ( VALUE MESSAGE? )",
    "CALL SHOULD_BE VALUE",
    "So ( CALL , ShouldEqual , VALUE )",
    "if? DIFFERENCE FAILURE ...",
    "if ( DIFFERENCE ) FAILURE ...",
    "OWNER? PRINT ( CONTEXT? EQUATION MESSAGE? )",
    "OWNER? cout << ( EQUATION ) STREAM?",
    "OWNER? PRINT ( CALL , NUMBER )",
    "TEXT SUBJECT GIVES NUMBER TEXT",
};

constexpr std::string_view truth_forms[] = {
    "assert not? SUBJECT REASON?",
    "OWNER? ASSERTS !? ( CONTEXT? !? SUBJECT MESSAGE? )",
    "OWNER? DENIES ( CONTEXT? SUBJECT MESSAGE? )",
};

constexpr std::string_view denial_forms[] = {"if? EQUATION FAILURE ...",
                                             "if ( EQUATION ) FAILURE ..."};

constexpr std::string_view assignment_forms[] = {
    "var VALUE NAME = CALL",
    "if? DECLARATION? VALUE ANNOTATION? BECOMES CALL",
};

constexpr std::string_view row_forms[] = {
    "DECLARATION? NAME = SUBJECT",
    "OWNER APPENDS SUBJECT",
    "OWNER? CHECKS SUBJECT",
    "yield DECLARATION? ARRAY? SUBJECT",
};

constexpr Term lists[] = {
    {"ASSERTS",
     "assert Assert assertTrue assert_true ok True IsTrue That static_assert debug_assert check "
     "require expect ASSERT_TRUE EXPECT_TRUE CHECK REQUIRE BOOST_CHECK BOOST_TEST XCTAssertTrue"},
    {"DENIES", "assertFalse assert_false False IsFalse ASSERT_FALSE EXPECT_FALSE XCTAssertFalse"},
    {"EQUALS",
     "assertEqual assertEquals assertSame assert_equal assert_eq AssertEqual Equal Equals "
     "EqualValues AreEqual equal strictEqual deepEqual deepStrictEqual is EXPECT_EQ ASSERT_EQ "
     "CHECK_EQ REQUIRE_EQ BOOST_CHECK_EQUAL XCTAssertEqual TEST_ASSERT_EQUAL TEST_ASSERT_EQUAL_INT "
     "assertThat assert_that That EXPECT_THAT ASSERT_THAT expect expectEqual expect_eq check "
     "checkEqual checkResult"},
    {"EXPECT", "expect Expect assertThat assert_that"},
    {"MATCHES",
     "toBe toEqual toStrictEqual isEqualTo is_equal_to equal equals eq eql Be ShouldBe shouldBe"},
    {"MATCHER_NAME", "equalTo EqualTo equal_to equals Equal is eq Eq Some Ok valueOf"},
    {"LINK", "to be deep should Should as describedAs"},
    {"TO", "to To"},
    {"SHOULD_BE", "shouldBe shouldEqual shouldBeEqualTo mustBe"},
    {"FAILS", "raise throw panic abort fail Fail FailNow Error Errorf Fatal Fatalf"},
    {"PRINT", printers},
    {"APPENDS", appenders},
    {"CHECKS", "check test verify run t tc runTest run_test testCase test_case runCase run_case"},
    {"ROLE_NAME", "expected actual first second"},
    {"INTEGER", "int long Number"},
    {"IS", "== === is"},
    {"IS_NOT", "!= !=="},
    {"AND", "and &&"},
    {"DOT", ". :: ->"},
    {"BECOMES", "= :="},
    {"ARROW", "== === = => -> → returns gives is"},
};

constexpr Term phrases[] = {
    {"CALL", "SUBJECT | ( SUBJECT ) | INTEGER ( SUBJECT )"},
    {"EQUATION", "CALL IS VALUE | VALUE IS CALL"},
    {"DIFFERENCE", "CALL IS_NOT VALUE | VALUE IS_NOT CALL"},
    {"CONDITION", "BEFORE? EQUATION AFTER? | ( EQUATION )"},
    {"BEFORE", "OPERAND IS OPERAND AND BEFORE?"},
    {"AFTER", "AND OPERAND IS OPERAND AFTER? | AND STRING"},
    {"OTHERS", "OPERAND IS OPERAND , OTHERS?"},
    {"EXPECTED", "MATCHER | VALUE"},
    {"MATCHER", "OWNER? TYPE? MATCHER_NAME TYPE? ( EXPECTED )"},
    {"LINKS", ". LINK ARGUMENTS? LINKS?"},
    {"ARGUMENTS", "( STRING? )"},
    {"OWNER", "$? NAME DOT OWNER?"},
    {"TYPE", "< OWNER? NAME >"},
    {"CONTEXT", "t , | STRING ,"},
    {"ROLE", "ROLE_NAME = | ROLE_NAME :"},
    {"MESSAGE", ", REST | ,"},
    {"REASON", ", REST | : REST"},
    {"STREAM", "<< REST"},
    {"FAILURE", "{ OWNER? FAILS | : OWNER? FAILS | OWNER? FAILS | { END"},
    {"GIVES", "ARROW | should be | should return | should equal"},
    {"DECLARATION", "OWNER? NAME DECLARATION? | $"},
    {"ANNOTATION", ": NAME"},
    {"ARRAY", "[ ]"},
};

template <std::size_t count>
std::optional<Range> first_match(const Tokens& tokens, Range subject,
                                 const std::string_view (&forms)[count]) {
  Matcher matcher(tokens, subject, {lists, phrases});
  for (const std::string_view form : forms) {
    if (const auto value = matcher.match(form)) return value;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Range> expected_value(const Tokens& tokens, Range subject) {
  return first_match(tokens, subject, claim_forms);
}

bool is_taken_for_truth(const Tokens& tokens, Range subject) {
  return first_match(tokens, subject, truth_forms).has_value();
}

bool fails_if_equal(const Tokens& tokens, Range subject) {
  return first_match(tokens, subject, denial_forms).has_value();
}

std::optional<Range> assigned_variable(const Tokens& tokens, Range subject) {
  return first_match(tokens, subject, assignment_forms);
}

bool is_lone_row(const Tokens& tokens, Range brackets) {
  // Five numbers in square brackets or braces that are given to a variable are only a list.
  const bool is_list = tokens[brackets.begin - 1].is("=") && !tokens[brackets.begin].is("(");
  // The brackets of the table may have been left out when it was pasted.
  const Token& next = tokens[brackets.end];
  const bool is_line_of_table =
      tokens[brackets.begin].starts_line && tokens[brackets.begin].parent == Token::no_index &&
      (next.is(",") || (next.starts_line && tokens[brackets.begin - 1].is(",")));
  return is_line_of_table || (!is_list && first_match(tokens, brackets, row_forms));
}

bool is_in_test_attribute(const Tokens& tokens, std::size_t index) {
  constexpr std::string_view attributes =
      "parametrize expand CsvSource TestCase TestCaseData InlineData DataRow each case test_case "
      "Values ValuesIn GENERATE";
  for (int depth = 0; depth < 4 && index != Token::no_index; ++depth) {
    const bool is_named_case = tokens.match(index - 3, "case ::");  // Rust's #[case::first(…)]
    if (tokens[index].is("(") && (tokens[index - 1].is_any(attributes) || is_named_case))
      return true;
    index = tokens[index].parent;
  }
  return false;
}

}  // namespace minmoves
