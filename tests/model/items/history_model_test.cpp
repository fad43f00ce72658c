#include "model/items/history_model.h"
#include "model/match/perspective.h"
#include "tests/support/matches.h"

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
