// Missions as files, and what their goals mean.

#include "model/base/json.h"
#include "model/core/objective.h"
#include "model/match/attempt.h"
#include "model/storage/files.h"
#include "model/storage/journal_file.h"
#include "model/storage/mission_file.h"
#include "model/storage/position_file.h"
#include "model/storage/puzzle_file.h"
#include "tests/support/matches.h"

namespace mission_file_test {

using namespace tf;
using namespace tf::test;

class MissionFileTest : public QObject
{
    Q_OBJECT

    static QByteArray sample() { return *readFile(TEST_DATA "/missions/outpost.tfmission"); }

    static Expected<Mission> edited(const QByteArray &changes)
    {
        return readMission(withDefaults(*parseJsonObject(changes), *parseJsonObject(sample())),
                           catalog());
    }

    /// The player's actions, with the rivals' between them, whatever the verdict on the way.
    static Match attempt(const Mission &mission, const QString &actions)
    {
        Match match(Setup::forObjective(Objective::ofMission(mission)));
        for (const QString &action : actions.split(u';')) {
            bool isLegal = bool(match.play(action));
            while (isLegal && match.toMove().value_or(0) != 0)
                isLegal = bool(match.play(mission.reply(*match.view(Viewer::atSeat(1)))));
            if (!isLegal)
                qFatal("%s is illegal", qPrintable(action));
        }
        return match;
    }

private slots:
    void aMissionSurvivesItsFileAndGivesAStart()
    {
        const Mission mission = *edited(R"({"rivalLevels": ["level:6"], "final": true})");
        const QByteArray bytes = encodeMission(mission);
        QCOMPARE(encodeMission(*decodeMission(bytes, catalog())), bytes);
        const Setup setup = Setup::forObjective(Objective::ofMission(mission));
        QCOMPARE(setup.seats[1].name, "The Raiders");
        QCOMPARE(setup.seats[1].player.id(), "level:6");
        QVERIFY(PositionFile::decode(bytes, catalog(), nullptr)->rules == mission.rules);
        QVERIFY(asShared(mission).id != asShared(*edited("{}")).id);
    }

    void aFaultIsNamed_data()
    {
        QTest::addColumn<QByteArray>("changes");
        QTest::addColumn<QString>("cause");
        const std::initializer_list<std::pair<const char *, const char *>> faults{
            {R"({"format": "threefronts"})", "not a Three Fronts mission"},
            {R"({"version": 2})", "newer"},
            {R"({"game": "battleship"})", "has no missions"},
            {R"({"id": "../up"})", "'id' must be"},
            {R"({"title": " "})", "needs a 'title'"},
            {R"({"rival": "cmd:true"})", "unknown level"},
            {R"({"rivalLevels": ["zero:file"]})", "rivalLevels: unknown level"},
            {R"({"rivalNames": ["A", "B"]})", "the limit is 1"},
            {R"({"nodes": 2000000})", "'nodes' must be"},
            {R"({"seat": 2})", "'seat' must be"},
            {R"({"solution": [3]})", "must be text"},
            {R"({"rules": {"stars": 5}})", "start: view: the number of stars"},
            {R"({"goal": {"ownn": [3]}})", "goal: unknown field 'ownn'"},
            {R"({"goal": {"own": [5]}})", "from 1 to 4"},
            {R"({"goal": {"own": [1]}})", "met at the start"},
            {R"({"goal": {"keep": [2]}})", "star 2 cannot be kept"},
            {R"({"goal": {"defeat": [0]}})", "own seat"},
            {R"({"goal": {"points": 3}})", "no giant"},
            {R"({"goal": {"gold": {"by": 3}}})", "both"},
            {R"({"goal": {"silver": {"by": 3}, "gold": {"by": 9}}})", "more turns than silver"},
            {R"({"goal": {"silver": {"by": 13}}})", "silver: 'by' must be"}};
        for (const auto &[changes, cause] : faults)
            QTest::newRow(changes) << QByteArray(changes) << cause;
    }

    void aFaultIsNamed()
    {
        QFETCH(QByteArray, changes);
        QFETCH(QString, cause);
        VERIFY_REFUSED(edited(changes), cause);
    }

    void aHugeOrTornFileIsRefused()
    {
        VERIFY_REFUSED(decodeMission(sample() + QByteArray(1 << 20, ' '), catalog()), "1 MiB");
        VERIFY_REFUSED(decodeMission(sample().first(200), catalog()), "not valid JSON");
    }

    void theMedalGoesByTheTurnAndHelpRulesOutGold()
    {
        const Mission mission = *edited("{}");
        Match quick = attempt(mission, "1 3 30;end;end");
        QCOMPARE(judgeAttempt(mission, quick).verdict.medal, 3);
        quick.markAssisted();
        QCOMPARE(judgeAttempt(mission, quick).verdict.medal, 2);
        QCOMPARE(judgeAttempt(mission, attempt(mission, "end;1 3 30;end;end")).verdict.medal, 2);
        QCOMPARE(judgeAttempt(mission, attempt(mission, "end;end;1 3 30;end;end")).verdict.medal,
                 1);
        QCOMPARE(verdictOfWaiting(mission).why, "You lost star 1 on turn 5.");
    }

    void theFirstVerdictStands()
    {
        const Mission mission = *edited("{}");
        const Match match = attempt(mission, "1 3 30;end;end;end;end;end");
        const Ruling ruling = judgeAttempt(mission, match);
        QVERIFY(ruling.verdict.state == Verdict::State::Solved && ruling.cursor < match.cursor());
        QVERIFY(judgeAttempt(mission, match, match.cursor()).verdict.state
                == Verdict::State::Failed);
    }

    void aLastingGoalCountsOnlyAtTheLimit()
    {
        const Mission mission = *edited(R"({"goal": {"last": true, "stars": 2},
            "rules": {"stars": 4, "hold": 0, "turnLimit": 3}})");
        QVERIFY(judgeAttempt(mission, attempt(mission, "end;end")).verdict.state
                == Verdict::State::Open);
        QVERIFY(verdictOfWaiting(mission).state == Verdict::State::Solved);
    }

    void anAutosaveHoldsOnlyTheMissionThatItsGameIs()
    {
        const auto mission = std::make_shared<const Mission>(*edited("{}"));
        const Match other = attempt(*edited(R"({"seed": "8"})"), "end");
        const auto kept = decodeJournal(encodeJournal(other, {.mission = mission}), catalog());
        QVERIFY(!kept->origin.mission);
        VERIFY_CONTAINS(kept->warnings.value(0), "not the one that its mission sets");
    }

    void keepTheGiantIsFailedByLosingIt()
    {
        const Game &game = **catalog().find("betelgeuse");
        const QList<Puzzle> puzzles = shippedPuzzles(game);
        const Objective keep =
            Objective::ofPuzzle(*std::ranges::find(puzzles, "hill", &Puzzle::idea));
        Match match(Setup::forObjective(keep));
        for (int played = 0; played < 4; ++played)
            VERIFY_OK(match.play("end"));
        QVERIFY(match.toMove());
        const Verdict verdict = keep.judge(*match.view(Viewer::atSeat(0)), match.cursor(), {});
        QVERIFY(verdict.state == Verdict::State::Failed);
        VERIFY_CONTAINS(verdict.why, "You lost the giant");
    }
};

QTEST_GUILESS_MAIN(MissionFileTest)

} // namespace mission_file_test

#include "mission_file_test.moc"
