// The analysis board and its best lines.

#include "controllers/analysis/analysis_board.h"
#include "controllers/analysis/best_lines.h"
#include "model/storage/puzzle_file.h"
#include "model/storage/save_file.h"
#include "tests/support/matches.h"
#include "tests/support/own_table.h"

#include <QSignalSpy>

namespace analysis_test {

using namespace tf;
using namespace tf::test;

namespace {

struct Study
{
    OwnTable game{1};
    DirectClient screen{game.screen};
    AnalysisBoard board{game.screen, screen, 99};

    explicit Study(Match match) { game.start(std::move(match)); }

    void play(const QString &actions)
    {
        for (const QString &action : actions.split(u';'))
            board.submit(request::Play{action});
    }

    /// Each with a sign for every level that it is indented by.
    QString listed() const
    {
        QStringList moves;
        for (const Variations::Move &move : board.moves.rows())
            moves << QString(move.depth, u'>') + move.action;
        return moves.join(u' ');
    }
};

} // namespace

class AnalysisTest : public QObject
{
    Q_OBJECT

private slots:
    void variationsAreKeptAndTheGameIsUntouched()
    {
        Study study(matchAfter(setupOf("evopawness"), "a8+ a2+ a8-a7 resign"));
        const QByteArray before = encodeMatch(*study.game.host().match());
        study.screen.submit(request::LookAt{1});
        VERIFY_OK(study.board.openGame());
        QCOMPARE(study.board.frame().toMove, 1);
        study.play("c2+;c8+");
        study.board.stepBack();
        study.play("e8+");
        QCOMPARE(study.listed(), "a8+ a2+ >c2+ >c8+ >>e8+ a8-a7 resign");

        study.screen.submit(request::LookAt{3});
        VERIFY_OK(study.board.openGame());
        QCOMPARE(study.board.frame().view->toJson(), study.screen.frame().view->toJson());
        study.board.goTo(study.board.moves.at(4).node);
        QCOMPARE(study.board.frame().view->toJson(),
                 viewJson(matchAfter(setupOf("evopawness"), "a8+ c2+ e8+")));
        QCOMPARE(study.board.history().rowCount(), 3);

        study.board.promote();
        QCOMPARE(study.listed(), "a8+ c2+ >a2+ >a8-a7 >resign e8+ >c8+");
        study.board.stepBack();
        study.board.remove();
        QCOMPARE(study.listed(), "a8+ a2+ a8-a7 resign");
        study.board.goToEnd();
        QVERIFY(study.board.frame().outcome);
        QCOMPARE(encodeMatch(*study.game.host().match()), before);
    }

    void aGameInPlayKeepsItsFutureSecretAndCountsAsAssisted()
    {
        const QString toTheWave = "a8+;a2+;a8-a7;a2-a3";
        QSet<QJsonValue> waves;
        QSet<QJsonValue> real;
        for (Seed seed = 1; seed <= 4; ++seed) {
            Study study(Match(setupOf("evopawness", {}, seed)));
            VERIFY_OK(study.board.openGame());
            QVERIFY(study.game.host().match()->isAssisted());
            study.play(toTheWave);
            waves << study.board.frame().view->toJson()["runes"];
            real << viewJson(matchAfter(setupOf("evopawness", {}, seed), toTheWave))["runes"];
        }
        QCOMPARE(waves.size(), 1);
        QVERIFY(real.size() > 1);
    }

    void aGameWithSecretsIsOfferedOnlyOnceItIsOver()
    {
        Study study(matchAfter(setupOf("battleship"), "place a1h,a3h,a5h;place a1v,c1v,e1v;b5"));
        VERIFY_REFUSED(study.board.openGame(), "not until this game is over");
        VERIFY_OK(study.game.host().resign(0));
        VERIFY_OK(study.board.openGame());
        study.board.stepBack();
        const QSignalSpy refusals(&study.board, &Client::refused);
        study.play("a1;b5");
        QCOMPARE(study.board.frame().view->toJson()["incoming"][0]["result"], "hit");
        VERIFY_CONTAINS(refusals.value(0).value(0).toString(), "already been shot");
    }

    void theBestLinesDeepenAndCanBeFollowed()
    {
        const QList<Puzzle> puzzles = shippedPuzzles(catalog().games.first());
        const Puzzle puzzle = *std::ranges::find(puzzles, 2, &Puzzle::in);
        Setup setup = Setup::withDefaultSeats(*puzzle.game, puzzle.rules, 1);
        setup.start = *Start::read(*puzzle.game, puzzle.rules, puzzle.start);
        Study study{Match(setup)};
        study.board.open(setup);
        const BestLines best(study.board);
        QTRY_VERIFY(best.lines.rows().value(1).depth >= 5);

        const QList<Line> lines = best.lines.rows();
        QCOMPARE(lines.size(), 3);
        QCOMPARE(lines[0].actions.first(), puzzle.solution.first());
        VERIFY_CONTAINS(lines[0].outlook, "wins in 2");
        QVERIFY(lines[1].actions.first() != lines[2].actions.first());

        study.board.follow(lines[0].actions, 1);
        QVERIFY(best.lines.rows().isEmpty());
        QCOMPARE(study.board.frame().step, 1);
        study.board.goToEnd();
        QCOMPARE(study.board.frame().outcome->winner(), puzzle.seat());
    }
};

QTEST_GUILESS_MAIN(AnalysisTest)

} // namespace analysis_test

#include "analysis_test.moc"
