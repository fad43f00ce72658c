#include "model/items/turn_history_model.h"
#include "model/match/perspective.h"
#include "tests/support/model_watcher.h"
#include "tests/support/neighbours.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

namespace history_model_test {

using namespace tf;
using namespace tf::test;

namespace {

QStringList linesOf(const HistoryModel &model)
{
    QStringList lines;
    for (int row = 0; row < model.rowCount(); ++row) {
        const auto line = valueAt<HistoryLine>(model.index(row));
        lines << line.action + (line.isCurrent ? "*" : "") + (line.isUndone ? "?" : "");
    }
    return lines;
}

void follow(HistoryModel &model, Perspective &perspective, const Match &match)
{
    model.setSeats(match.setup().seats);
    if (const auto change = perspective.follow(match))
        model.apply(*change);
    const int step = perspective.stepOf(match.cursor());
    model.setSteps(step, step);
}

void followAs(HistoryModel &model, Viewer viewer, const Match &match)
{
    Perspective perspective(viewer);
    follow(model, perspective, match);
}

} // namespace

class HistoryModelTest : public QObject
{
    Q_OBJECT

private slots:
    void followsPlayUndoAndBranching()
    {
        HistoryModel model;
        const QAbstractItemModelTester tester(&model);
        Perspective perspective(Viewer::spectator());
        Match match = matchAfter(setupOf("evopawness"), "a8+ a2+ a8-a7");
        follow(model, perspective, match);
        QCOMPARE(model.index(0).data(), "Turn 1, Black: a8+  Soldier activated.");
        const QSignalSpy inserted(&model, &HistoryModel::rowsInserted);
        const QSignalSpy removed(&model, &HistoryModel::rowsRemoved);
        const QSignalSpy changed(&model, &HistoryModel::dataChanged);

        match.seek(1);
        follow(model, perspective, match);
        QCOMPARE(linesOf(model), QStringList({"a8+*", "a2+?", "a8-a7?"}));
        QCOMPARE(changed.size(), 1);

        VERIFY_OK(match.play("c2+"));
        follow(model, perspective, match);
        QCOMPARE(linesOf(model), QStringList({"a8+", "c2+*"}));
        QCOMPARE(removed.size(), 1);
        QCOMPARE(inserted.size(), 1);
    }

    void longTurnsAreOneEntryEach()
    {
        HistoryModel steps;
        TurnHistoryModel turns(steps);
        const ModelWatcher watcher(turns);
        Perspective perspective(Viewer::spectator());
        Match match(neighbours({{"defence", 0}}));
        for (const char *action :
             {"end", "end", "1 2 3", "rally 1 2 keep 9", "end", "2 1 10", "end", "end", "end"}) {
            VERIFY_OK(match.play(action));
            follow(steps, perspective, match);
            QVERIFY(watcher.isInStep());
        }
        QCOMPARE(turns.rowCount(), 3);
        QCOMPARE(turns.index(0).data(), "Turn 1");
        QCOMPARE(turns.index(1).data(),
                 "Turn 2\nRigel: 1→2 ×3, 1→2 always, keep 9\nBellatrix: 2→1 ×10");
        VERIFY_CONTAINS(turns.index(2).data().toString(), "Bellatrix takes #1, 10 v 7");
        QCOMPARE(turns.stepAfter(1), 7);
        steps.setSign(2, "?!");
        steps.setSign(4, "??");
        VERIFY_CONTAINS(turns.index(1).data().toString(), "1→2 ×3?!, 1→2 always, keep 9, end??");
        steps.clearSigns();

        match.seek(3);
        follow(steps, perspective, match);
        QCOMPARE(turns.currentIndex().row(), 1);
        QVERIFY(valueAt<TurnEntry>(turns.index(2)).isUndone);
        VERIFY_OK(match.play("resign"));
        follow(steps, perspective, match);
        QVERIFY(watcher.isInStep() && turns.rowCount() == 2);
        QCOMPARE(turns.index(1).data(), "Turn 2\nRigel: 1→2 ×3\nRigel resigns.");
        steps.clear();
        QVERIFY(watcher.isInStep() && turns.rowCount() == 0);
    }

    void aForfeitAndALossOnTimeAreNoResignations()
    {
        Match match(setupOf("betelgeuse", {{"players", 3}}));
        VERIFY_OK(match.replay("timeout"));
        VERIFY_OK(match.play("resign"));
        VERIFY_OK(match.markForfeit(1, "the program crashed"));
        HistoryModel steps;
        const TurnHistoryModel turns(steps);
        followAs(steps, Viewer::spectator(), match);
        VERIFY_CONTAINS(steps.index(1).data().toString(), "Bellatrix forfeits.");
        for (const char *news : {"Rigel runs out of time.", "Bellatrix forfeits."})
            VERIFY_CONTAINS(turns.index(0).data().toString(), news);
    }

    void leavesNoTraceOfAnotherSeatsSecrets()
    {
        HistoryModel model;
        const QAbstractItemModelTester tester(&model);
        const Match match = matchAfter(setupOf("cellar"), "dig dig end dig");
        followAs(model, Viewer::atSeat(1), match);
        QCOMPARE(linesOf(model), QStringList({"end", "dig*"}));
        followAs(model, Viewer::bystander(), match);
        QCOMPARE(linesOf(model), QStringList({"end*"}));
        followAs(model, Viewer::spectator(), match);
        QCOMPARE(model.rowCount(), 4);
    }
};

QTEST_GUILESS_MAIN(HistoryModelTest)

} // namespace history_model_test

#include "history_model_test.moc"
