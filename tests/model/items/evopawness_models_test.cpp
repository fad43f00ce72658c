#include "model/items/evopawness/models.h"
#include "tests/support/matches.h"
#include "tests/support/model_watcher.h"

#include <QSignalSpy>

namespace evopawness_models_test {

using namespace tf;
using namespace tf::evopawness;
using namespace tf::test;

class EvoPawnessModelsTest : public QObject
{
    Q_OBJECT

private slots:
    void signalEveryChange()
    {
        Models models;
        const std::array watchers{
            ModelWatcher(models.board),         ModelWatcher(models.pieces),
            ModelWatcher(models.fallen[black]), ModelWatcher(models.fallen[white]),
            ModelWatcher(models.runes),         ModelWatcher(models.players),
            ModelWatcher(models.countdowns)};
        Match match(setupOf("evopawness"));
        for (Random random(2); match.toMove(); playRandomly(match, random, 7)) {
            models.present(frameOf(match));
            QVERIFY(std::ranges::all_of(watchers, &ModelWatcher::isInStep));
        }
    }

    void aKillRemovesOneRowAndTheOtherPiecesKeepTheirs()
    {
        Models models;
        const Setup setup = setupOf("evopawness", {{"soldierStep", 8}, {"soldierAtk", 3}});
        models.present(frameOf(matchAfter(setup, "e8+ a2+")));
        QVERIFY(models.cellAt(squareAt(0, 1)).isInLastAction);
        const QPersistentModelIndex victim = models.pieces.index(*models.rowAt(squareAt(4, 1)), 0);
        const QPersistentModelIndex last = models.pieces.index(pieceCount - 1, 0);
        const QSignalSpy removals(&models.pieces, &PieceModel::rowsRemoved);

        models.present(frameOf(matchAfter(setup, "e8+ a2+ e8xe2")));
        QCOMPARE(removals.size(), 1);
        QVERIFY(!victim.isValid());
        QCOMPARE(last.row(), pieceCount - 2);
        QCOMPARE(valueAt<PieceRow>(last).number, pieceCount - 1);
        QCOMPARE(models.fallen[white].index(0, 0).data(), "White soldier, fallen");
    }

    void countDownToTheNextRunes()
    {
        Models models;
        models.present(frameOf(matchAfter(setupOf("evopawness"), "a8+ a2+")));
        QCOMPARE(models.countdowns.at(0).text(), "New runes in 2 turns");
        models.present(frameOf(matchAfter(setupOf("evopawness"), "a8+ a2+ c8+ c2+")));
        QCOMPARE(models.countdowns.at(0).text(), "New runes in 5 turns");
    }
};

QTEST_GUILESS_MAIN(EvoPawnessModelsTest)

} // namespace evopawness_models_test

#include "evopawness_models_test.moc"
