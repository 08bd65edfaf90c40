#include "check/discovery/roster.hpp"

#include "support/samples.hpp"

namespace minmoves {
namespace {

using testing::ElementsAre;

// The form, and then each student as "id, name: files".
std::vector<std::string> read_from(const std::vector<std::string>& entries) {
  const Roster roster = roster_of(entries);
  std::vector<std::string> rows{std::string(roster.form)};
  for (const Student& student : roster.students) {
    std::string& row = rows.emplace_back(student.id + ", " + student.name + ':');
    for (const Student::Part& part : student.parts)
      row += ' ' + (part.own_name.empty() ? part.entry : part.own_name);
  }
  return rows;
}

TEST(Roster, GathersMoodlesFilesAndFolders) {
  EXPECT_THAT(
      read_from({"Ann A_7_assignsubmission_file_a.py",
                 "Ann A_7_assignsubmission_onlinetext_note.html", "Bo_8_assignsubmission_file/"}),
      ElementsAre("Moodle's export", "7, Ann A: a.py note.html",
                  "8, Bo: Bo_8_assignsubmission_file/"));
}

TEST(Roster, GivesCanvassFilesTheirOwnNames) {
  EXPECT_THAT(
      read_from(
          {"ann_LATE_41_901_Solution-2.java", "ann_LATE_41_902_Walk.java", "bo_42_903_my_a.py"}),
      ElementsAre("Canvas's export", "41, ann: Solution.java Walk.java", "42, bo: my_a.py"));
}

TEST(Roster, TakesTheLastAttemptAndNoReceiptOrIndex) {
  const std::vector<std::string> attempts{"Lab 1_ann_attempt_2026-03-02-14-05-09_old.py",
                                          "Lab 1_ann_attempt_2026-03-03-08-00-00.txt",
                                          "Lab 1_ann_attempt_2026-03-03-08-00-00_new.py"};
  EXPECT_THAT(read_from(attempts), ElementsAre("Blackboard's export", "ann, ann: new.py"));
  EXPECT_THAT(roster_of(attempts).students[0].note, HasSubstr("the last of 2 attempts"));
  EXPECT_THAT(read_from({"41-55 - Ann - Mar 2, 2026 1026 PM - new.py",
                         "41-55 - Ann - Mar 2, 2026 926 PM - old.py", "index.html"}),
              ElementsAre("Brightspace's export", "41, Ann: new.py"));
}

TEST(Roster, LeavesOtherNamesAsTheyAre) {
  EXPECT_THAT(read_from({"lab_1_101_ada.py", "lab_1_101_bo.py"}),
              ElementsAre("", ", : lab_1_101_ada.py", ", : lab_1_101_bo.py"));
}

}  // namespace
}  // namespace minmoves
