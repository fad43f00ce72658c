// The campaign's missions, and the order in which they open.

#include "model/items/betelgeuse/mission_model.h"
#include "model/match/attempt.h"
#include "model/storage/mission_file.h"
#include "tests/support/matches.h"

#include <QAbstractItemModelTester>
#include <QSet>

namespace betelgeuse_campaign_test {

using namespace tf;
using namespace tf::test;
using betelgeuse::bestMedals;
using betelgeuse::MissionModel;
using betelgeuse::MissionRow;

class BetelgeuseCampaignTest : public QObject
{
    Q_OBJECT

    QList<Mission> m_missions = shippedMissions(**catalog().find("betelgeuse"));

    static int openIn(const MissionModel &model)
    {
        return int(std::ranges::count_if(model.rows(), &MissionRow::isOpen));
    }

private slots:
    void thereAreEightChaptersOfThree()
    {
        QSet<QString> ids;
        QStringList chapters;
        for (int row = 0; row < m_missions.size(); ++row) {
            ids << m_missions[row].id;
            chapters << m_missions[row].chapter;
            QCOMPARE(chapters.last(), chapters[row - row % 3]);
        }
        chapters.removeDuplicates();
        QCOMPARE(ids.size(), 24);
        QCOMPARE(chapters.size(), 8);
    }

    void goldCanBeWonAndWaitingLoses_data()
    {
        QTest::addColumn<int>("row");
        for (int row = 0; row < m_missions.size(); ++row)
            QTest::newRow(qPrintable(m_missions[row].id)) << row;
    }

    void goldCanBeWonAndWaitingLoses()
    {
        QFETCH(int, row);
        const Mission &mission = m_missions[row];
        const auto verdict = verdictOfSolution(mission);
        VERIFY_OK(verdict);
        QVERIFY2(verdict->state == Verdict::State::Solved, qPrintable(verdict->why));
        QCOMPARE(verdict->medal, Mission::bestMedal);
        QVERIFY(verdictOfWaiting(mission).state == Verdict::State::Failed);
    }

    void aSolutionMustHaveTheRealRival()
    {
        Mission mission = m_missions.last();
        mission.rivalLevels = {Level::Novice, Level::Novice};
        VERIFY_REFUSED(verdictOfSolution(mission), "the rival plays otherwise");
    }

    void theSolverFindsTheFirstMissionAgain()
    {
        Mission mission = m_missions.first();
        mission.solution = mission.game->campaign->solve(mission, 2, 2000);
        const auto verdict = verdictOfSolution(mission);
        VERIFY_OK(verdict);
        QVERIFY(verdict->state == Verdict::State::Solved);
    }

    void aWinOpensAnotherAndNothingBarsTheWay()
    {
        MissionModel model(m_missions);
        const QAbstractItemModelTester tester(&model);
        QCOMPARE(openIn(model), 3);
        const QString second = m_missions[1].id;
        model.setMedals(bestMedals({second + "/2", second + "/0", "shared-0a/3", "gone/9"}));
        QCOMPARE(openIn(model), 4);
        QCOMPARE(model.medalCount(), 2);
        QCOMPARE(model.suggestion(1), 2);

        QStringList losses;
        for (int row = 0; row < m_missions.size(); ++row) {
            model.setMedals(bestMedals(losses));
            QCOMPARE(openIn(model), std::max(3, row + 1));
            losses << m_missions[row].id + "/0";
        }
    }
};

QTEST_GUILESS_MAIN(BetelgeuseCampaignTest)

} // namespace betelgeuse_campaign_test

#include "betelgeuse_campaign_test.moc"
